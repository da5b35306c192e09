package dev.jspirv.bench.twins;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.DeviceShorts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times Java kernels that follow addresses or share narrow arrays beside their GLSL twins. */
@Command(
    name = "MemoryTimes",
    description = "Times pointers, large arrays and narrow shared arrays beside GLSL.")
public final class MemoryTimes implements Runnable {
  private static final int LIST_LENGTH = 32;
  private static final int MEBIBYTE = 1 << 20;

  @Option(names = "--device", description = "A device's name or index.")
  String device = "vulkan";

  @Option(names = "--shrink", description = "Divides each size by this power of four, up to 64.")
  int shrink = 1;

  @Option(names = "--runs", description = "The number of runs whose median is reported.")
  int runs = 51;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new MemoryTimes()).execute(arguments));
  }

  @Override
  public void run() {
    try (Device opened = Device.open(device)) {
      System.out.printf(
          "%s, %s; milliseconds, median of %d%n",
          opened.info().name(), opened.info().driver(), runs);
      System.out.println("| kernel | size | Java | GLSL | ratio |");
      walk(opened, (1 << 20) / shrink);
      walk(opened, (1 << 24) / shrink);
      transpose(opened, 8192 / shrink);
      pastFourGibibytes(opened, 6 * 1024 / shrink);
    }
  }

  /** The lists share one buffer, in which their nodes lie at random. */
  private void walk(Device opened, int count) {
    int[] order = IntStream.range(0, count).toArray();
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 1; i < count; i++) {
      int other = random.nextInt(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
    int lists = count / LIST_LENGTH;
    int[] next = new int[count];
    int[] expected = new int[lists];
    for (int i = 0; i < count; i++) {
      next[order[i]] = i + lists < count ? order[i + lists] : -1;
      expected[i % lists] += order[i];
    }
    try (DeviceRecords<MemoryKernels.Node> nodes = opened.records(MemoryKernels.Node.class, count);
        DeviceLongs heads = opened.longs(lists);
        DeviceInts sums = opened.ints(lists)) {
      java(opened, "link").threads(count).run(nodes, next, Arrays.copyOf(order, lists), heads);
      List<Dispatch> twins =
          List.of(
              java(opened, "walk").threads(lists).args(heads, sums),
              glsl(opened, "walk").threads(lists).args(heads, sums));
      for (Dispatch twin : twins) {
        sums.write(new int[lists]);
        twin.run();
        require(Arrays.equals(sums.read(), expected), twin);
      }
      report("walk", "%,d lists of %d nodes".formatted(lists, LIST_LENGTH), twins);
    }
  }

  private void transpose(Device opened, int side) {
    short[] values = new short[side * side];
    short[] expected = new short[values.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = (short) ((i * 40_503) >> 7);
      expected[i % side * side + i / side] = values[i];
    }
    try (DeviceShorts from = opened.upload(values);
        DeviceShorts to = opened.shorts(values.length)) {
      List<Dispatch> twins =
          Stream.of(java(opened, "transpose"), glsl(opened, "transpose"))
              .map(program -> program.groups(side / 32, side / 32).args(from, to, side))
              .toList();
      for (Dispatch twin : twins) {
        to.write(values);
        twin.run();
        require(Arrays.equals(to.read(), expected), twin);
      }
      report("transpose", side + "² shorts", twins);
    }
  }

  private void pastFourGibibytes(Device opened, int mebibytes) {
    try (DeviceBytes bytes = opened.bytes((long) mebibytes * MEBIBYTE)) {
      DeviceInts ints = bytes.asInts();
      long vectors = ints.length() / 4;
      List<Dispatch> twins =
          List.of(
              java(opened, "advance").threads(vectors).args(ints),
              glsl(opened, "advance").threads(vectors).args(ints.address(), vectors));
      for (int done = 1; done <= twins.size(); done++) {
        twins.get(done - 1).run();
        for (long i = vectors - 1; i >= 0; i -= vectors / 997) {
          int[] expected = {done * (int) i, done * (int) (i >> 20), done, done * 2};
          require(Arrays.equals(ints.read(4 * i, 4), expected), twins.get(done - 1));
        }
      }
      report("advance", "%,d MiB in one buffer".formatted(mebibytes), twins);
      Dispatch mark = java(opened, "mark").threads(mebibytes).args(bytes);
      mark.run();
      for (int i = mebibytes - 1; i >= 0; i -= 7) {
        require(bytes.read((i + 1L) * MEBIBYTE - 1, 1)[0] == 1 + i % 101, mark);
      }
      System.out.printf(
          Locale.ROOT, "bytes were written rightly up to index %,d%n", bytes.length() - 1);
    }
  }

  private void report(String kernel, String size, List<Dispatch> twins) {
    double[] time = Medians.of(twins, Duration.ofMillis(500), runs);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.4f | %.4f | %.3f |%n",
        kernel,
        size,
        time[0],
        time[1],
        time[0] / time[1]);
  }

  private static void require(boolean isRight, Dispatch dispatch) {
    if (!isRight) throw new IllegalStateException(dispatch + " gave a wrong result");
  }

  private static Program java(Device opened, String kernel) {
    return opened.sharedProgram(new KernelCompiler().compile(MemoryKernels.class, kernel));
  }

  private static Program glsl(Device opened, String kernel) {
    return opened.sharedProgram(TwinTimes.optimised(Twin.source(kernel)));
  }
}
