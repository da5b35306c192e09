// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind RayQueryCandidateIntersectionType. */
public enum RayQueryCandidateIntersectionType implements Enumerant {
  /** {@code RayQueryCandidateIntersectionTriangleKHR}. Capability: RayQueryKHR. */
  RayQueryCandidateIntersectionTriangleKHR(0),
  /** {@code RayQueryCandidateIntersectionAABBKHR}. Capability: RayQueryKHR. */
  RayQueryCandidateIntersectionAABBKHR(1),
  ;

  private static final RayQueryCandidateIntersectionType[] ALL = values();

  private final int value;

  RayQueryCandidateIntersectionType(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<RayQueryCandidateIntersectionType> fromValue(int value) {
    int row = Grammar.kind(54).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<RayQueryCandidateIntersectionType> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(54).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.RayQueryCandidateIntersectionType;
  }
}
