package dev.jspirv.cli.amber;

import dev.jspirv.cli.data.Scalars;
import dev.jspirv.spirv.reflect.DataType.Scalar;

/** AmberScript's numbers. */
final class Numbers {
  private Numbers() {}

  /** The bits of a number. Scripts write an integer of either sign for either kind of integer. */
  static long parse(String text, Scalar type) {
    if (type.kind() == Scalar.Kind.FLOAT) return Scalars.parse(text, type);
    Scalar.Kind kind = text.startsWith("-") ? Scalar.Kind.SIGNED : Scalar.Kind.UNSIGNED;
    return Scalars.parse(text.replaceFirst("\\.0*$", ""), new Scalar(kind, type.bits()));
  }

  /** The bits of {@code start + index * step}. */
  static long series(long start, long step, long index, Scalar type) {
    if (type.kind() != Scalar.Kind.FLOAT) return Scalars.truncate(start + step * index, type);
    double value = Scalars.toDouble(start, type) + Scalars.toDouble(step, type) * (double) index;
    return Scalars.fromDouble(value, type);
  }
}
