// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind KernelProfilingInfo. */
public enum KernelProfilingInfo implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code CmdExecTime}. Capability: Kernel. */
  CmdExecTime(1),
  ;

  private static final KernelProfilingInfo[] ALL = values();

  private final int value;

  KernelProfilingInfo(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<KernelProfilingInfo> fromValue(int value) {
    int row = Grammar.kind(21).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<KernelProfilingInfo> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(21).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<KernelProfilingInfo> fromMask(int mask) {
    Set<KernelProfilingInfo> bits = EnumSet.noneOf(KernelProfilingInfo.class);
    for (KernelProfilingInfo bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.KernelProfilingInfo;
  }
}
