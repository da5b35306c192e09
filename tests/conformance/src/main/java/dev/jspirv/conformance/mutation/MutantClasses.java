package dev.jspirv.conformance.mutation;

import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelMethod;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Compiles mutants: all in one call of javac, and then each to SPIR-V. */
final class MutantClasses {
  private static final String PRELUDE =
      """
      import dev.jspirv.kernel.*;
      class Plain {
        static int add(int[] a, int i, int v) { int old = a[i]; a[i] = old + v; return old; }
        static int max(int[] a, int i, int v) { int old = a[i]; a[i] = Math.max(old, v); return old; }
      }
      """;

  private MutantClasses() {}

  static List<Compilation> compile(List<Mutant> mutants, Path folder)
      throws IOException, ClassNotFoundException {
    StringBuilder source = new StringBuilder(PRELUDE);
    for (int i = 0; i < mutants.size(); i++) {
      source.append("class Mutant%d {\n%s\n}\n".formatted(i, mutants.get(i).source()));
    }
    String file = Files.writeString(folder.resolve("Mutants.java"), source).toString();
    String classPath = System.getProperty("java.class.path");
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    if (javac.run(System.out, System.err, "-g", "-proc:none", "-cp", classPath, file) != 0) {
      throw new IllegalStateException("javac refused " + file);
    }
    List<Compilation> compiled = new ArrayList<>();
    URL[] classes = {folder.toUri().toURL()};
    try (URLClassLoader loader =
        new URLClassLoader(classes, MutantClasses.class.getClassLoader())) {
      for (int i = 0; i < mutants.size(); i++) {
        compiled.add(
            new KernelCompiler()
                .withDebugInfo(true)
                .tryCompile(KernelMethod.of(loader.loadClass("Mutant" + i))));
      }
    }
    return compiled;
  }
}
