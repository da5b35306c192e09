package dev.jspirv.vulkan.checker.internal.arithmetic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A pure function of up to three scalars, applied to a run of lanes. The common ones have a loop of
 * their own, so that the JIT compiler can vectorize it.
 *
 * @param undefined a noun phrase for the result, in the lanes where it is undefined
 * @param definedness which bits undefined operands spoil; null if they spoil all
 */
public record LaneOperation(Body body, String undefined, @Nullable BitDefinedness definedness) {
  /**
   * Computes lanes {@code from} to {@code to}, and returns those whose result is undefined.
   * Inactive lanes among them may hold any 64 bits, so no operand may make it throw.
   */
  @FunctionalInterface
  public interface Body {
    long apply(long[] out, long[] a, long[] b, long[] c, int from, int to);
  }

  /** A function of three scalars. */
  @FunctionalInterface
  public interface Ternary {
    long apply(long a, long b, long c);
  }

  /** A condition on up to three scalars. */
  @FunctionalInterface
  public interface Condition {
    boolean holds(long a, long b, long c);
  }

  static LaneOperation of(Body body) {
    return new LaneOperation(body, "", null);
  }

  public static LaneOperation unary(LongUnaryOperator function) {
    return of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = function.applyAsLong(a[i]);
          return 0;
        });
  }

  public static LaneOperation binary(LongBinaryOperator function) {
    return of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = function.applyAsLong(a[i], b[i]);
          return 0;
        });
  }

  public static LaneOperation ternary(Ternary function) {
    return of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = function.apply(a[i], b[i], c[i]);
          return 0;
        });
  }

  /** This operation, with its result undefined wherever the operands meet a condition. */
  public LaneOperation undefinedIf(Condition condition, String what) {
    Body checked =
        (out, a, b, c, from, to) -> {
          long lanes = body.apply(out, a, b, c, from, to);
          for (int i = from; i < to; i++) {
            if (condition.holds(a[i], b[i], c[i])) lanes |= 1L << i;
          }
          return lanes;
        };
    return new LaneOperation(checked, what, definedness);
  }

  LaneOperation describedAs(String what) {
    return new LaneOperation(body, what, definedness);
  }

  /** This operation, with a rule for operands that are undefined in part. */
  public LaneOperation tracking(BitDefinedness rule) {
    return new LaneOperation(body, undefined, rule);
  }
}
