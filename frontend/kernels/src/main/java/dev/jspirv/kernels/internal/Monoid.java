package dev.jspirv.kernels.internal;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Subgroup;
import java.io.Serializable;

/**
 * An associative operator on elements of one or two words, so that one kernel serves int, float and
 * long. An element is an {@code Int2} whose second word, if it has none, is a constant 0.
 *
 * @param words the 32-bit words of an element
 * @param identity what leaves any element unchanged
 * @param commutative whether the operands may change places
 * @param combiner the operator
 */
public record Monoid(int words, Int2 identity, boolean commutative, Combiner combiner) {
  /** The sum of ints. */
  public static final Monoid INT_SUM =
      new Monoid(1, Int2.all(0), true, (a, b) -> word(a.x() + b.x()));

  /** Combines an earlier element with a later one. */
  @FunctionalInterface
  public interface Combiner extends Serializable {
    /** Returns the result. */
    Int2 apply(Int2 earlier, Int2 later);
  }

  Int2 apply(Int2 earlier, Int2 later) {
    return combiner.apply(earlier, later);
  }

  /** Combines the elements of a 16-byte vector. */
  Int2 fold(Int4 vector) {
    if (words == 2) {
      return apply(vector.xy(), upper(vector));
    }
    return apply(
        apply(apply(word(vector.x()), word(vector.y())), word(vector.z())), word(vector.w()));
  }

  /** Scans the elements of a vector, starting from {@code before}. */
  Int4 scan(Int2 before, Int4 vector, boolean inclusive) {
    if (words == 2) {
      Int2 first = apply(before, vector.xy());
      return inclusive ? pair(first, apply(first, upper(vector))) : pair(before, first);
    }
    Int2 x = apply(before, word(vector.x()));
    Int2 y = apply(x, word(vector.y()));
    Int2 z = apply(y, word(vector.z()));
    return inclusive
        ? new Int4(x.x(), y.x(), z.x(), apply(z, word(vector.w())).x())
        : new Int4(before.x(), x.x(), y.x(), z.x());
  }

  /** Combines {@code before} with each element of a vector. */
  Int4 prepend(Int2 before, Int4 vector) {
    if (words == 2) {
      return pair(apply(before, vector.xy()), apply(before, upper(vector)));
    }
    return new Int4(
        apply(before, word(vector.x())).x(),
        apply(before, word(vector.y())).x(),
        apply(before, word(vector.z())).x(),
        apply(before, word(vector.w())).x());
  }

  /** Gives every lane the total of its subgroup, taken in ascending or descending order of lane. */
  Int2 reduceLanes(Int2 value, int lanes, boolean descending) {
    Int2 total = value;
    for (int bit = 0; bit < Integer.numberOfTrailingZeros(lanes); bit++) {
      Hints.unroll();
      int distance = 1 << bit;
      Int2 other =
          new Int2(
              Subgroup.shuffleXor(total.x(), distance),
              words == 2 ? Subgroup.shuffleXor(total.y(), distance) : 0);
      boolean earlier = commutative || ((Subgroup.lane() & distance) != 0) == descending;
      total = apply(earlier ? total : other, earlier ? other : total);
    }
    return total;
  }

  /** Scans a subgroup inclusively. The last lane associates just as {@link #reduceLanes} does. */
  Int2 scanLanes(Int2 value, int lanes) {
    Int2 total = value;
    for (int bit = 0; bit < Integer.numberOfTrailingZeros(lanes); bit++) {
      Hints.unroll();
      Int2 below = shuffleUp(total, 1 << bit);
      if (Subgroup.lane() >= 1 << bit) {
        total = apply(below, total);
      }
    }
    return total;
  }

  Int2 shuffleUp(Int2 value, int distance) {
    return new Int2(
        Subgroup.shuffleUp(value.x(), distance),
        words == 2 ? Subgroup.shuffleUp(value.y(), distance) : 0);
  }

  Int2 shuffle(Int2 value, int lane) {
    return new Int2(
        Subgroup.shuffle(value.x(), lane), words == 2 ? Subgroup.shuffle(value.y(), lane) : 0);
  }

  /** Reads a vector that may reach past the end, where the identity stands in. */
  Int4 loadPadded(int[] values, int vector) {
    int left = values.length - 4 * vector;

    int odd = words == 2 ? identity.y() : identity.x();
    return new Int4(
        left > 0 ? values[4 * vector] : identity.x(),
        left > 1 ? values[4 * vector + 1] : odd,
        left > 2 ? values[4 * vector + 2] : identity.x(),
        left > 3 ? values[4 * vector + 3] : odd);
  }

  private static Int2 word(int bits) {
    return new Int2(bits, 0);
  }

  private static Int2 upper(Int4 vector) {
    return new Int2(vector.z(), vector.w());
  }

  private static Int4 pair(Int2 lower, Int2 upper) {
    return new Int4(lower.x(), lower.y(), upper.x(), upper.y());
  }
}
