package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;
import org.jspecify.annotations.Nullable;

/** The typing rules of operations on a pointer to data. */
enum MemoryTyping implements Typing {
  LOADED,
  STORED,
  COUNTED,
  LOCATED,
  ATOMIC_INTEGER,
  ATOMIC_FLOAT,
  ATOMIC_NUMBER;

  @Override
  public @Nullable Type result(OperandTypes operands) {
    Type pointee = operands.type(0);
    if ((this == LOADED || this == STORED) && isTexel(operands)) {
      throw operands.expected("no texel (use imageRead, imageWrite or an atomic)", 0);
    }
    return switch (this) {
      case LOADED -> {
        if (!Types.isSized(pointee)) throw operands.expected("a pointer to data of fixed size", 0);
        yield pointee;
      }
      case STORED -> {
        operands.require(operands.label(), pointee, 1);
        yield null;
      }
      case LOCATED -> {
        if (operands.storage() == Storage.PHYSICAL) yield Type.U64;
        throw operands.expected("a PHYSICAL pointer", 0);
      }
      case COUNTED -> {
        if (operands.storage() == Storage.PHYSICAL) {
          throw operands.expected(
              "length",
              "an array that is bound, since an address has no length",
              operands.describe(0));
        }
        if (pointee instanceof Type.RuntimeArray) yield Type.U32;
        throw operands.expected("length", "a pointer to an array", operands.describe(0));
      }
      case ATOMIC_FLOAT -> {
        if (pointee == Type.F32 || pointee == Type.F64) yield atomic(operands, true);
        throw operands.expected("a pointer to an f32 or f64", 0);
      }
      case ATOMIC_INTEGER, ATOMIC_NUMBER -> atomic(operands, this == ATOMIC_NUMBER);
    };
  }

  private static @Nullable Type atomic(OperandTypes operands, boolean takesFloats) {
    if (operands.storage() != Storage.STORAGE_BUFFER
        && operands.storage() != Storage.WORKGROUP
        && operands.storage() != Storage.PHYSICAL
        && operands.storage() != Storage.ANY
        && !isTexel(operands)) {
      throw operands.expected("a STORAGE_BUFFER or WORKGROUP pointer, or a PHYSICAL one", 0);
    }
    if (!(operands.type(0) instanceof Type.Scalar scalar)
        || scalar.bits() < 32
        || !(scalar.isInteger() || (scalar.isFloat() && takesFloats))) {
      throw operands.expected(
          "a pointer to a 32-bit or 64-bit integer" + (takesFloats ? " or float" : ""), 0);
    }
    for (int i = 1; i < operands.count(); i++) {
      if (operands.type(i) != scalar) throw operands.expected(scalar, i);
    }
    return operands.operator().has(Effect.READS) ? scalar : null;
  }

  private static boolean isTexel(OperandTypes operands) {
    return operands.type(0) instanceof Type.Scalar
        && operands.storage() == Storage.UNIFORM_CONSTANT;
  }
}
