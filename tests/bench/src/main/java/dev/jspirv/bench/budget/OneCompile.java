package dev.jspirv.bench.budget;

import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import java.nio.file.Path;
import java.util.List;

/** Compiles one kernel in a fresh JVM, and prints the milliseconds and the outcome. */
final class OneCompile {
  private OneCompile() {}

  /** Takes a folder of classes, a class's name, and whether to compile with checks. */
  public static void main(String[] args) {
    long start = System.nanoTime();
    try (KernelClasses classes = KernelClasses.onPath(List.of(Path.of(args[0])))) {
      KernelCompiler compiler = new KernelCompiler().withChecks(Boolean.parseBoolean(args[2]));
      String outcome =
          switch (compiler.tryCompile(classes.kernel(args[1], "run"))) {
            case CompiledKernel kernel -> kernel.module().wordCount() + " words";
            case Compilation.Refused refused ->
                "refused: " + refused.refusals().getFirst().problem();
          };
      System.out.println((System.nanoTime() - start) / 1_000_000 + " " + outcome);
    }
  }
}
