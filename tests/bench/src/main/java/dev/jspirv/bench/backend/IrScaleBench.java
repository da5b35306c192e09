package dev.jspirv.bench.backend;

import dev.jspirv.ir.Code;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The time and allocation for one operation, built, verified and lowered, as programs grow. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseSerialGC", "-Xms2g", "-Xmx2g", "-Xmn1500m", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 2, time = 1)
public class IrScaleBench {
  /** Each ends in a barrier, so that uniformity is analysed too. */
  public enum Shape {
    /** One chain of dependent operations, each with a new constant. */
    CHAIN,
    /**
     * Basic blocks: diamonds and loops in a row, with block arguments; a block to about two
     * operations.
     */
    BLOCKS,
    /** Small functions with a pointer parameter, each called once. */
    CALLS
  }

  @Param public Shape shape = Shape.CHAIN;

  @Param({"10000", "100000", "1000000"})
  public int operations;

  @Benchmark
  public SpirvModule lower() {
    IrModule m = new IrModule();
    Pointer out = m.buffer("out", Type.runtimeArray(Type.U32));
    m.entryPoint(
        "main",
        64,
        1,
        1,
        k -> {
          Value start = k.localIndex();
          switch (shape) {
            case CHAIN -> finish(k, out, chain(start, operations));
            case BLOCKS -> k.graph(g -> finish(k, out, blocks(g, start)));
            case CALLS -> finish(k, out, calls(m, k, out, start));
          }
        });
    return m.verify().lower(TargetEnv.VULKAN_1_1).module();
  }

  private static void finish(Code k, Pointer out, Value result) {
    out.at(0).store(result);
    k.barrier();
    k.returnVoid();
  }

  private static Value chain(Value start, int length) {
    Value value = start;
    for (int i = 0; i < length; i++) value = i % 2 == 0 ? value.mul(i) : value.xor(i);
    return value;
  }

  private Value blocks(Graph g, Value start) {
    Value value = start;
    for (int i = 0; i < operations; i += 10) {
      Graph.Block header = g.block("header", Type.U32);
      Graph.Block even = g.block("even");
      Graph.Block odd = g.block("odd");
      Graph.Block join = g.block("join", Type.U32);
      Graph.Block exit = g.block("exit");
      g.jump(header, value);
      g.begin(header);
      g.branch(header.parameter(0).and(1).eq(0), even, odd);
      g.begin(even);
      g.jump(join, header.parameter(0).shr(1));
      g.begin(odd);
      g.jump(join, header.parameter(0).add(1));
      g.begin(join);
      value = join.parameter(0);
      g.branch(value.gt(9), header.with(value), exit.with());
      g.begin(exit);
    }
    return value;
  }

  private Value calls(IrModule m, Code k, Pointer out, Value start) {
    List<Parameter> cell = List.of(Parameter.pointer("cell", Type.U32, Storage.STORAGE_BUFFER));
    Value value = start;
    for (int i = 0; i < operations; i += 20) {
      IrFunction step =
          m.function(
              "step", Type.U32, cell, f -> f.returnValue(chain(f.pointerParameter(0).load(), 17)));
      value = k.call(step, out.at(value));
    }
    return value;
  }

  public static void main(String[] args) throws RunnerException {
    Collection<RunResult> results =
        new Runner(
                new OptionsBuilder()
                    .include(IrScaleBench.class.getName())
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .build())
            .run();
    System.out.printf("%n%-8s %12s %10s %12s%n", "shape", "operations", "ns each", "bytes each");
    for (RunResult result : results) {
      int count = Integer.parseInt(result.getParams().getParam("operations"));
      double bytes =
          Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
      System.out.printf(
          "%-8s %,12d %10.0f %12.0f%n",
          result.getParams().getParam("shape"),
          count,
          result.getPrimaryResult().getScore() / count,
          bytes / count);
    }
  }
}
