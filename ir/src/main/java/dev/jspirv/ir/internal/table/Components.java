package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;

/** A class of scalar types, which an operation takes alone or in vectors. */
enum Components {
  NUMBERS("integers or floats"),
  SIGNED("signed integers or floats"),
  BITS("integers or bools"),
  WIDE("32-bit or 64-bit integers"),
  WORDS("32-bit integers"),
  FLOATS("floats"),
  NARROW_FLOATS("f16 or f32, all"),
  ANYTHING("scalars or vectors");

  private final String description;

  Components(String description) {
    this.description = description;
  }

  boolean contains(Type.Scalar scalar) {
    return switch (this) {
      case NUMBERS -> scalar != Type.BOOL;
      case SIGNED -> scalar.isSigned() || scalar.isFloat();
      case BITS -> !scalar.isFloat();
      case WIDE -> scalar.isInteger() && scalar.bits() >= 32;
      case WORDS -> Types.isInteger32(scalar);
      case FLOATS -> scalar.isFloat();
      case NARROW_FLOATS -> scalar == Type.F16 || scalar == Type.F32;
      case ANYTHING -> true;
    };
  }

  /** The one type of all the operands, which must be of this class. */
  Type ofAll(OperandTypes operands) {
    return ofFirst(operands.count(), operands);
  }

  Type ofFirst(int count, OperandTypes operands) {
    Type first = operands.type(0);
    boolean fits = Types.isScalarOrVector(first) && contains(Types.component(first));
    for (int i = 1; i < count; i++) fits &= first.equals(operands.type(i));
    if (fits) return first;
    boolean alwaysOneOperand = this == SIGNED || this == WORDS;
    throw operands.expected(alwaysOneOperand ? description : description + " of one type");
  }

  @Override
  public String toString() {
    return description;
  }
}
