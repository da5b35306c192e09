import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Float4;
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
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
  private static final int START = 1;
  private static final int END = 2;

  private Llama() {}

  /** A model's sizes. Several heads share each of the {@code kvHeads} keys and values. */
  public record Config(
      int dim, int hidden, int layers, int heads, int kvHeads, int vocabulary, int context) {
    int head() {
      return dim / heads;
    }

    int kvDim() {
      return kvHeads * head();
    }
  }

  /** The token that is fed in, and its position in the text. */
  record Step(int token, int position) {}

  /** The tensors, on a device or in Java arrays. A list has one for each layer. */
  static final class Weights<M> {
    final M embedding;
    final List<M> attentionNorm;
    final List<M> query;
    final List<M> key;
    final List<M> value;
    final List<M> out;
    final List<M> feedNorm;
    final List<M> gate;
    final List<M> down;
    final List<M> up;
    final M finalNorm;
    final M classifier;

    /** Takes each by its rows and columns, in the order of the file. */
    Weights(Config c, boolean tied, BiFunction<Integer, Integer, M> next) {
      BiFunction<Integer, Integer, List<M>> each =
          (rows, columns) ->
              Stream.generate(() -> next.apply(rows, columns)).limit(c.layers).toList();
      embedding = next.apply(c.vocabulary, c.dim);
      attentionNorm = each.apply(1, c.dim);
      query = each.apply(c.dim, c.dim);
      key = each.apply(c.kvDim(), c.dim);
      value = each.apply(c.kvDim(), c.dim);
      out = each.apply(c.dim, c.dim);
      feedNorm = each.apply(1, c.dim);
      gate = each.apply(c.hidden, c.dim);
      down = each.apply(c.dim, c.hidden);
      up = each.apply(c.hidden, c.dim);
      finalNorm = next.apply(1, c.dim);
      next.apply(c.context, c.head()); // a table of angles, which rotate() computes itself
      classifier = tied ? embedding : next.apply(c.vocabulary, c.dim);
    }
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

  /** Turns pairs of the query and the key by their position, and keeps the key and the value. */
  @Kernel(x = THREADS)
  static void rotate(
      Invocation at,
      Step[] step,
      float[] q,
      float[] k,
      float[] v,
      float[] keys,
      float[] values,
      int head) {
    int i = 2 * at.globalId().x();
    if (i >= q.length) return;
    float angle = step[0].position * (float) Math.pow(10_000f, -(i % head) / (float) head);
    turn(q, i, angle, q, i);
    if (i >= k.length) return;
    int kept = step[0].position * k.length + i;
    turn(k, i, angle, keys, kept);
    values[kept] = v[i];
    values[kept + 1] = v[i + 1];
  }

  private static void turn(float[] from, int i, float angle, float[] to, int j) {
    float x = from[i];
    float y = from[i + 1];
    float cos = (float) Math.cos(angle);
    float sin = (float) Math.sin(angle);
    to[j] = x * cos - y * sin;
    to[j + 1] = x * sin + y * cos;
  }

  /** A workgroup for each head mixes the values so far, by a softmax of how their keys match. */
  @Kernel(x = THREADS)
  static void attend(
      Invocation at,
      Step[] step,
      Float4[] q,
      Float4[] keys,
      Float4[] values,
      float[] scores,
      Float4[] out,
      Config c,
      @Shared(THREADS) float[] scratch,
      @Shared(THREADS) Float4[] parts) {
    int head = at.workgroupId().x();
    int me = at.localIndex();
    int count = step[0].position + 1;
    int width = c.head() / 4;
    int stride = c.kvHeads * width;
    int first = head / (c.heads / c.kvHeads) * width;
    int row = head * c.context;

    float most = -Float.MAX_VALUE;
    for (int t = me; t < count; t += THREADS) {
      float dot = 0;
      for (int i = 0; i < width; i++) dot += q[head * width + i].dot(keys[t * stride + first + i]);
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
    for (int t = me / width; t < count; t += teams) {
      sum = sum.plus(values[t * stride + first + me % width].times(scores[row + t]));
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
      Weights<DeviceMatrix> w = new Weights<>(c, tied, next);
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
      DeviceFloats k = device.floats(c.kvDim());
      DeviceFloats v = device.floats(c.kvDim());
      DeviceFloats hidden = device.floats(c.hidden);
      DeviceFloats scores = device.floats((long) c.heads * c.context);

      sequence = device.sequence();
      sequence.dispatch(embed.threads(c.dim).args(step, w.embedding.buffer(), x));
      for (int layer = 0; layer < c.layers; layer++) {
        DeviceFloats keys = device.floats((long) c.context * c.kvDim());
        DeviceFloats values = device.floats((long) c.context * c.kvDim());
        sequence.dispatch(normalize.groups(1).args(x, w.attentionNorm.get(layer).buffer(), y));
        MatrixProduct.multiply(sequence, w.query.get(layer), y, q);
        MatrixProduct.multiply(sequence, w.key.get(layer), y, k);
        MatrixProduct.multiply(sequence, w.value.get(layer), y, v);
        sequence.dispatch(rotate.threads(c.dim / 2).args(step, q, k, v, keys, values, c.head()));
        sequence.dispatch(attend.groups(c.heads).args(step, q, keys, values, scores, y));
        MatrixProduct.multiply(sequence, w.out.get(layer), y, x, ADD);

        sequence.dispatch(normalize.groups(1).args(x, w.feedNorm.get(layer).buffer(), y));
        MatrixProduct.multiply(sequence, w.gate.get(layer), y, hidden);
        MatrixProduct.multiply(sequence, w.up.get(layer), y, hidden, GATE);
        MatrixProduct.multiply(sequence, w.down.get(layer), hidden, x, ADD);
      }
      sequence.dispatch(normalize.groups(1).args(x, w.finalNorm.buffer(), y));
      MatrixProduct.multiply(sequence, w.classifier, y, logits);
    }

    /** Feeds a token, and returns a score for each that could follow. */
    public float[] logits(int token, int position) {
      step.write(new int[] {token, position});
      sequence.submit();
      return logits.read();
    }
  }

  public static void main(String[] args) throws IOException {
    if (args.length == 1 || args.length > 4) {
      fail(2, "usage: Llama.java [CHECKPOINT TOKENIZER [PROMPT [TEMPERATURE]]]");
    }
    if (args.length == 0) {
      checkAgainstJava();
      return;
    }
    if (args.length == 4 && !args[3].matches("\\d+(\\.\\d+)?")) {
      fail(2, "TEMPERATURE must be a number such as 0.8, but is " + args[3]);
    }
    Checkpoint file = new Checkpoint(readable(args[0]));
    Tokenizer tokenizer = new Tokenizer(readable(args[1]), file.config.vocabulary);
    List<Integer> tokens = tokenizer.encode(args.length > 2 ? args[2] : "");
    if (tokens.size() > file.config.context) {
      fail(
          2,
          "PROMPT has " + tokens.size() + " tokens, but at most " + file.config.context + " fit");
    }
    double temperature = args.length == 4 ? Double.parseDouble(args[3]) : 0;
    try (Device device = Device.auto()) {
      Model model = file.load(device);
      int wanted = device.info().kind() == DeviceInfo.Kind.CHECKER ? 15 : 256;
      int limit = Math.min(file.config.context, tokens.size() - 1 + wanted);
      long start = System.nanoTime();
      int position = 0;
      while (position < limit) {
        float[] logits = model.logits(tokens.get(position), position);
        if (++position == tokens.size()) tokens.add(choose(logits, temperature));
        int token = tokens.get(position);
        if (token == START || token == END) break;
        System.out.writeBytes(tokenizer.decode(token, position == 1));
        System.out.flush();
      }
      double rate = position * 1e9 / (System.nanoTime() - start);
      System.out.println();
      System.err.printf("%d tokens on %s, %.1f a second%n", position, device.info().name(), rate);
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

  /** Seven ints of sizes, and then the floats of {@link Weights}. */
  private static final class Checkpoint {
    private static final int HEADER = 7 * Integer.BYTES;

    final Config config;
    private final Path path;
    private final boolean tied;
    private long position = HEADER;

    Checkpoint(Path path) throws IOException {
      this.path = path;
      long size = Files.size(path);
      int[] n = new int[7];
      if (size >= HEADER) map(path, 0, HEADER).asIntBuffer().get(n);
      // A negative vocabulary says that the classifier is not the embedding.
      tied = n[5] > 0;
      n[5] = Math.abs(n[5]);
      config = new Config(n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
      if (IntStream.of(n).anyMatch(each -> each < 1 || each > 1 << 20)
          || config.layers > 1000
          || config.dim % config.heads != 0
          || config.heads % config.kvHeads != 0) {
        fail(1, path + ": not a checkpoint in llama2.c's format");
      }
      List<Long> tensors = new ArrayList<>();
      new Weights<>(config, tied, (rows, columns) -> tensors.add(4L * rows * columns));
      long needed = HEADER + tensors.stream().mapToLong(Long::longValue).sum();
      if (size != needed) {
        fail(1, path + ": has " + size + " bytes, but its header calls for " + needed);
      }
      if (config.head() % 4 != 0 || config.head() > 4 * THREADS) {
        fail(1, path + ": a head's size must be a multiple of 4 up to 1024, not " + config.head());
      }
      if (tensors.stream().anyMatch(bytes -> bytes > Integer.MAX_VALUE)) {
        fail(1, path + ": has a tensor of 2 GiB or more");
      }
    }

    Model load(Device device) {
      return new Model(
          device,
          config,
          tied,
          (rows, columns) -> {
            ByteBuffer tensor = map(path, position, 4L * rows * columns);
            position += tensor.capacity();
            return DeviceMatrix.of(device.upload(tensor).asFloats(), rows, columns);
          });
    }
  }

  /** Byte-pair encoding. A piece is a string with one char for each of its bytes. */
  private static final class Tokenizer {
    /** The tokens of the 256 single bytes follow the three special ones. */
    private static final int FIRST_BYTE = 3;

    private final List<String> pieces = new ArrayList<>();
    private final List<Float> scores = new ArrayList<>();
    private final Map<String, Integer> tokens = new HashMap<>();

    Tokenizer(Path path, int vocabulary) throws IOException {
      ByteBuffer file = map(path, 0, Math.min(Files.size(path), 1 << 30));
      try {
        file.getInt(); // the length of the longest piece
        while (pieces.size() < vocabulary) {
          scores.add(file.getFloat());
          int length = file.getInt();
          String piece =
              StandardCharsets.ISO_8859_1.decode(file.slice(file.position(), length)).toString();
          file.position(file.position() + length);
          tokens.putIfAbsent(piece, pieces.size());
          pieces.add(piece);
        }
      } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
        pieces.clear();
      }
      if (pieces.size() < FIRST_BYTE + 256 || file.hasRemaining()) {
        fail(1, path + ": not a tokenizer of " + vocabulary + " tokens in llama2.c's format");
      }
    }

    /** Starts from characters, and joins the neighbours with the best score while it can. */
    List<Integer> encode(String text) {
      List<Integer> result = new ArrayList<>(List.of(START));
      for (int character : (text.isEmpty() ? "" : " " + text).codePoints().toArray()) {
        byte[] bytes = Character.toString(character).getBytes(StandardCharsets.UTF_8);
        Integer token = tokens.get(new String(bytes, StandardCharsets.ISO_8859_1));
        if (token != null) {
          result.add(token);
        } else {
          for (byte each : bytes) result.add(FIRST_BYTE + (each & 0xFF));
        }
      }
      while (true) {
        int at = -1;
        int best = -1;
        for (int i = 1; i + 1 < result.size(); i++) {
          Integer joined = tokens.get(pieces.get(result.get(i)) + pieces.get(result.get(i + 1)));
          if (joined != null && (at < 0 || scores.get(joined) > scores.get(best))) {
            at = i;
            best = joined;
          }
        }
        if (at < 0) return result;
        result.set(at, best);
        result.remove(at + 1);
      }
    }

    byte[] decode(int token, boolean first) {
      String piece = pieces.get(token);
      if (piece.matches("<0x\\p{XDigit}{2}>")) return HexFormat.of().parseHex(piece, 3, 5);
      return piece
          .substring(first && piece.startsWith(" ") ? 1 : 0)
          .getBytes(StandardCharsets.ISO_8859_1);
    }
  }

  private static void checkAgainstJava() {
    Config c = new Config(48, 70, 2, 4, 2, 50, 3);
    Random random = new Random(1);
    List<float[]> tensors = new ArrayList<>();
    Weights<float[]> weights =
        new Weights<>(
            c,
            false,
            (rows, columns) -> {
              tensors.add(vector(rows * columns, i -> random.nextGaussian(rows == 1 ? 1 : 0, 0.2)));
              return tensors.getLast();
            });
    try (Device device = Device.auto()) {
      Model model =
          new Model(
              device,
              c,
              false,
              (rows, columns) ->
                  DeviceMatrix.of(device.upload(tensors.removeFirst()), rows, columns));
      float[][][] keys = new float[c.layers][c.context][];
      float[][][] values = new float[c.layers][c.context][];
      for (int position = 0; position < c.context; position++) {
        Step step = new Step(random.nextInt(c.vocabulary), position);
        float[] found = model.logits(step.token, position);
        float[] expected = inJava(c, weights, step, keys, values);
        if (!IntStream.range(0, c.vocabulary)
            .allMatch(i -> Math.abs(found[i] - expected[i]) < 1e-4)) {
          fail(1, "the logits at position " + position + " differ from plain Java's");
        }
      }
      System.out.println("checked: the logits on " + device.info().name() + " match plain Java's");
    }
  }

  /** The same transformer, as plainly as it can be written. */
  private static float[] inJava(
      Config c, Weights<float[]> w, Step step, float[][][] keys, float[][][] values) {
    float[] x = Arrays.copyOfRange(w.embedding, step.token * c.dim, (step.token + 1) * c.dim);
    for (int layer = 0; layer < c.layers; layer++) {
      float[] y = normalized(x, w.attentionNorm.get(layer));
      float[] q = rotated(times(w.query.get(layer), y), c.head(), step.position);
      keys[layer][step.position] = rotated(times(w.key.get(layer), y), c.head(), step.position);
      values[layer][step.position] = times(w.value.get(layer), y);
      float[] mixed = new float[c.dim];
      for (int head = 0; head < c.heads; head++) {
        int own = head * c.head();
        int shared = head * c.kvHeads / c.heads * c.head();
        float[][] past = keys[layer];
        float[] shares =
            vector(
                step.position + 1,
                t ->
                    Math.exp(
                        sum(c.head(), i -> q[own + i] * past[t][shared + i])
                            / Math.sqrt(c.head())));
        float total = (float) sum(shares.length, t -> shares[t]);
        for (int t = 0; t < shares.length; t++) {
          for (int i = 0; i < c.head(); i++) {
            mixed[own + i] += shares[t] / total * values[layer][t][shared + i];
          }
        }
      }
      x = plus(x, times(w.out.get(layer), mixed));
      y = normalized(x, w.feedNorm.get(layer));
      float[] gate = times(w.gate.get(layer), y);
      float[] up = times(w.up.get(layer), y);
      x = plus(x, times(w.down.get(layer), vector(c.hidden, i -> silu(gate[i]) * up[i])));
    }
    return times(w.classifier, normalized(x, w.finalNorm));
  }

  private static float[] normalized(float[] x, float[] gain) {
    double root = Math.sqrt(sum(x.length, i -> x[i] * x[i]) / x.length + EPSILON);
    return vector(x.length, i -> x[i] / root * gain[i]);
  }

  private static float[] rotated(float[] x, int head, int position) {
    for (int i = 0; i < x.length; i += 2) {
      turn(x, i, (float) (position / Math.pow(10_000, i % head / (double) head)), x, i);
    }
    return x;
  }

  private static float[] times(float[] matrix, float[] x) {
    int n = x.length;
    return vector(matrix.length / n, row -> sum(n, i -> matrix[row * n + i] * x[i]));
  }

  private static float[] plus(float[] a, float[] b) {
    return vector(a.length, i -> a[i] + b[i]);
  }

  private static double sum(int count, IntToDoubleFunction term) {
    return IntStream.range(0, count).mapToDouble(term).sum();
  }

  private static float[] vector(int length, IntToDoubleFunction element) {
    float[] result = new float[length];
    for (int i = 0; i < length; i++) result[i] = (float) element.applyAsDouble(i);
    return result;
  }

  private static ByteBuffer map(Path path, long at, long bytes) {
    try (FileChannel file = FileChannel.open(path)) {
      return file.map(FileChannel.MapMode.READ_ONLY, at, bytes).order(ByteOrder.LITTLE_ENDIAN);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path readable(String name) {
    Path file = Path.of(name);
    if (!Files.isReadable(file) || !Files.isRegularFile(file)) {
      fail(1, file + ": not a file that can be read");
    }
    return file;
  }

  private static void fail(int status, String message) {
    System.err.println(message);
    System.exit(status);
  }
}
