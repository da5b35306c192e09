package dev.jspirv.cli.amber;

import dev.jspirv.cli.data.ScalarValues;
import dev.jspirv.spirv.reflect.DataType.Scalar;

/** AmberScript's numbers. */
final class AmberNumbers {
  private AmberNumbers() {}

  /** The bits of a number. Scripts write an integer of either sign for either kind of integer. */
  static long parse(String text, Scalar type) {
    if (type.kind() == Scalar.Kind.FLOAT) return ScalarValues.parse(text, type);
    Scalar.Kind kind = text.startsWith("-") ? Scalar.Kind.SIGNED : Scalar.Kind.UNSIGNED;
    return ScalarValues.parse(text.replaceFirst("\\.0*$", ""), new Scalar(kind, type.bits()));
  }

  /** The bits of {@code start + index * step}. */
  static long series(long start, long step, long index, Scalar type) {
    if (type.kind() != Scalar.Kind.FLOAT) return ScalarValues.truncate(start + step * index, type);
    double value =
        ScalarValues.toDouble(start, type) + ScalarValues.toDouble(step, type) * (double) index;
    return ScalarValues.fromDouble(value, type);
  }
}
