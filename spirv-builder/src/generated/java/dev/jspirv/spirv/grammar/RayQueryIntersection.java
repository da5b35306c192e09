// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind RayQueryIntersection. */
public enum RayQueryIntersection implements Enumerant {
  /** {@code RayQueryCandidateIntersectionKHR}. Capability: RayQueryKHR. */
  RayQueryCandidateIntersectionKHR(0),
  /** {@code RayQueryCommittedIntersectionKHR}. Capability: RayQueryKHR. */
  RayQueryCommittedIntersectionKHR(1),
  ;

  private static final RayQueryIntersection[] ALL = values();

  private final int value;

  RayQueryIntersection(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<RayQueryIntersection> fromValue(int value) {
    int row = Grammar.kind(52).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<RayQueryIntersection> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(52).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.RayQueryIntersection;
  }
}
