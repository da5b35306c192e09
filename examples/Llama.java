import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernels.DeviceMatrix;
import dev.jspirv.kernels.Epilogue;
import dev.jspirv.kernels.MatrixProduct;
import dev.jspirv.kernels.Workgroup;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Runs a Llama 2 transformer from the files of llama2.c, and prints its text as it comes. It takes
 * the likeliest token unless a temperature is given. With no arguments it makes small random
 * weights, and checks its logits against plain Java.
 *
 * <pre>jspirv java Llama.java [CHECKPOINT TOKENIZER [PROMPT [TEMPERATURE]]]</pre>
 */
public final class Llama {
  private static final int THREADS = 256;
  private static final float EPSILON = 1e-5f;

  private Llama() {}

  /** A model's sizes. Several heads share each of the {@code kvHeads} keys and values. */
  public record Config(
      int dim, int hidden, int layers, int heads, int kvHeads, int vocabulary, int context) {
    int head() {
      return dim / heads;
    }
  }

  /** The token that is fed in, and its position in the text. */
  record Step(int token, int position) {}

  /** Takes each tensor by its rows and columns, in the order of the file. */
  static <M> Map<String, M> tensors(Config c, boolean tied, BiFunction<Integer, Integer, M> next) {
    Map<String, M> w = new LinkedHashMap<>();
    w.put("embedding", next.apply(c.vocabulary, c.dim));
    for (int n = 0; n < c.layers; n++) w.put("attentionNorm" + n, next.apply(1, c.dim));
    for (int n = 0; n < c.layers; n++) w.put("query" + n, next.apply(c.dim, c.dim));
    for (int n = 0; n < c.layers; n++) w.put("key" + n, next.apply(c.kvHeads * c.head(), c.dim));
    for (int n = 0; n < c.layers; n++) w.put("value" + n, next.apply(c.kvHeads * c.head(), c.dim));
    for (int n = 0; n < c.layers; n++) w.put("out" + n, next.apply(c.dim, c.dim));
    for (int n = 0; n < c.layers; n++) w.put("feedNorm" + n, next.apply(1, c.dim));
    for (int n = 0; n < c.layers; n++) w.put("gate" + n, next.apply(c.hidden, c.dim));
    for (int n = 0; n < c.layers; n++) w.put("down" + n, next.apply(c.dim, c.hidden));
    for (int n = 0; n < c.layers; n++) w.put("up" + n, next.apply(c.hidden, c.dim));
    w.put("finalNorm", next.apply(1, c.dim));
    w.put("angles", next.apply(c.context, c.head())); // unused: turn() computes them
    w.put("classifier", tied ? w.get("embedding") : next.apply(c.vocabulary, c.dim));
    return w;
  }

  @Kernel(x = THREADS)
  static void embed(Invocation at, Step[] step, float[] table, float[] x) {
    int i = at.globalId().x();
    if (i < x.length) x[i] = table[step[0].token * x.length + i];
  }

  /** Divides by the root of the mean square, in one workgroup. */
  @Kernel(x = THREADS)
  static void normalize(
      Invocation at, Float4[] x, Float4[] gain, Float4[] out, @Shared(THREADS) float[] scratch) {
    float squares = 0;
    for (int i = at.localIndex(); i < x.length; i += THREADS) squares += x[i].dot(x[i]);
    float mean = Workgroup.sum(at, squares, scratch) / (4 * x.length);
    float scale = 1 / (float) Math.sqrt(mean + EPSILON);
    for (int i = at.localIndex(); i < x.length; i += THREADS) {
      out[i] = x[i].times(scale).times(gain[i]);
    }
  }

  /** Turns pairs of the query and the key. Each position's key and value join the cache. */
  @Kernel(x = THREADS)
  static void rotate(
      Invocation at, Step[] step, Float2[] q, Float2[] k, Float2[] v, Float2[] cache, int head) {
    int i = at.globalId().x();
    int position = step[0].position;
    if (i < q.length) q[i] = turn(q[i].x(), q[i].y(), position, 2 * i, head);
    if (i >= k.length) return;
    cache[2 * position * k.length + i] = turn(k[i].x(), k[i].y(), position, 2 * i, head);
    cache[(2 * position + 1) * k.length + i] = v[i];
  }

  private static Float2 turn(float x, float y, int position, int index, int head) {
    float angle = position * (float) Math.pow(10_000f, -(index % head) / (float) head);
    float cos = (float) Math.cos(angle);
    float sin = (float) Math.sin(angle);
    return new Float2(x * cos - y * sin, x * sin + y * cos);
  }

  /** A workgroup for each head mixes the values so far, by a softmax of how their keys match. */
  @Kernel(x = THREADS)
  static void attend(
      Invocation at,
      Step[] step,
      Float4[] q,
      Float4[] cache,
      float[] scores,
      Float4[] out,
      Config c,
      @Shared(THREADS) float[] scratch,
      @Shared(THREADS) Float4[] parts) {
    int head = at.workgroupId().x();
    int me = at.localIndex();
    int count = step[0].position + 1;
    int width = c.head() / 4;
    int stride = 2 * c.kvHeads * width;
    int key = head / (c.heads / c.kvHeads) * width;
    int row = head * c.context;

    float most = -Float.MAX_VALUE;
    for (int t = me; t < count; t += THREADS) {
      float dot = 0;
      for (int i = 0; i < width; i++) {
        Hints.unroll();
        dot += q[head * width + i].dot(cache[t * stride + key + i]);
      }
      scores[row + t] = dot / (float) Math.sqrt(c.head());
      most = Math.max(most, scores[row + t]);
    }
    most = Workgroup.max(at, most, scratch);
    float total = 0;
    for (int t = me; t < count; t += THREADS) {
      scores[row + t] = (float) Math.exp(scores[row + t] - most);
      total += scores[row + t];
    }
    total = Workgroup.sum(at, total, scratch);
    at.barrier();

    // Teams of one invocation for each four elements take the positions in turns.
    int teams = THREADS / width;
    Float4 sum = Float4.all(0);
    for (int first = me / width; first < count; first += 8 * teams) {
      for (int i = 0; i < 8; i++) {
        Hints.unroll(); // so that eight loads wait for memory together
        int t = Math.min(first + i * teams, count - 1);
        float share = first + i * teams < count ? scores[row + t] : 0;
        sum = sum.plus(cache[t * stride + stride / 2 + key + me % width].times(share));
      }
    }
    parts[me] = sum;
    at.barrier();
    if (me >= width) return;
    for (int team = 1; team < teams; team++) sum = sum.plus(parts[team * width + me]);
    out[head * width + me] = sum.dividedBy(total);
  }

  static float silu(float x) {
    return x / (1 + (float) Math.exp(Math.min(-x, 80)));
  }

  /** A transformer on a device: one sequence, which is replayed for each token. */
  public static final class Model {
    private static final Epilogue ADD = Epilogue.of((sum, at) -> at.previous() + sum);
    private static final Epilogue GATE = Epilogue.of((sum, at) -> silu(at.previous()) * sum);

    public final Sequence sequence;
    private final DeviceInts step;
    private final DeviceFloats logits;

    /** Takes the tensors from {@code next}. The embedding and the norms must hold floats. */
    public Model(
        Device device, Config c, boolean tied, BiFunction<Integer, Integer, DeviceMatrix> next) {
      Map<String, DeviceMatrix> w = tensors(c, tied, next);
      KernelCompiler compiler = new KernelCompiler();
      Program embed = device.program(compiler.compile(Llama.class, "embed"));
      Program normalize = device.program(compiler.compile(Llama.class, "normalize"));
      Program rotate = device.program(compiler.compile(Llama.class, "rotate"));
      Program attend = device.program(compiler.bind("c", c).compile(Llama.class, "attend"));
      step = device.ints(2);
      logits = device.floats(c.vocabulary);
      DeviceFloats x = device.floats(c.dim);
      DeviceFloats y = device.floats(c.dim);
      DeviceFloats q = device.floats(c.dim);
      DeviceFloats k = device.floats(c.kvHeads * c.head());
      DeviceFloats v = device.floats(c.kvHeads * c.head());
      DeviceFloats hidden = device.floats(c.hidden);
      DeviceFloats scores = device.floats((long) c.heads * c.context);

      sequence = device.sequence();
      sequence.dispatch(embed.threads(c.dim).args(step, w.get("embedding").buffer(), x));
      for (int n = 0; n < c.layers; n++) {
        DeviceFloats cache = device.floats(2L * c.context * k.length());
        sequence.dispatch(normalize.groups(1).args(x, w.get("attentionNorm" + n).buffer(), y));
        MatrixProduct.multiply(sequence, w.get("query" + n), y, q);
        MatrixProduct.multiply(sequence, w.get("key" + n), y, k);
        MatrixProduct.multiply(sequence, w.get("value" + n), y, v);
        sequence.dispatch(rotate.threads(c.dim / 2).args(step, q, k, v, cache, c.head()));
        sequence.dispatch(attend.groups(c.heads).args(step, q, cache, scores, y));
        MatrixProduct.multiply(sequence, w.get("out" + n), y, x, ADD);

        sequence.dispatch(normalize.groups(1).args(x, w.get("feedNorm" + n).buffer(), y));
        MatrixProduct.multiply(sequence, w.get("gate" + n), y, hidden);
        MatrixProduct.multiply(sequence, w.get("up" + n), y, hidden, GATE);
        MatrixProduct.multiply(sequence, w.get("down" + n), hidden, x, ADD);
      }
      sequence.dispatch(normalize.groups(1).args(x, w.get("finalNorm").buffer(), y));
      MatrixProduct.multiply(sequence, w.get("classifier"), y, logits);
    }

    /** Feeds a token, and returns a score for each that could follow. */
    public float[] logits(int token, int position) {
      step.write(new int[] {token, position});
      sequence.submit();
      return logits.read();
    }
  }

  public static void main(String[] args) {
    String usage = "usage: Llama.java [CHECKPOINT TOKENIZER [PROMPT [TEMPERATURE]]]";
    if (args.length == 1 || args.length > 4) fail(2, usage);
    String heat = args.length == 4 ? args[3] : "0";
    if (!heat.matches("\\d*\\.?\\d+")) fail(2, "TEMPERATURE must be like 0.8, but is " + heat);
    if (args.length == 0) checkAgainstJava();
    else write(args[0], args[1], args.length > 2 ? args[2] : "", Float.parseFloat(heat));
  }

  private static void write(String weights, String words, String prompt, float temperature) {
    // Seven ints of sizes. A negative vocabulary says that the classifier is not the embedding.
    int[] n = new int[7];
    ByteBuffer header = map(weights, 0, 4 * n.length);
    if (header.limit() == 4 * n.length) header.asIntBuffer().get(n);
    boolean tied = n[5] > 0;
    n[5] = Math.abs(n[5]);
    Config c = new Config(n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
    boolean sane = IntStream.of(n).allMatch(size -> size > 0 && size <= 1 << 20) && c.layers < 1000;
    if (!sane || c.dim % c.heads != 0 || c.heads % c.kvHeads != 0) {
      fail(1, weights + ": not a checkpoint in llama2.c's format");
    }
    long[] end = {header.limit()};
    tensors(c, tied, (rows, columns) -> end[0] += 4L * rows * columns);
    long size = Path.of(weights).toFile().length();
    if (size != end[0]) {
      fail(1, weights + ": has " + size + " bytes, but its header calls for " + end[0]);
    }
    if (c.head() % 4 != 0 || c.head() > 4 * THREADS) {
      fail(1, weights + ": a head's size must be a multiple of 4 up to 1024, not " + c.head());
    }
    Tokenizer tokenizer = new Tokenizer(words, c.vocabulary);
    List<Integer> tokens = tokenizer.encode(prompt, c.context);

    end[0] = header.limit();
    try (Device device = Device.auto()) {
      BiFunction<Integer, Integer, DeviceMatrix> next =
          (rows, columns) -> {
            ByteBuffer tensor = map(weights, end[0], 4L * rows * columns);
            end[0] += tensor.limit();
            return DeviceMatrix.of(device.upload(tensor).asFloats(), rows, columns);
          };
      Model model = new Model(device, c, tied, next);
      int wanted = device.info().kind() == DeviceInfo.Kind.CHECKER ? 15 : 256;
      int limit = Math.min(c.context, tokens.size() - 1 + wanted);
      // checkError() flushes, and tells when the reader has gone.
      for (int position = 0; position < limit && !System.out.checkError(); position++) {
        float[] logits = model.logits(tokens.get(position), position);
        if (position + 1 == tokens.size()) tokens.add(choose(logits, temperature));
        int token = tokens.get(position + 1);
        if (token == Tokenizer.START || token == Tokenizer.END) break;
        System.out.writeBytes(tokenizer.decode(token, position == 0));
      }
      System.out.println();
    }
  }

  /** The greatest logit. Gumbel noise makes that a draw from their softmax. */
  private static int choose(float[] logits, double temperature) {
    int best = 0;
    for (int i = 0; i < logits.length; i++) {
      if (temperature > 0) logits[i] -= (float) (temperature * Math.log(-Math.log(Math.random())));
      if (logits[i] > logits[best]) best = i;
    }
    return best;
  }

  /** Byte-pair encoding. A piece is a string with one char for each of its bytes. */
  private static final class Tokenizer {
    static final int START = 1;
    static final int END = 2;
    static final int FIRST_BYTE = 3;

    private final List<String> pieces = new ArrayList<>();
    private final List<Float> scores = new ArrayList<>();
    private final Map<String, Integer> tokens = new HashMap<>();
    private final int longest;

    /** The file has the longest piece's length, and then each piece's score, length and bytes. */
    Tokenizer(String name, int vocabulary) {
      ByteBuffer file = map(name, 0, 1 << 30);
      longest = file.remaining() < 4 ? 0 : file.getInt();
      while (file.remaining() >= 8) {
        scores.add(file.getFloat());
        int length = file.getInt();
        if (length < 0 || length > file.remaining()) break;
        pieces.add(ISO_8859_1.decode(file.slice(file.position(), length)).toString());
        tokens.putIfAbsent(pieces.getLast(), pieces.size() - 1);
        file.position(file.position() + length);
      }
      if (pieces.size() != vocabulary || vocabulary < FIRST_BYTE + 256 || file.hasRemaining()) {
        fail(1, name + ": not a tokenizer of " + vocabulary + " tokens in llama2.c's format");
      }
    }

    /** Starts from characters, and joins the neighbours with the best score while it can. */
    List<Integer> encode(String text, int most) {
      List<Integer> result = new ArrayList<>(List.of(START));
      for (int character : (text.isEmpty() ? "" : " " + text).codePoints().toArray()) {
        String piece = new String(Character.toString(character).getBytes(UTF_8), ISO_8859_1);
        if (tokens.containsKey(piece)) result.add(tokens.get(piece));
        else piece.chars().forEach(each -> result.add(FIRST_BYTE + each));
      }
      while (result.size() <= (long) most * longest) { // or else it cannot come to fit
        int at = -1;
        int best = -1;
        for (int i = 1; i + 1 < result.size(); i++) {
          Integer joined = tokens.get(pieces.get(result.get(i)) + pieces.get(result.get(i + 1)));
          if (joined == null || (at >= 0 && scores.get(joined) <= scores.get(best))) continue;
          at = i;
          best = joined;
        }
        if (at < 0) break;
        result.set(at, best);
        result.remove(at + 1);
      }
      if (result.size() > most) fail(2, "PROMPT is too long for a context of " + most + " tokens");
      return result;
    }

    byte[] decode(int token, boolean first) {
      String piece = pieces.get(token);
      if (piece.matches("<0x..>")) return new byte[] {(byte) (token - FIRST_BYTE)};
      return piece.substring(first && piece.startsWith(" ") ? 1 : 0).getBytes(ISO_8859_1);
    }
  }

  private static void checkAgainstJava() {
    Config c = new Config(48, 70, 2, 4, 2, 50, 3);
    Random random = new Random(1);
    var w = tensors(c, false, (m, n) -> vector(m * n, i -> random.nextGaussian(0, 0.3)));
    var each = w.values().iterator();
    try (Device device = Device.auto()) {
      Model model =
          new Model(device, c, false, (m, n) -> DeviceMatrix.of(device.upload(each.next()), m, n));
      float[][][] cache = new float[2 * c.layers][c.context][];
      for (int position = 0; position < c.context; position++) {
        int token = random.nextInt(c.vocabulary);
        float[] x = vector(c.dim, i -> w.get("embedding")[token * c.dim + i]);
        for (int n = 0; n < c.layers; n++) {
          float[] y = normalized(x, w.get("attentionNorm" + n));
          float[] q = rotated(times(w.get("query" + n), y), position, c.head());
          cache[2 * n][position] = rotated(times(w.get("key" + n), y), position, c.head());
          cache[2 * n + 1][position] = times(w.get("value" + n), y);
          add(x, times(w.get("out" + n), attended(c, q, cache[2 * n], cache[2 * n + 1], position)));
          y = normalized(x, w.get("feedNorm" + n));
          float[] gate = times(w.get("gate" + n), y);
          float[] up = times(w.get("up" + n), y);
          add(x, times(w.get("down" + n), vector(c.hidden, i -> silu(gate[i]) * up[i])));
        }
        float[] expected = times(w.get("classifier"), normalized(x, w.get("finalNorm")));
        float[] found = model.logits(token, position);
        double error = sum(c.vocabulary, i -> Math.abs(found[i] - expected[i]));
        if (!(error < 1e-3)) fail(1, "the logits at " + position + " differ from plain Java's");
      }
      System.out.println("checked: the logits on " + device.info().name() + " match plain Java's");
    }
  }

  private static float[] attended(Config c, float[] q, float[][] keys, float[][] values, int last) {
    float[] out = new float[c.dim];
    for (int i = 0; i < c.dim; i++) {
      int own = i - i % c.head();
      int key = i / c.head() * c.kvHeads / c.heads * c.head();
      int value = key + i % c.head();
      float[] dots = vector(last + 1, t -> sum(c.head(), j -> q[own + j] * keys[t][key + j]));
      float[] e = vector(last + 1, t -> Math.exp(dots[t] / Math.sqrt(c.head())));
      out[i] = (float) (sum(e.length, t -> e[t] * values[t][value]) / sum(e.length, t -> e[t]));
    }
    return out;
  }

  private static float[] normalized(float[] x, float[] gain) {
    double root = Math.sqrt(sum(x.length, i -> x[i] * x[i]) / x.length + EPSILON);
    return vector(x.length, i -> x[i] / root * gain[i]);
  }

  private static float[] rotated(float[] x, int position, int head) {
    IntFunction<Float2> pair = i -> turn(x[i], x[i + 1], position, i, head);
    return vector(x.length, i -> i % 2 == 0 ? pair.apply(i).x() : pair.apply(i - 1).y());
  }

  private static float[] times(float[] m, float[] x) {
    return vector(m.length / x.length, row -> sum(x.length, i -> m[row * x.length + i] * x[i]));
  }

  private static void add(float[] to, float[] terms) {
    for (int i = 0; i < to.length; i++) to[i] += terms[i];
  }

  private static double sum(int count, IntToDoubleFunction term) {
    return IntStream.range(0, count).mapToDouble(term).sum();
  }

  private static float[] vector(int length, IntToDoubleFunction element) {
    float[] result = new float[length];
    for (int i = 0; i < length; i++) result[i] = (float) element.applyAsDouble(i);
    return result;
  }

  /** Maps {@code bytes} of a file, or as many as it has. */
  private static ByteBuffer map(String name, long at, long bytes) {
    if (bytes > Integer.MAX_VALUE) fail(1, name + ": has a tensor of 2 GiB or more");
    try (FileChannel file = FileChannel.open(Path.of(name))) {
      long length = Math.min(bytes, file.size() - at);
      return file.map(FileChannel.MapMode.READ_ONLY, at, length).order(ByteOrder.LITTLE_ENDIAN);
    } catch (IOException | IllegalArgumentException e) {
      return fail(1, name + ": not a file that can be read");
    }
  }

  private static <T> T fail(int status, String message) {
    System.err.println(message);
    System.exit(status);
    throw new AssertionError();
  }
}
