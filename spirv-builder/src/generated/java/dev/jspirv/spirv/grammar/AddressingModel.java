// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind AddressingModel. */
public enum AddressingModel implements Enumerant {
  /** {@code Logical}. */
  Logical(0),
  /** {@code Physical32}. Capability: Addresses. */
  Physical32(1),
  /** {@code Physical64}. Capability: Addresses. */
  Physical64(2),
  /** {@code PhysicalStorageBuffer64}. Capability: PhysicalStorageBufferAddresses. Core since SPIR-V 1.5. Extension: SPV_EXT_physical_storage_buffer or SPV_KHR_physical_storage_buffer. */
  PhysicalStorageBuffer64(5348),
  ;

  private static final AddressingModel[] ALL = values();

  private final int value;

  AddressingModel(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<AddressingModel> fromValue(int value) {
    int row = Grammar.kind(27).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<AddressingModel> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(27).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.AddressingModel;
  }
}
