// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind KernelEnqueueFlags. */
public enum KernelEnqueueFlags implements Enumerant {
  /** {@code NoWait}. Capability: Kernel. */
  NoWait(0),
  /** {@code WaitKernel}. Capability: Kernel. */
  WaitKernel(1),
  /** {@code WaitWorkGroup}. Capability: Kernel. */
  WaitWorkGroup(2),
  ;

  private static final KernelEnqueueFlags[] ALL = values();

  private final int value;

  KernelEnqueueFlags(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<KernelEnqueueFlags> fromValue(int value) {
    int row = Grammar.kind(50).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<KernelEnqueueFlags> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(50).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.KernelEnqueueFlags;
  }
}
