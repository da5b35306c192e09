import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Profile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Sums an array four ways, each mending a fault of the one before, with times and what the checker
 * counts. A FILE is read as little-endian ints.
 *
 * <pre>jspirv java Reduction.java [COUNT | FILE]</pre>
 */
public final class Reduction {
  private static final int GROUP = 256;
  private static final int PER_INVOCATION = 16;
  private static final int MAX_COUNT = 1 << 28;

  private Reduction() {}

  /** Every second, fourth, eighth invocation adds: most of each subgroup idles beside them. */
  @Kernel(x = GROUP)
  public static void interleaved(
      Invocation at, int[] values, int[] total, @Shared(GROUP) int[] sums) {
    int me = load(at, values, sums);
    for (int stride = 1; stride < GROUP; stride *= 2) {
      if (me % (2 * stride) == 0) sums[me] += sums[me + stride];
      at.sharedBarrier();
    }
    if (me == 0) Atomics.add(total, 0, sums[0]);
  }

  /** The first invocations do the same additions: no idling, but they crowd into a few banks. */
  @Kernel(x = GROUP)
  public static void strided(Invocation at, int[] values, int[] total, @Shared(GROUP) int[] sums) {
    int me = load(at, values, sums);
    for (int stride = 1; stride < GROUP; stride *= 2) {
      int i = 2 * stride * me;
      if (i < GROUP) sums[i] += sums[i + stride];
      at.sharedBarrier();
    }
    if (me == 0) Atomics.add(total, 0, sums[0]);
  }

  /** Folding the upper half onto the lower keeps neighbours in neighbouring banks. */
  @Kernel(x = GROUP)
  public static void sequential(
      Invocation at, int[] values, int[] total, @Shared(GROUP) int[] sums) {
    int me = load(at, values, sums);
    for (int half = GROUP / 2; half > 0; half /= 2) {
      if (me < half) sums[me] += sums[me + half];
      at.sharedBarrier();
    }
    if (me == 0) Atomics.add(total, 0, sums[0]);
  }

  /** Each invocation sums many values, and a subgroup adds its own in one step, with no tree. */
  @Kernel(x = GROUP)
  public static void subgroups(Invocation at, int[] values, int[] total, @Shared(1) int[] sum) {
    if (at.localIndex() == 0) sum[0] = 0;
    int first = at.workgroupId().x() * GROUP * PER_INVOCATION + at.localIndex();
    int mine = 0;
    for (int k = 0; k < PER_INVOCATION; k++) {
      Hints.unroll();
      int i = first + k * GROUP;
      if (i < values.length) mine += values[i];
    }
    int ours = Subgroup.add(mine);
    at.sharedBarrier();
    if (Subgroup.elect()) Atomics.add(sum, 0, ours);
    at.sharedBarrier();
    if (at.localIndex() == 0) Atomics.add(total, 0, sum[0]);
  }

  private static int load(Invocation at, int[] values, int[] sums) {
    int i = at.globalId().x();
    sums[at.localIndex()] = i < values.length ? values[i] : 0;
    at.sharedBarrier();
    return at.localIndex();
  }

  public static void main(String[] args) throws IOException {
    if (args.length > 1) fail(2, "usage: Reduction.java [COUNT | FILE]");
    List<Profile> profiles = new ArrayList<>();
    try (Device device = Device.auto();
        Device checker = Device.checker(CheckerOptions.defaults().withProfiler(profiles::add))) {
      int usual =
          switch (device.info().kind()) {
            case CHECKER -> 1 << 16;
            case CPU -> 1 << 20;
            default -> 1 << 26;
          };
      int[] values = values(args.length == 0 ? Integer.toString(usual) : args[0]);
      int expected = IntStream.of(values).sum();
      DeviceInts input = device.upload(values);
      System.out.printf(
          "%,d ints on %s; the counts are for 4,096 ints%n", values.length, device.info().name());
      System.out.printf("%-12s %10s %15s %19s%n", "", "ms", "bank conflicts", "divergent branches");

      for (String name : List.of("interleaved", "strided", "sequential", "subgroups")) {
        CompiledKernel kernel = new KernelCompiler().compile(Reduction.class, name);
        int each = name.equals("subgroups") ? PER_INVOCATION : 1;
        Dispatch sum = device.program(kernel).threads(Math.ceilDiv(values.length, each));
        sum.run(input, new int[1]);
        int[] total = new int[1];
        double millis = sum.time(input, total).millis();
        if (total[0] != expected) fail(1, name + " gives " + total[0] + ", and not " + expected);

        checker.program(kernel).threads(4096 / each).run(new int[4096], new int[1]);
        Profile.Counts counts = profiles.getLast().total();
        System.out.printf(
            "%-12s %10.3f %,15d %,19d%n",
            name, millis, counts.bankConflicts(), counts.divergentBranches());
      }
      System.out.println("checked: all four give " + expected);
    }
  }

  private static int[] values(String countOrFile) throws IOException {
    if (countOrFile.matches("-?\\d+")) {
      return new Random(1).ints(number("COUNT", countOrFile, 0, MAX_COUNT), 0, 10).toArray();
    }
    Path file = Path.of(countOrFile);
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      fail(1, file + ": not a file that can be read");
    }
    if (Files.size(file) % 4 != 0 || Files.size(file) / 4 > MAX_COUNT) {
      fail(1, file + ": its size must be a multiple of 4 bytes, and 1 GiB at most");
    }
    IntBuffer ints =
        ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    int[] values = new int[ints.remaining()];
    ints.get(values);
    return values;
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
