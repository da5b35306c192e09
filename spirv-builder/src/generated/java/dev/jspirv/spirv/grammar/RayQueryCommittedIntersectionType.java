// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind RayQueryCommittedIntersectionType. */
public enum RayQueryCommittedIntersectionType implements Enumerant {
  /** {@code RayQueryCommittedIntersectionNoneKHR}. Capability: RayQueryKHR. */
  RayQueryCommittedIntersectionNoneKHR(0),
  /** {@code RayQueryCommittedIntersectionTriangleKHR}. Capability: RayQueryKHR. */
  RayQueryCommittedIntersectionTriangleKHR(1),
  /** {@code RayQueryCommittedIntersectionGeneratedKHR}. Capability: RayQueryKHR. */
  RayQueryCommittedIntersectionGeneratedKHR(2),
  ;

  private static final RayQueryCommittedIntersectionType[] ALL = values();

  private final int value;

  RayQueryCommittedIntersectionType(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<RayQueryCommittedIntersectionType> fromValue(int value) {
    int row = Grammar.kind(53).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<RayQueryCommittedIntersectionType> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(53).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.RayQueryCommittedIntersectionType;
  }
}
