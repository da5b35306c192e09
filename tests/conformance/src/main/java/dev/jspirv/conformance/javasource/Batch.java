package dev.jspirv.conformance.javasource;

import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Several subjects behind one kernel, so that they share the cost of a pipeline. Each invocation
 * reads its arguments from one row of a buffer and writes the digest of its result to another.
 *
 * @param first the number of the first subject, which is part of its class's name
 * @param classes the class files as the compiler wrote them
 * @param watched the same under {@link FloatWatch}
 */
record Batch(
    Dialect dialect,
    List<Subject> subjects,
    int first,
    Map<String, byte[]> classes,
    ClassFiles watched) {
  static final int ROWS = 64;

  /** Compiles all the subjects in one call, into batches of {@code size}. */
  static List<Batch> compile(Dialect dialect, List<Subject> subjects, int size) {
    return compile(dialect, subjects, size, ExecutionModel.GLCompute);
  }

  /** The same for any stage. Shaders need a dialect that has records. */
  static List<Batch> compile(
      Dialect dialect, List<Subject> subjects, int size, ExecutionModel stage) {
    Map<String, String> sources = new HashMap<>();
    for (int i = 0; i < subjects.size(); i++) {
      sources.put(Subject.CLASS + i, subjectSource(subjects.get(i), Subject.CLASS + i));
      if (i % size == 0) {
        int end = Math.min(i + size, subjects.size());
        sources.put(
            "Batch" + i,
            stage == ExecutionModel.GLCompute
                ? kernelSource(i, end)
                : ShaderBatch.source(i, end, stage, dialect.debug()));
      }
    }
    Map<String, byte[]> classes = SourceCompiler.compile(dialect, sources);
    ClassFiles watched = new ClassFiles(classes, FloatWatch::instrument);
    List<Batch> batches = new ArrayList<>();
    for (int first = 0; first < subjects.size(); first += size) {
      List<Subject> some = subjects.subList(first, Math.min(first + size, subjects.size()));
      batches.add(new Batch(dialect, some, first, classes, watched));
    }
    return batches;
  }

  /**
   * Compiles the kernel. The frontend reads static fields by reflection from a loaded class, but
   * works them out from the bytecode of class files; half of the dialects take each route.
   */
  Compilation compileKernel() {
    return compile("kernel", KernelCompiler::tryCompile);
  }

  ShaderPair compileShaders() {
    return compile("shade", KernelCompiler::compileShaders);
  }

  private <T> T compile(String method, BiFunction<KernelCompiler, KernelMethod, T> how) {
    String name = "Batch" + first;
    try (KernelClasses found =
        dialect.debug()
            ? KernelClasses.of(new ClassFiles(classes, bytes -> bytes))
            : KernelClasses.inMemory(classes, List.of(SourceCompiler.COMMONS_MATH))) {
      KernelCompiler compiler =
          new KernelCompiler().withChecks(dialect.checked()).withDebugInfo(dialect.debug());
      return how.apply(compiler, found.kernel(name, method));
    }
  }

  Class<?> watchedClass(int which) {
    return watched.load(Subject.CLASS + (first + which));
  }

  private static String subjectSource(Subject subject, String name) {
    String arguments =
        IntStream.range(0, subject.parameters().size())
            .mapToObj(i -> subject.parameters().get(i).fromBits("in[row + " + i * ROWS + "]"))
            .collect(Collectors.joining(", "));
    String result = subject.result().digest(subject.method() + "(" + arguments + ")");
    return "public final class %s {%spublic static long run(long[] in, int row) { return %s; }\n}\n"
        .formatted(name, subject.toString().replace(Subject.CLASS + "::", name + "::"), result);
  }

  /** It avoids the vocabulary's records, which a compiler for Java 8 cannot read. */
  private static String kernelSource(int first, int end) {
    String cases =
        IntStream.range(first, end)
            .mapToObj(
                i ->
                    "case %d: out[row] = %s.run(in, row); break;"
                        .formatted(i - first, Subject.CLASS + i))
            .collect(Collectors.joining("\n"));
    return """
        public final class Batch%d {
          @dev.jspirv.kernel.Kernel(x = %d)
          public static void kernel(dev.jspirv.kernel.Invocation at, long[] in, long[] out, int which) {
            int row = at.localIndex();
            switch (which) {
              %s
            }
          }
        }
        """
        .formatted(first, ROWS, cases);
  }
}
