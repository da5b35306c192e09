package dev.jspirv.bench.text;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Builds and writes a million instructions: instructions a second, and bytes allocated for each.
 */
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xms1g")
public class BuildBench {
  private static final int INSTRUCTIONS = 1_000_000;

  @Benchmark
  @OperationsPerInvocation(INSTRUCTIONS)
  public byte[] buildAndWrite() {
    return Shape.CODE.build(INSTRUCTIONS).toBytes();
  }

  public static void main(String[] args) throws RunnerException {
    var options = new OptionsBuilder().include(BuildBench.class.getName());
    new Runner(options.addProfiler(GCProfiler.class).shouldFailOnError(true).build()).run();
  }
}
