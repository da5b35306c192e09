package dev.jspirv.bench.budget;

import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Compiles one kernel in a fresh JVM, and prints the milliseconds and the outcome. */
final class OneCompile {
  private OneCompile() {}

  /** Takes a folder of classes, a class's name, and whether to compile with checks. */
  public static void main(String[] args) {
    Duration start = processorTime();
    try (KernelClasses classes = KernelClasses.onPath(List.of(Path.of(args[0])))) {
      KernelCompiler compiler = new KernelCompiler().withChecks(Boolean.parseBoolean(args[2]));
      String outcome =
          switch (compiler.tryCompile(classes.kernel(args[1], "run"))) {
            case CompiledKernel kernel -> kernel.module().wordCount() + " words";
            case Compilation.Refused refused ->
                "refused: " + refused.refusals().getFirst().problem();
          };
      System.out.println(processorTime().minus(start).toMillis() + " " + outcome);
    }
  }

  /** Of all threads, the JIT's and the collector's too. A clock would count other processes. */
  private static Duration processorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
