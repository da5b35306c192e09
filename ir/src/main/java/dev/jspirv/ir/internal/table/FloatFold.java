package dev.jspirv.ir.internal.table;

import java.util.function.DoubleBinaryOperator;

/** What the table computes on float constants. */
enum FloatFold implements DoubleBinaryOperator {
  SUM,
  DIFFERENCE,
  PRODUCT,
  QUOTIENT,
  NEGATION,
  MAGNITUDE,
  FLOOR,
  CEILING;

  @Override
  public double applyAsDouble(double a, double b) {
    return switch (this) {
      case SUM -> a + b;
      case DIFFERENCE -> a - b;
      case PRODUCT -> a * b;
      case QUOTIENT -> a / b;
      case NEGATION -> -a;
      case MAGNITUDE -> Math.abs(a);
      case FLOOR -> Math.floor(a);
      case CEILING -> Math.ceil(a);
    };
  }
}
