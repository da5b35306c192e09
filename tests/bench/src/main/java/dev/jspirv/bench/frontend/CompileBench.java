package dev.jspirv.bench.frontend;

import dev.jspirv.bench.twins.ExactKernels;
import dev.jspirv.bench.twins.Twin;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelMethod;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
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
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The time to compile all six twins to words, from Java's bytecode and from GLSL. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 20, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgsAppend = {"-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED"})
public class CompileBench {
  private static final String CLASS = ExactKernels.class.getName();

  private final KernelCompiler compiler = new KernelCompiler();
  private final Map<String, byte[]> classFile = Map.of(CLASS, readClassFile());
  private final List<KernelMethod> parsed = KernelMethod.allOf(ExactKernels.class);

  private static byte[] readClassFile() {
    try (InputStream file =
        Objects.requireNonNull(ExactKernels.class.getResourceAsStream("ExactKernels.class"))) {
      return file.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Parses the kernels' class file anew each time. The JDK's and the vocabulary's stay parsed. */
  @Benchmark
  public int fromClassFile() {
    try (KernelClasses classes = KernelClasses.inMemory(classFile, List.of())) {
      return compile(classes.kernelsOf(CLASS));
    }
  }

  /** As a program that compiles its kernels again, with other options or operators. */
  @Benchmark
  public int fromParsedClass() {
    return compile(parsed);
  }

  private int compile(List<KernelMethod> kernels) {
    if (kernels.size() != Twin.values().length) throw new IllegalStateException("not the twins");
    return kernels.stream().mapToInt(kernel -> compiler.compile(kernel).words().length).sum();
  }

  /** One shaderc compiler, without optimisation, that is kept between runs. */
  @State(Scope.Thread)
  public static class Peer {
    private final List<String> sources = Arrays.stream(Twin.values()).map(Twin::glsl).toList();
    private final long compiler = Shaderc.shaderc_compiler_initialize();
    private final long options = Shaderc.shaderc_compile_options_initialize();

    public Peer() {
      Shaderc.shaderc_compile_options_set_optimization_level(
          options, Shaderc.shaderc_optimization_level_zero);
      Shaderc.shaderc_compile_options_set_target_env(
          options, Shaderc.shaderc_target_env_vulkan, Shaderc.shaderc_env_version_vulkan_1_1);
    }

    long compile(String source) {
      long result =
          Shaderc.shaderc_compile_into_spv(
              compiler, source, Shaderc.shaderc_compute_shader, "twin.comp", "main", options);
      try {
        if (Shaderc.shaderc_result_get_compilation_status(result) != 0) {
          throw new IllegalStateException(Shaderc.shaderc_result_get_error_message(result));
        }
        return Shaderc.shaderc_result_get_length(result);
      } finally {
        Shaderc.shaderc_result_release(result);
      }
    }

    @TearDown
    public void release() {
      Shaderc.shaderc_compile_options_release(options);
      Shaderc.shaderc_compiler_release(compiler);
    }
  }

  @Benchmark
  @Warmup(iterations = 2, time = 1)
  public long shaderc(Peer peer) {
    return peer.sources.stream().mapToLong(peer::compile).sum();
  }

  public static void main(String[] args) throws RunnerException {
    var options =
        new OptionsBuilder().include(CompileBench.class.getName()).shouldFailOnError(true);
    Map<String, Double> micros = new HashMap<>();
    for (RunResult result : new Runner(options.build()).run()) {
      micros.put(result.getPrimaryResult().getLabel(), result.getPrimaryResult().getScore());
    }
    double peer = Objects.requireNonNull(micros.remove("shaderc"));
    micros.forEach(
        (name, time) -> System.out.printf("%s: %.1fx as fast as shaderc%n", name, peer / time));
  }
}
