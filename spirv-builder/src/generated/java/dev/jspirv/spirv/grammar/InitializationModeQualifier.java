// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind InitializationModeQualifier. */
public enum InitializationModeQualifier implements Enumerant {
  /** {@code InitOnDeviceReprogramALTERA}. Capability: GlobalVariableFPGADecorationsALTERA. */
  InitOnDeviceReprogramALTERA(0),
  /** {@code InitOnDeviceResetALTERA}. Capability: GlobalVariableFPGADecorationsALTERA. */
  InitOnDeviceResetALTERA(1),
  ;

  private static final InitializationModeQualifier[] ALL = values();

  private final int value;

  InitializationModeQualifier(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<InitializationModeQualifier> fromValue(int value) {
    int row = Grammar.kind(62).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<InitializationModeQualifier> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(62).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.InitializationModeQualifier;
  }
}
