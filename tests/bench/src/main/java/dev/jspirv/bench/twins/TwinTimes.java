package dev.jspirv.bench.twins;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times each Java kernel beside its GLSL twin, by the device's clock, after checking both. */
@Command(name = "TwinTimes", description = "Times six Java kernels beside their GLSL twins.")
public final class TwinTimes implements Runnable {
  private static final Duration WARM_UP = Duration.ofMillis(500);
  private static final int SAMPLES = 1000;
  private static final double TOLERANCE = 1e-4;

  /** Fused arithmetic changes when some points near the set's border escape. */
  private static final int CHAOTIC_SAMPLES = SAMPLES / 100;

  private record Version(String name, SpirvSource code, boolean exact) {}

  @Option(names = "--device", description = "A device's name or index.")
  String device = "vulkan";

  @Option(names = "--shrink", description = "Divides each axis by this power of two, up to 128.")
  int shrink = 1;

  @Option(names = "--runs", description = "The number of runs whose median is reported.")
  int runs = 51;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new TwinTimes()).execute(arguments));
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
      System.out.println(
          "| kernel | size | exact Java | precise GLSL | ratio | fast Java | GLSL | ratio | exact Java / GLSL |");
      for (Twin twin : Twin.values()) race(twin, opened);
    }
  }

  private void race(Twin twin, Device opened) {
    Problem problem = Problem.of(twin, opened, shrink);
    List<Version> versions =
        List.of(
            new Version(
                "exact Java",
                new KernelCompiler().compile(ExactKernels.class, twin.method()),
                true),
            new Version("precise GLSL", optimised(twin.preciseGlsl()), true),
            new Version(
                "fast Java", new KernelCompiler().compile(FastKernels.class, twin.method()), false),
            new Version("GLSL", optimised(twin.glsl()), false));
    int[] samples = new SplittableRandom(1).ints(SAMPLES, 0, problem.outputs()).toArray();
    samples[0] = 0;
    samples[1] = problem.outputs() - 1;
    double[] expected = Arrays.stream(samples).parallel().mapToDouble(problem.expected()).toArray();
    List<Dispatch> dispatches = new ArrayList<>();
    for (Version version : versions) {
      dispatches.add(problem.dispatch().apply(opened.program(version.code())));
      problem.reset().run();
      dispatches.getLast().run();
      IntToDoubleFunction output = problem.output().get();
      check(twin, version, expected, Arrays.stream(samples).mapToDouble(output).toArray());
    }
    double[] time = Medians.of(dispatches, WARM_UP, runs);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.4f | %.4f | %.3f | %.4f | %.4f | %.3f | %.3f |%n",
        twin.method(),
        problem.size(),
        time[0],
        time[1],
        time[0] / time[1],
        time[2],
        time[3],
        time[2] / time[3],
        time[0] / time[3]);
  }

  /** Exact versions must give the JVM's bits, unless they use the approximate inverse root. */
  private static void check(Twin twin, Version version, double[] expected, double[] seen) {
    boolean bitForBit = twin == Twin.HASH || (version.exact() && twin != Twin.NBODY);
    int wrong = 0;
    for (int i = 0; i < expected.length; i++) {
      boolean near =
          Math.abs(seen[i] - expected[i])
              <= (bitForBit ? 0 : TOLERANCE * (1 + Math.abs(expected[i])));
      if (!near) wrong++;
    }
    if (wrong > (twin == Twin.MANDELBROT && !version.exact() ? CHAOTIC_SAMPLES : 0)) {
      throw new IllegalStateException(
          "%s in %s: %d of %d samples are wrong"
              .formatted(twin.method(), version.name(), wrong, SAMPLES));
    }
  }

  static SpirvModule optimised(String glsl) {
    return Glslang.compile(
        glsl, "twin.comp", "main", TargetEnv.VULKAN_1_1, Glslang.Option.OPTIMIZE);
  }
}
