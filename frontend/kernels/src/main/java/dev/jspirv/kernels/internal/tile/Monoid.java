package dev.jspirv.kernels.internal.tile;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Subgroup;
import java.io.Serializable;

/**
 * An associative operator with its identity, and its use on the elements of a 16-byte vector and on
 * the lanes of a subgroup. It is bound when compiling, so the operator is inlined.
 *
 * @param codec the type of the elements
 * @param identity what leaves any element unchanged
 * @param builtIn whether it is one of the library's own operators
 * @param operator the operator, on encoded elements
 */
public record Monoid(
    ElementCodec<?> codec, Element identity, boolean builtIn, Combine<Element> operator) {
  /** The sum of ints. */
  public static final Monoid INT_SUM = of(new ElementCodec.IntCodec(), 0, true, (a, b) -> a + b);

  /**
   * Combines an earlier value with a later one. The compiler finds a lambda's code by its
   * serialized form.
   */
  @FunctionalInterface
  public interface Combine<T> extends Serializable {
    T apply(T earlier, T later);
  }

  /** The monoid of an operator on Java values. */
  public static <T> Monoid of(
      ElementCodec<T> codec, T identity, boolean builtIn, Combine<T> operator) {
    return new Monoid(
        codec,
        codec.encode(identity),
        builtIn,
        (a, b) -> codec.encode(operator.apply(codec.decode(a), codec.decode(b))));
  }

  /** Whether the operands may change places. */
  public boolean commutative() {
    return builtIn;
  }

  public Element apply(Element earlier, Element later) {
    return operator.apply(earlier, later);
  }

  /** Reads a vector that may reach past the end, where the identity stands in. */
  public Int4 loadPadded(int[] values, int vector) {
    return codec.loadPadded(values, vector, identity);
  }

  /** Combines the elements of a vector. */
  public Element fold(Int4 vector) {
    if (codec.words() == 2) {
      return apply(lower(vector), upper(vector));
    }
    Element firstTwo = apply(Element.of(vector.x()), Element.of(vector.y()));
    return apply(apply(firstTwo, Element.of(vector.z())), Element.of(vector.w()));
  }

  /** Scans the elements of a vector, starting from {@code before}. */
  public Int4 scan(Element before, Int4 vector, boolean inclusive) {
    if (codec.words() == 2) {
      Element first = apply(before, lower(vector));
      return inclusive ? pair(first, apply(first, upper(vector))) : pair(before, first);
    }
    Element x = apply(before, Element.of(vector.x()));
    Element y = apply(x, Element.of(vector.y()));
    Element z = apply(y, Element.of(vector.z()));
    return inclusive
        ? new Int4(x.low(), y.low(), z.low(), apply(z, Element.of(vector.w())).low())
        : new Int4(before.low(), x.low(), y.low(), z.low());
  }

  /** Combines {@code before} with each element of a vector. */
  public Int4 prepend(Element before, Int4 vector) {
    if (codec.words() == 2) {
      return pair(apply(before, lower(vector)), apply(before, upper(vector)));
    }
    return new Int4(
        apply(before, Element.of(vector.x())).low(),
        apply(before, Element.of(vector.y())).low(),
        apply(before, Element.of(vector.z())).low(),
        apply(before, Element.of(vector.w())).low());
  }

  /** Gives every lane the total of its subgroup by a butterfly. */
  public Element reduceLanes(Element value, int lanes) {
    Element total = value;
    for (int bit = 0; bit < Integer.numberOfTrailingZeros(lanes); bit++) {
      Hints.unroll();
      int distance = 1 << bit;
      Element other = codec.shuffleXor(total, distance);
      boolean earlier = commutative() || (Subgroup.lane() & distance) == 0;
      total = apply(earlier ? total : other, earlier ? other : total);
    }
    return total;
  }

  /**
   * Combines the values of all lanes, from the last down to the first, and then {@code later},
   * which all lanes must agree on. No lane takes a branch that another does not, so it is safe
   * where lanes need not rejoin.
   */
  public Element prependLanes(Element value, int lanes, Element later) {
    if (builtIn) {
      // These operators compile to code without a branch.
      return apply(reduceLanes(value, lanes), later);
    }
    // Any other may branch, so every lane gives it the same operands.
    Element total = later;
    for (int lane = 0; lane < lanes; lane++) {
      Hints.unroll();
      total = apply(codec.shuffle(value, lane), total);
    }
    return total;
  }

  /**
   * Scans a subgroup inclusively (Hillis and Steele, 1986). The last lane groups its operands just
   * as {@link #reduceLanes} does, so the two round floats alike.
   */
  public Element scanLanes(Element value, int lanes) {
    Element total = value;
    for (int bit = 0; bit < Integer.numberOfTrailingZeros(lanes); bit++) {
      Hints.unroll();
      Element below = codec.shuffleUp(total, 1 << bit);
      if (Subgroup.lane() >= 1 << bit) {
        total = apply(below, total);
      }
    }
    return total;
  }

  private static Element lower(Int4 vector) {
    return new Element(vector.x(), vector.y());
  }

  private static Element upper(Int4 vector) {
    return new Element(vector.z(), vector.w());
  }

  private static Int4 pair(Element lower, Element upper) {
    return new Int4(lower.low(), lower.high(), upper.low(), upper.high());
  }
}
