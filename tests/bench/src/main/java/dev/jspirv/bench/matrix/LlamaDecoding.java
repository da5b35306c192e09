package dev.jspirv.bench.matrix;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernels.DeviceMatrix;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * The model of examples/Llama.java itself, with random f16 weights. The example is in no module, so
 * it is compiled here and called by reflection.
 */
final class LlamaDecoding {
  private static final Path SOURCE = Path.of("examples", "Llama.java");
  private static final int COPIED_BYTES = 1 << 30;

  /** What the peer's logits may be off by, since it keeps its activations in f16. */
  private static final double TOLERANCE = 0.02;

  private final Device device;
  private final List<Integer> sizes;
  private int tensors;
  private long weightBytes;

  /** Takes the components of the example's {@code Config}. The whole context is decoded. */
  LlamaDecoding(Device device, List<Integer> sizes) {
    this.device = device;
    this.sizes = sizes;
  }

  /** Decodes, and prints the time of the last token beside the peer's, if there is one. */
  void report(Optional<double[]> peer) throws IOException, ReflectiveOperationException {
    Object model = load();
    Method logits = model.getClass().getMethod("logits", int.class, int.class);
    int tokens = sizes.getLast();
    float[] last = (float[]) logits.invoke(model, 0, 0);
    long start = System.nanoTime();
    for (int i = 0; i < tokens; i++) last = (float[]) logits.invoke(model, i, i);
    double wall = (System.nanoTime() - start) / 1e6 / tokens;
    check(last, peer);

    Sequence sequence = (Sequence) model.getClass().getField("sequence").get(model);
    double millis = Product.median(sequence);
    double copy = copyRate();
    print("%nLlama %s, %.2f GB of weights a token", sizes, weightBytes / 1e9);
    print("last token: %.3f ms; with the host's work, a mean of %.3f ms", millis, wall);
    double rate = weightBytes / millis / 1e9;
    print("%.2f TB/s, which is %.3f of a copy's %.2f TB/s", rate, rate / copy, copy);
    peer.ifPresent(theirs -> print("PyTorch: %.3f ms; ratio %.3f", theirs[0], theirs[0] / millis));
    print("%nThe first layer:");
    sequence.timePasses().passes().stream()
        .skip(1)
        .limit((sequence.size() - 3) / sizes.get(2))
        .forEach(pass -> print("%8.1f us  %s", pass.time().toNanos() / 1e3, pass.name()));
  }

  private static void check(float[] logits, Optional<double[]> peer) {
    for (float logit : logits) {
      if (!Float.isFinite(logit)) throw new IllegalStateException("a logit is " + logit);
    }
    double[] theirs = peer.orElse(new double[0]);
    for (int i = 1; i < theirs.length; i++) {
      if (!(Math.abs(logits[i - 1] - theirs[i]) <= TOLERANCE)) {
        throw new IllegalStateException(
            "a logit is " + logits[i - 1] + ", and PyTorch's " + theirs[i]);
      }
    }
  }

  private Object load() throws IOException, ReflectiveOperationException {
    Path classes = Files.createTempDirectory("llama");
    String[] javac = {"-proc:none", "-parameters", "-d", classes.toString(), SOURCE.toString()};
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, javac) != 0) {
      throw new IOException("cannot compile " + SOURCE + ": run this in the project's root");
    }
    classes.toFile().deleteOnExit();
    try (Stream<Path> files = Files.list(classes)) {
      files.map(Path::toFile).forEach(File::deleteOnExit);
    }
    ClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
    Object config =
        loader.loadClass("Llama$Config").getConstructors()[0].newInstance(sizes.toArray());
    BiFunction<Integer, Integer, DeviceMatrix> next = this::next;
    return loader
        .loadClass("Llama$Model")
        .getConstructors()[0]
        .newInstance(device, config, false, next);
  }

  @SuppressWarnings("unchecked") // Floats and halves are both read as floats.
  private DeviceMatrix next(int rows, int columns) {
    int seed = tensors++;
    boolean floats = rows == 1 || seed == 0;
    boolean angles = seed == 9 * sizes.get(2) + 2;
    float scale = floats ? 1 : (float) (1 / Math.sqrt(columns));
    DeviceBuffer<?> buffer =
        RandomData.on(device, floats ? Format.F32 : Format.F16, rows * columns, seed, scale);
    if (!floats && !angles) weightBytes += buffer.byteSize();
    return DeviceMatrix.of((DeviceBuffer<float[]>) buffer, rows, columns);
  }

  /** Terabytes a second, read and written, of a copy that is no larger than the weights. */
  private double copyRate() {
    int words = (int) (Math.min(COPIED_BYTES, weightBytes) / 16 * 4);
    Program copy = device.program(new KernelCompiler().compile(LlamaDecoding.class, "copy"));
    try (Sequence sequence = device.sequence()) {
      DeviceInts from = RandomData.on(device, Format.F32, words, 0, 1).asInts();
      sequence.dispatch(copy.threads(words / 4).args(from, sequence.scratch(words)));
      return 8.0 * words / Product.median(sequence) / 1e9;
    }
  }

  @Kernel(x = 256)
  static void copy(Invocation at, Int4[] from, Int4[] to) {
    int i = at.globalId().x();
    if (i < from.length) to[i] = from[i];
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are no dependency.
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
