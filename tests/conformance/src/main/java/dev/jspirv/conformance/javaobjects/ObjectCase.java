package dev.jspirv.conformance.javaobjects;

import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.javaobjects.grammar.ObjectProgram;
import dev.jspirv.conformance.javaobjects.grammar.Syntax;

/** Program number {@code index} of the run with a seed, whatever other programs that run has. */
record ObjectCase(long seed, int index) {
  /** This many programs in a row share a toolchain, and so one call of its compiler. */
  static final int BATCH = 20;

  Toolchain toolchain() {
    return Toolchain.ALL.get(index / BATCH % Toolchain.ALL.size());
  }

  Sample<Syntax> sample() {
    return Sample.of(
        choices -> ObjectProgram.generate(choices, toolchain().isModern()), seed, index);
  }

  String source() {
    return sample().value().toString();
  }

  @Override
  public String toString() {
    return "program " + index + " of seed " + seed + " (" + toolchain() + ")";
  }
}
