package dev.jspirv.bench.backend;

import dev.jspirv.bench.twins.Twin;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.Validator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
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
@Measurement(iterations = 8, time = 1)
public class IrBench {
  private final List<String> sources = new ArrayList<>();
  private long compiler;
  private long options;

  /** The compiler and its options are made once, so that shaderc is timed at its warmest. */
  @Setup
  public void open() {
    for (Twin twin : Twin.values()) {
      Validator.validate(lower(twin)).orThrow();
      sources.add(twin.glsl());
    }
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

  public static SpirvModule lower(Twin twin) {
    return IrTwins.build(twin).verify().lower(TargetEnv.VULKAN_1_1).module();
  }

  /** On a busy machine the JIT compiler takes this long to finish. */
  @Benchmark
  @Warmup(iterations = 12, time = 4)
  public void ir(Blackhole sink) {
    for (Twin twin : Twin.values()) sink.consume(lower(twin));
  }

  @Benchmark
  @Warmup(iterations = 2, time = 1)
  public void shaderc() {
    for (String glsl : sources) {
      long result =
          Shaderc.shaderc_compile_into_spv(
              compiler, glsl, Shaderc.shaderc_compute_shader, "twin.comp", "main", options);
      long bytes = Shaderc.shaderc_result_get_length(result);
      Shaderc.shaderc_result_release(result);
      if (bytes == 0) throw new IllegalStateException("shaderc refused " + glsl);
    }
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
      times.put(result.getPrimaryResult().getLabel(), result.getPrimaryResult().getScore());
    }
    double ours = Objects.requireNonNull(times.get("ir"));
    double theirs = Objects.requireNonNull(times.get("shaderc"));
    System.out.printf(
        "%nsix kernels: IR %.0f us, shaderc %.0f us: %.1fx%n", ours, theirs, theirs / ours);
  }
}
