package dev.jspirv.vulkan.checker.internal.arithmetic;

import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.function.LongUnaryOperator;

/**
 * Which bits of an operation's result are undefined, given those of its operands. The rules are
 * Memcheck's (Seward and Nethercote, "Using Valgrind to detect undefined value errors with
 * bit-precision", 2005). They let a program fill a word piece by piece.
 */
@FunctionalInterface
public interface BitDefinedness {
  /**
   * The undefined bits of the result of operands {@code a}, {@code b} and {@code c}, whose own are
   * {@code ua}, {@code ub} and {@code uc}. In each, -1 stands for all the bits of any width.
   */
  long undefinedBits(long a, long b, long c, long ua, long ub, long uc);

  /** A defined 0 decides a bit, whatever the other operand holds. */
  static BitDefinedness and() {
    return (a, b, c, ua, ub, uc) -> (ua & ub) | (ua & b) | (a & ub);
  }

  /** A defined 1 decides a bit. */
  static BitDefinedness or(int bits) {
    long mask = LaneMasks.below(bits);
    return (a, b, c, ua, ub, uc) -> ((ua & ub) | (ua & ~b) | (~a & ub)) & mask;
  }

  static BitDefinedness xor() {
    return (a, b, c, ua, ub, uc) -> ua | ub;
  }

  /** A carry or a borrow can reach every higher bit. */
  static BitDefinedness sum(int bits) {
    long mask = LaneMasks.below(bits);
    return (a, b, c, ua, ub, uc) -> andAbove(ua | ub) & mask;
  }

  /** As a sum, but a defined factor's trailing zeros shift the other factor up. */
  static BitDefinedness product(int bits) {
    long mask = LaneMasks.below(bits);
    return (a, b, c, ua, ub, uc) ->
        andAbove(
                ub == 0 ? ua * Long.lowestOneBit(b) : ua == 0 ? ub * Long.lowestOneBit(a) : ua | ub)
            & mask;
  }

  /**
   * For an operation that only moves the bits of its first operand, which has {@code bits} bits:
   * the undefined ones move in the same way, provided that the other operands are defined.
   */
  static BitDefinedness moving(int bits, LaneOperation.Ternary move) {
    long mask = LaneMasks.below(bits);
    return (a, b, c, ua, ub, uc) -> (ub | uc) != 0 ? -1 : move.apply(ua & mask, b, c);
  }

  /** The same for an operation of one operand. */
  static BitDefinedness moving(int bits, LongUnaryOperator move) {
    long mask = LaneMasks.below(bits);
    return (a, b, c, ua, ub, uc) -> move.applyAsLong(ua & mask);
  }

  private static long andAbove(long bits) {
    return bits | -bits;
  }
}
