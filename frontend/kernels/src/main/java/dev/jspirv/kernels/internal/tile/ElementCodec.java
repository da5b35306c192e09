package dev.jspirv.kernels.internal.tile;

import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Subgroup;

/**
 * Turns values of a Java type into {@link Element}s and back, and moves those elements through
 * buffers and between lanes. Kernels see every buffer as ints, and read it in 16-byte vectors.
 *
 * @param <T> the Java type
 */
public interface ElementCodec<T> {
  /** The 32-bit words of an element: 1 or 2. */
  int words();

  Element encode(T value);

  T decode(Element bits);

  default Element load(int[] buffer, int index) {
    return Element.load(buffer, index, words());
  }

  default void store(int[] buffer, int index, Element value) {
    value.store(buffer, index, words());
  }

  /** Reads a vector that may reach past the end, where {@code padding} stands in. */
  default Int4 loadPadded(int[] buffer, int vector, Element padding) {
    int left = buffer.length - 4 * vector;
    int odd = words() == 2 ? padding.high() : padding.low();
    return new Int4(
        left > 0 ? buffer[4 * vector] : padding.low(),
        left > 1 ? buffer[4 * vector + 1] : odd,
        left > 2 ? buffer[4 * vector + 2] : padding.low(),
        left > 3 ? buffer[4 * vector + 3] : odd);
  }

  default Element shuffle(Element value, int lane) {
    return new Element(
        Subgroup.shuffle(value.low(), lane),
        words() == 2 ? Subgroup.shuffle(value.high(), lane) : 0);
  }

  default Element shuffleUp(Element value, int distance) {
    return new Element(
        Subgroup.shuffleUp(value.low(), distance),
        words() == 2 ? Subgroup.shuffleUp(value.high(), distance) : 0);
  }

  default Element shuffleXor(Element value, int mask) {
    return new Element(
        Subgroup.shuffleXor(value.low(), mask),
        words() == 2 ? Subgroup.shuffleXor(value.high(), mask) : 0);
  }

  /** Ints. */
  record IntCodec() implements ElementCodec<Integer> {
    @Override
    public int words() {
      return 1;
    }

    @Override
    public Element encode(Integer value) {
      return Element.of(value);
    }

    @Override
    public Integer decode(Element bits) {
      return bits.low();
    }
  }

  /** Longs, with the low word first. */
  record LongCodec() implements ElementCodec<Long> {
    @Override
    public int words() {
      return 2;
    }

    @Override
    public Element encode(Long value) {
      return new Element((int) (long) value, (int) (value >> 32));
    }

    @Override
    public Long decode(Element bits) {
      return (long) bits.high() << 32 | (bits.low() & 0xFFFFFFFFL);
    }
  }

  /** Doubles, as the longs of their raw bits. */
  record DoubleCodec() implements ElementCodec<Double> {
    @Override
    public int words() {
      return 2;
    }

    @Override
    public Element encode(Double value) {
      return new LongCodec().encode(Double.doubleToRawLongBits(value));
    }

    @Override
    public Double decode(Element bits) {
      return Double.longBitsToDouble(new LongCodec().decode(bits));
    }
  }

  /** Floats, as their raw bits. */
  record FloatCodec() implements ElementCodec<Float> {
    @Override
    public int words() {
      return 1;
    }

    @Override
    public Element encode(Float value) {
      return Element.of(Float.floatToRawIntBits(value));
    }

    @Override
    public Float decode(Element bits) {
      return Float.intBitsToFloat(bits.low());
    }
  }
}
