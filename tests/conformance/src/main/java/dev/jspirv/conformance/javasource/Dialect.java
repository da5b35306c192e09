package dev.jspirv.conformance.javasource;

import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.ArrayList;
import java.util.List;

/**
 * One way to get from source to SPIR-V.
 *
 * @param release the Java version of the source and of the class files
 * @param debug whether the class files have lines and the names of locals
 * @param checked whether the kernel reports its faults, so that the source may have some
 */
public record Dialect(Compiler compiler, int release, boolean debug, boolean checked) {
  public enum Compiler {
    JAVAC,
    ECJ
  }

  /** Each compiler and release with and without debug information, a quarter of them checked. */
  static List<Dialect> all() {
    List<Dialect> all = new ArrayList<>();
    for (boolean debug : new boolean[] {true, false}) {
      all.add(new Dialect(Compiler.JAVAC, 21, debug, false));
      all.add(new Dialect(Compiler.ECJ, 21, !debug, false));
      all.add(new Dialect(Compiler.JAVAC, Runtime.version().feature(), debug, debug));
      all.add(new Dialect(Compiler.JAVAC, 8, !debug, false));
      all.add(new Dialect(Compiler.ECJ, 17, debug, true));
      all.add(new Dialect(Compiler.JAVAC, 17, !debug, false));
      all.add(new Dialect(Compiler.ECJ, 8, debug, false));
      all.add(new Dialect(Compiler.JAVAC, 11, !debug, !debug));
    }
    return all;
  }

  /** Those that can write a stage: a shader's varyings are a record. */
  static List<Dialect> allFor(ExecutionModel stage) {
    return all().stream()
        .filter(each -> stage == ExecutionModel.GLCompute || each.hasRecordsAndArrows())
        .toList();
  }

  boolean hasRecordsAndArrows() {
    return release >= 17;
  }
}
