import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Orders indices by their keys in four passes of atomics, on the GPU and then on the JVM. A FILE
 * holds whole numbers between spaces, commas or line breaks.
 *
 * <pre>jspirv java CountingSort.java [COUNT | FILE] [BINS]</pre>
 */
public final class CountingSort {
  /** The JVM runs one invocation at a time, so it gets just the first keys. */
  private static final int MOST_ON_JVM = 50_000;

  private CountingSort() {}

  @Kernel(x = 64)
  public static void reset(Invocation at, int[] bins) {
    int bin = at.globalId().x();
    if (bin < bins.length) Atomics.store(bins, bin, 0);
  }

  @Kernel(x = 64)
  public static void histogram(Invocation at, int[] keys, int[] bins) {
    int i = at.globalId().x();
    if (i < keys.length) Atomics.add(bins, keys[i], 1);
  }

  /** Turns each bin's count into the place of its first key. One invocation does it all. */
  @Kernel
  public static void prefix(int[] bins) {
    int place = 0;
    for (int bin = 0; bin < bins.length; bin++) {
      int count = Atomics.load(bins, bin);
      Atomics.store(bins, bin, place);
      place += count;
    }
  }

  /** The add's old value is a place that no other invocation gets. Equal keys fall in any order. */
  @Kernel(x = 64)
  public static void scatter(Invocation at, int[] keys, int[] bins, int[] order) {
    int i = at.globalId().x();
    if (i < keys.length) order[Atomics.add(bins, keys[i], 1)] = i;
  }

  public static void main(String[] args) throws IOException {
    if (args.length > 2) fail(2, "usage: CountingSort.java [COUNT | FILE] [BINS]");
    int binCount = args.length == 2 ? number("BINS", args[1], 1, 1 << 15) : 256;
    try (Device device = Device.auto()) {
      String usual = device.info().kind() == DeviceInfo.Kind.CHECKER ? "20000" : "1000000";
      int[] keys = keys(args.length == 0 ? usual : args[0], binCount);
      check(keys, onDevice(device, keys, binCount), device.info().name());
      int[] first = Arrays.copyOf(keys, Math.min(keys.length, MOST_ON_JVM));
      check(first, onJvm(first, binCount), "the JVM");
    }
  }

  private static int[] onDevice(Device device, int[] hostKeys, int binCount) {
    Function<String, Program> kernel =
        name -> device.program(new KernelCompiler().compile(CountingSort.class, name));
    DeviceInts keys = device.upload(hostKeys);
    DeviceInts bins = device.scratch(binCount);
    DeviceInts order = device.scratch(hostKeys.length);
    // The sequence puts a barrier wherever one pass reads what another wrote.
    Sequence sort =
        device
            .sequence()
            .dispatch(kernel.apply("reset").threads(binCount).args(bins))
            .dispatch(kernel.apply("histogram").threads(keys.length()).args(keys, bins))
            .dispatch(kernel.apply("prefix").groups(1).args(bins))
            .dispatch(kernel.apply("scatter").threads(keys.length()).args(keys, bins, order));
    System.out.println(sort.timePasses());
    return order.read();
  }

  private static int[] onJvm(int[] keys, int binCount) {
    int[] bins = new int[binCount];
    int[] order = new int[keys.length];
    JvmKernel.of(CountingSort.class, "reset").threads(binCount).run(bins);
    JvmKernel.of(CountingSort.class, "histogram").threads(keys.length).run(keys, bins);
    JvmKernel.of(CountingSort.class, "prefix").groups(1).run(bins);
    JvmKernel.of(CountingSort.class, "scatter").threads(keys.length).run(keys, bins, order);
    return order;
  }

  private static void check(int[] keys, int[] order, String where) {
    int[] indices = IntStream.of(order).sorted().toArray();
    if (!Arrays.equals(indices, IntStream.range(0, keys.length).toArray())) {
      fail(1, "an index is missing on " + where);
    }
    for (int i = 1; i < order.length; i++) {
      if (keys[order[i - 1]] > keys[order[i]]) fail(1, "the keys are out of order on " + where);
    }
    String start = Arrays.toString(Arrays.copyOf(order, Math.min(order.length, 8)));
    System.out.printf(
        "checked: %,d keys are in order on %s, starting with the indices %s%n",
        keys.length, where, start);
  }

  private static int[] keys(String countOrFile, int binCount) throws IOException {
    if (countOrFile.matches("-?\\d+")) {
      return new Random(1).ints(number("COUNT", countOrFile, 0, 1 << 25), 0, binCount).toArray();
    }
    Path file = Path.of(countOrFile);
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      fail(1, file + ": not a file that can be read");
    }
    byte[] bytes = Files.readAllBytes(file);
    // PowerShell saves text as UTF-16, and marks it so in the first two bytes.
    boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE;
    String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    List<String> words =
        Stream.of(text.split("[\\s,\\x{FEFF}]+")).filter(word -> !word.isEmpty()).toList();
    // A key outside the bins would index past the buffer, so no such key may reach the device.
    return IntStream.range(0, words.size())
        .map(i -> number(file + ": key " + (i + 1), words.get(i), 0, binCount - 1))
        .toArray();
  }

  private static int number(String name, String text, int min, int max) {
    long value = text.matches("-?\\d{1,10}") ? Long.parseLong(text) : min - 1L;
    if (value < min || value > max) {
      fail(2, "%s must be from %d to %d, but is %s".formatted(name, min, max, text));
    }
    return (int) value;
  }

  private static void fail(int status, String message) {
    System.err.println(message);
    System.exit(status);
  }
}
