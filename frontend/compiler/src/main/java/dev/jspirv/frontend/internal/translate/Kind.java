package dev.jspirv.frontend.internal.translate;

import dev.jspirv.ir.Type;

/** The four types that bytecode computes with. */
enum Kind {
  INT(Type.I32),
  LONG(Type.I64),
  FLOAT(Type.F32),
  DOUBLE(Type.F64);

  private final Type.Scalar type;

  Kind(Type.Scalar type) {
    this.type = type;
  }

  static Kind of(org.objectweb.asm.Type primitive) {
    return switch (primitive.getSort()) {
      case org.objectweb.asm.Type.LONG -> LONG;
      case org.objectweb.asm.Type.FLOAT -> FLOAT;
      case org.objectweb.asm.Type.DOUBLE -> DOUBLE;
      default -> INT;
    };
  }

  static Kind of(Number number) {
    return switch (number) {
      case Long unused -> LONG;
      case Float unused -> FLOAT;
      case Double unused -> DOUBLE;
      default -> INT;
    };
  }

  Type.Scalar type() {
    return type;
  }

  Type.Scalar unsigned() {
    return isWide() ? Type.U64 : Type.U32;
  }

  boolean isInteger() {
    return this == INT || this == LONG;
  }

  boolean isWide() {
    return this == LONG || this == DOUBLE;
  }

  Range fullRange() {
    return this == INT ? Range.INT : Range.LONG;
  }

  Number cast(long number) {
    return switch (this) {
      case INT -> (int) number;
      case LONG -> number;
      case FLOAT -> (float) number;
      case DOUBLE -> (double) number;
    };
  }
}
