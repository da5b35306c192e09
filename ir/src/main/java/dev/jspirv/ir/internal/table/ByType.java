package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;

/** One instruction for each kind of component. */
public record ByType<T>(T signed, T unsigned, T real, T bool) {
  static <T> ByType<T> always(T instruction) {
    return new ByType<>(instruction, instruction, instruction, instruction);
  }

  static <T> ByType<T> intOrFloat(T integer, T real) {
    return new ByType<>(integer, integer, real, integer);
  }

  static <T> ByType<T> intOrBool(T integer, T bool) {
    return new ByType<>(integer, integer, integer, bool);
  }

  static <T> ByType<T> bySign(T signed, T unsigned) {
    return new ByType<>(signed, unsigned, unsigned, unsigned);
  }

  static <T> ByType<T> bySignOrFloat(T signed, T unsigned, T real) {
    return new ByType<>(signed, unsigned, real, unsigned);
  }

  ByType<T> orBool(T instruction) {
    return new ByType<>(signed, unsigned, real, instruction);
  }

  /** The instruction for a scalar, or for a vector of it. Other types have just one. */
  public T pick(Type type) {
    if (!Types.isScalarOrVector(type) && !(type instanceof Type.CooperativeMatrix)) return real;
    Type.Scalar component = Types.component(type);
    if (component.isFloat()) return real;
    if (component == Type.BOOL) return bool;
    return component.isSigned() ? signed : unsigned;
  }
}
