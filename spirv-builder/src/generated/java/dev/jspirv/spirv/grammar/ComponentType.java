// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind ComponentType. */
public enum ComponentType implements Enumerant {
  /** {@code Float16NV}. */
  Float16NV(0),
  /** {@code Float32NV}. */
  Float32NV(1),
  /** {@code Float64NV}. */
  Float64NV(2),
  /** {@code SignedInt8NV}. */
  SignedInt8NV(3),
  /** {@code SignedInt16NV}. */
  SignedInt16NV(4),
  /** {@code SignedInt32NV}. */
  SignedInt32NV(5),
  /** {@code SignedInt64NV}. */
  SignedInt64NV(6),
  /** {@code UnsignedInt8NV}. */
  UnsignedInt8NV(7),
  /** {@code UnsignedInt16NV}. */
  UnsignedInt16NV(8),
  /** {@code UnsignedInt32NV}. */
  UnsignedInt32NV(9),
  /** {@code UnsignedInt64NV}. */
  UnsignedInt64NV(10),
  /** {@code SignedInt8PackedNV}. */
  SignedInt8PackedNV(1000491000),
  /** {@code UnsignedInt8PackedNV}. */
  UnsignedInt8PackedNV(1000491001),
  /** {@code FloatE4M3NV}. */
  FloatE4M3NV(1000491002),
  /** {@code FloatE5M2NV}. */
  FloatE5M2NV(1000491003),
  ;

  private static final ComponentType[] ALL = values();

  private final int value;

  ComponentType(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ComponentType> fromValue(int value) {
    int row = Grammar.kind(69).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ComponentType> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(69).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.ComponentType;
  }
}
