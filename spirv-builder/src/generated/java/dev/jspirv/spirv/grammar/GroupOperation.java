// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind GroupOperation. */
public enum GroupOperation implements Enumerant {
  /** {@code Reduce}. Capability: Kernel or GroupNonUniformArithmetic or GroupNonUniformBallot. */
  Reduce(0),
  /** {@code InclusiveScan}. Capability: Kernel or GroupNonUniformArithmetic or GroupNonUniformBallot. */
  InclusiveScan(1),
  /** {@code ExclusiveScan}. Capability: Kernel or GroupNonUniformArithmetic or GroupNonUniformBallot. */
  ExclusiveScan(2),
  /** {@code ClusteredReduce}. Capability: GroupNonUniformClustered. Core since SPIR-V 1.3. */
  ClusteredReduce(3),
  /** {@code PartitionedReduceEXT}. Capability: GroupNonUniformPartitionedEXT. */
  PartitionedReduceEXT(6),
  /** {@code PartitionedInclusiveScanEXT}. Capability: GroupNonUniformPartitionedEXT. */
  PartitionedInclusiveScanEXT(7),
  /** {@code PartitionedExclusiveScanEXT}. Capability: GroupNonUniformPartitionedEXT. */
  PartitionedExclusiveScanEXT(8),
  ;

  private static final GroupOperation[] ALL = values();

  private final int value;

  GroupOperation(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<GroupOperation> fromValue(int value) {
    int row = Grammar.kind(49).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<GroupOperation> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(49).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.GroupOperation;
  }
}
