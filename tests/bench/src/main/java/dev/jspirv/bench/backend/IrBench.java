package dev.jspirv.bench.backend;

import dev.jspirv.bench.twins.Twin;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.Validator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.lwjgl.util.shaderc.Shaderc;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Building, verifying and lowering six kernels, against shaderc compiling their GLSL unoptimised.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED"})
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class IrBench {
  @Param public Twin twin = Twin.SAXPY;

  private String glsl = "";
  private long compiler;
  private long options;

  /** The compiler and its options are made once, so that shaderc is timed at its warmest. */
  @Setup
  public void open() {
    Validator.validate(ir()).orThrow();
    glsl = twin.glsl();
    compiler = Shaderc.shaderc_compiler_initialize();
    options = Shaderc.shaderc_compile_options_initialize();
    Shaderc.shaderc_compile_options_set_target_env(
        options, Shaderc.shaderc_target_env_vulkan, Shaderc.shaderc_env_version_vulkan_1_1);
    Shaderc.shaderc_compile_options_set_optimization_level(
        options, Shaderc.shaderc_optimization_level_zero);
  }

  @TearDown
  public void close() {
    Shaderc.shaderc_compile_options_release(options);
    Shaderc.shaderc_compiler_release(compiler);
  }

  @Benchmark
  @Warmup(iterations = 5, time = 1)
  public SpirvModule ir() {
    return IrTwins.build(twin).verify().lower(TargetEnv.VULKAN_1_1).module();
  }

  @Benchmark
  @Warmup(iterations = 1, time = 1)
  public long shaderc() {
    long result =
        Shaderc.shaderc_compile_into_spv(
            compiler, glsl, Shaderc.shaderc_compute_shader, "twin.comp", "main", options);
    long bytes = Shaderc.shaderc_result_get_length(result);
    Shaderc.shaderc_result_release(result);
    if (bytes == 0) throw new IllegalStateException("shaderc refused " + twin);
    return bytes;
  }

  public static void main(String[] args) throws RunnerException {
    Map<String, Double> times = new HashMap<>();
    for (RunResult result :
        new Runner(
                new OptionsBuilder()
                    .include(IrBench.class.getName())
                    .shouldFailOnError(true)
                    .build())
            .run()) {
      times.put(
          result.getParams().getParam("twin") + result.getPrimaryResult().getLabel(),
          result.getPrimaryResult().getScore());
    }
    System.out.printf("%n%-12s %10s %12s %8s%n", "kernel", "IR, us", "shaderc, us", "ratio");
    for (Twin twin : Twin.values()) {
      double ours = Objects.requireNonNull(times.get(twin + "ir"));
      double theirs = Objects.requireNonNull(times.get(twin + "shaderc"));
      System.out.printf("%-12s %10.1f %12.1f %7.0fx%n", twin.method(), ours, theirs, theirs / ours);
    }
  }
}
