package dev.jspirv.frontend.internal.value;

import dev.jspirv.ir.Type;

/** The four types that bytecode computes with. */
public enum JavaKind {
  INT(Type.I32),
  LONG(Type.I64),
  FLOAT(Type.F32),
  DOUBLE(Type.F64);

  private final Type.Scalar type;

  JavaKind(Type.Scalar type) {
    this.type = type;
  }

  public static JavaKind of(org.objectweb.asm.Type primitive) {
    return switch (primitive.getSort()) {
      case org.objectweb.asm.Type.LONG -> LONG;
      case org.objectweb.asm.Type.FLOAT -> FLOAT;
      case org.objectweb.asm.Type.DOUBLE -> DOUBLE;
      default -> INT;
    };
  }

  public static JavaKind of(Number number) {
    return switch (number) {
      case Long unused -> LONG;
      case Float unused -> FLOAT;
      case Double unused -> DOUBLE;
      default -> INT;
    };
  }

  public Type.Scalar type() {
    return type;
  }

  public Type.Scalar unsigned() {
    return isWide() ? Type.U64 : Type.U32;
  }

  public boolean isInteger() {
    return this == INT || this == LONG;
  }

  public boolean isWide() {
    return this == LONG || this == DOUBLE;
  }

  public Range fullRange() {
    return this == INT ? Range.INT : Range.LONG;
  }

  public Number cast(long number) {
    return switch (this) {
      case INT -> (int) number;
      case LONG -> number;
      case FLOAT -> (float) number;
      case DOUBLE -> (double) number;
    };
  }
}
