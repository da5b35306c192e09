package dev.jspirv.kernel;

/** The atomic operations, with their meaning on the JVM. */
enum AtomicOp {
  LOAD,
  STORE,
  EXCHANGE,
  COMPARE_EXCHANGE,
  ADD,
  SUBTRACT,
  MIN,
  MAX,
  MIN_UNSIGNED,
  MAX_UNSIGNED,
  AND,
  OR,
  XOR;

  /** An int is passed sign-extended, which keeps both its signed and its unsigned order. */
  long next(long old, long value, long expected) {
    return switch (this) {
      case LOAD -> old;
      case STORE, EXCHANGE -> value;
      case COMPARE_EXCHANGE -> old == expected ? value : old;
      case ADD -> old + value;
      case SUBTRACT -> old - value;
      case MIN -> Math.min(old, value);
      case MAX -> Math.max(old, value);
      case MIN_UNSIGNED -> Long.compareUnsigned(old, value) <= 0 ? old : value;
      case MAX_UNSIGNED -> Long.compareUnsigned(old, value) >= 0 ? old : value;
      case AND -> old & value;
      case OR -> old | value;
      case XOR -> old ^ value;
    };
  }

  float next(float old, float value, float expected) {
    if (this != COMPARE_EXCHANGE) return this == LOAD ? old : (float) combine(old, value);
    return Float.floatToRawIntBits(old) == Float.floatToRawIntBits(expected) ? value : old;
  }

  double next(double old, double value, double expected) {
    if (this != COMPARE_EXCHANGE) return this == LOAD ? old : combine(old, value);
    return Double.doubleToRawLongBits(old) == Double.doubleToRawLongBits(expected) ? value : old;
  }

  /** A double is wide enough that rounding a sum of floats again is correct. */
  private double combine(double old, double value) {
    return switch (this) {
      case ADD -> old + value;
      case MIN -> Math.min(old, value);
      case MAX -> Math.max(old, value);
      default -> value;
    };
  }
}
