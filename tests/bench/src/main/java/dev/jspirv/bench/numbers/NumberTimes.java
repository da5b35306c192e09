package dev.jspirv.bench.numbers;

import dev.jspirv.bench.twins.Medians;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Times {@link NumberKernels} beside their GLSL twins, in turns, after checking both against the
 * JVM.
 */
@Command(
    name = "NumberTimes",
    description = "Times halves, fma, byte dot products and tensor cores beside GLSL.")
public final class NumberTimes implements Runnable {
  private static final Duration WARM_UP = Duration.ofMillis(500);
  private static final int SAMPLES = 500;

  @Option(names = "--device", description = "A device's name or index.")
  String device = "vulkan";

  @Option(names = "--shrink", description = "Divides each axis by this power of two, up to 32.")
  int shrink = 1;

  @Option(names = "--runs", description = "The number of runs whose median is reported.")
  int runs = 101;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new NumberTimes()).execute(arguments));
  }

  @Override
  public void run() {
    try (Device opened = Device.open(device)) {
      System.out.println(
          opened.info().name()
              + ", "
              + opened.info().driver()
              + "; milliseconds, median of "
              + runs);
      System.out.println("| kernel | size | exact Java | GLSL | ratio | Java's rate |");
      race(opened, "matvec", NumberProblem.matvec(opened, shrink));
      race(opened, "polynomial", NumberProblem.polynomial(opened, shrink));
      race(opened, "dot", NumberProblem.dot(opened, shrink));
      race(opened, "product", NumberProblem.product(opened, shrink));
    }
  }

  private void race(Device opened, String name, NumberProblem problem) {
    List<Dispatch> dispatches = new ArrayList<>();
    for (SpirvSource code :
        List.of(new KernelCompiler().compile(NumberKernels.class, name), twin(name))) {
      dispatches.add(problem.dispatch().apply(opened.program(code, problem.options())));
      DeviceInts cleared = problem.output().asInts();
      cleared.write(new int[(int) cleared.length()]);
      dispatches.getLast().run();
      check(name + (dispatches.size() == 1 ? " in Java" : " in GLSL"), problem);
    }
    double[] time = Medians.of(dispatches, WARM_UP, runs);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.4f | %.4f | %.3f | %.2f %s |%n",
        name,
        problem.size(),
        time[0],
        time[1],
        time[0] / time[1],
        problem.work() / time[0] / 1e9,
        problem.unit());
  }

  private static void check(String what, NumberProblem problem) {
    int[] words = problem.output().asInts().read();
    IntStream.concat(
            IntStream.of(0, words.length - 1),
            new SplittableRandom(1).ints(SAMPLES, 0, words.length))
        .forEach(
            i -> {
              if (!problem.accepts().test(i, words[i])) {
                throw new IllegalStateException(what + " is wrong at " + i);
              }
            });
  }

  private static SpirvModule twin(String name) {
    try (InputStream in =
        Objects.requireNonNull(NumberTimes.class.getResourceAsStream(name + ".comp"))) {
      String glsl = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      return Glslang.compile(
          glsl, name + ".comp", "main", TargetEnv.VULKAN_1_1, Glslang.Option.OPTIMIZE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
