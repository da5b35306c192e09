package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Exchange;
import dev.jspirv.kernel.internal.Lane;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;

/** The operators by which a subgroup combines values, with their meaning on the JVM. */
enum SubgroupOp {
  ADD,
  MULTIPLY,
  MIN,
  MAX,
  AND,
  OR,
  XOR;

  /** Combines the values of the active lanes from {@code start} up to, and without, {@code end}. */
  int over(int start, int end, int value) {
    return (int)
        Lane.current()
            .exchange(value)
            .fold(start, end, identity(Integer.MIN_VALUE, Integer.MAX_VALUE), this::apply);
  }

  long over(int start, int end, long value) {
    return Lane.current()
        .exchange(value)
        .fold(start, end, identity(Long.MIN_VALUE, Long.MAX_VALUE), this::apply);
  }

  float over(int start, int end, float value) {
    return (float) over(start, end, value, exact -> (float) exact);
  }

  double over(int start, int end, double value) {
    return over(start, end, value, exact -> exact);
  }

  private double over(int start, int end, double value, DoubleUnaryOperator round) {
    LongBinaryOperator step =
        (a, b) -> {
          double x = Double.longBitsToDouble(a);
          double y = Double.longBitsToDouble(b);
          return Double.doubleToRawLongBits(round.applyAsDouble(this == ADD ? x + y : x * y));
        };
    Exchange lanes = Lane.current().exchange(Double.doubleToRawLongBits(value));
    return Double.longBitsToDouble(
        lanes.fold(start, end, Double.doubleToRawLongBits(this == ADD ? 0 : 1), step));
  }

  private long identity(long least, long greatest) {
    return switch (this) {
      case ADD, OR, XOR -> 0;
      case MULTIPLY -> 1;
      case MIN -> greatest;
      case MAX -> least;
      case AND -> -1;
    };
  }

  private long apply(long a, long b) {
    return switch (this) {
      case ADD -> a + b;
      case MULTIPLY -> a * b;
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
    };
  }
}
