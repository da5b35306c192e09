package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.select.Filter;
import dev.jspirv.kernels.internal.select.SelectPasses;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.ElementCodec;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Sequence;
import java.io.Serializable;
import java.util.Objects;

/**
 * Keeps the elements that a predicate accepts, in their order.
 *
 * <pre>{@code
 * int count = Select.where(values, selected, x -> x > 0);
 * }</pre>
 *
 * <p>They are written from the start of {@code selected}, which must be as long as {@code values};
 * the rest of it is left as it was. The predicate is compiled into the kernel, so it may do what a
 * kernel may. What it captures is fixed when it is first used. Keep such a lambda, so that it is
 * compiled only once.
 */
public final class Select {
  private Select() {}

  /** A lambda or method reference that tests an int. */
  @FunctionalInterface
  public interface OnInts extends Serializable {
    /** Whether to keep it. */
    boolean test(int value);
  }

  /** Selects ints, and returns how many. */
  public static int where(DeviceInts values, DeviceInts selected, OnInts predicate) {
    return Preconditions.runForInt(
        values, (sequence, count) -> where(sequence, values, selected, count, predicate));
  }

  /** Records a selection of ints, with their number into {@code count}, a buffer of one element. */
  public static void where(
      Sequence sequence,
      DeviceInts values,
      DeviceInts selected,
      DeviceInts count,
      OnInts predicate) {
    select(
        sequence,
        values,
        selected,
        count,
        new IntFilter(Objects.requireNonNull(predicate, "predicate")));
  }

  private record IntFilter(OnInts predicate) implements Filter {
    @Override
    public int words() {
      return 1;
    }

    @Override
    public boolean keeps(Element bits) {
      return predicate.test(new ElementCodec.IntCodec().decode(bits));
    }
  }

  /** A lambda or method reference that tests a long. */
  @FunctionalInterface
  public interface OnLongs extends Serializable {
    /** Whether to keep it. */
    boolean test(long value);
  }

  /** Selects longs, and returns how many. */
  public static int where(DeviceLongs values, DeviceLongs selected, OnLongs predicate) {
    return Preconditions.runForInt(
        values, (sequence, count) -> where(sequence, values, selected, count, predicate));
  }

  /**
   * Records a selection of longs, with their number into {@code count}, a buffer of one element.
   */
  public static void where(
      Sequence sequence,
      DeviceLongs values,
      DeviceLongs selected,
      DeviceInts count,
      OnLongs predicate) {
    select(
        sequence,
        values,
        selected,
        count,
        new LongFilter(Objects.requireNonNull(predicate, "predicate")));
  }

  private record LongFilter(OnLongs predicate) implements Filter {
    @Override
    public int words() {
      return 2;
    }

    @Override
    public boolean keeps(Element bits) {
      return predicate.test(new ElementCodec.LongCodec().decode(bits));
    }
  }

  /** A lambda or method reference that tests a float. */
  @FunctionalInterface
  public interface OnFloats extends Serializable {
    /** Whether to keep it. */
    boolean test(float value);
  }

  /** Selects floats, and returns how many. */
  public static int where(DeviceFloats values, DeviceFloats selected, OnFloats predicate) {
    return Preconditions.runForInt(
        values, (sequence, count) -> where(sequence, values, selected, count, predicate));
  }

  /**
   * Records a selection of floats, with their number into {@code count}, a buffer of one element.
   */
  public static void where(
      Sequence sequence,
      DeviceFloats values,
      DeviceFloats selected,
      DeviceInts count,
      OnFloats predicate) {
    select(
        sequence,
        values,
        selected,
        count,
        new FloatFilter(Objects.requireNonNull(predicate, "predicate")));
  }

  private record FloatFilter(OnFloats predicate) implements Filter {
    @Override
    public int words() {
      return 1;
    }

    @Override
    public boolean keeps(Element bits) {
      return predicate.test(new ElementCodec.FloatCodec().decode(bits));
    }
  }

  /** A lambda or method reference that tests a double. */
  @FunctionalInterface
  public interface OnDoubles extends Serializable {
    /** Whether to keep it. */
    boolean test(double value);
  }

  /** Selects doubles, and returns how many. */
  public static int where(DeviceDoubles values, DeviceDoubles selected, OnDoubles predicate) {
    return Preconditions.runForInt(
        values, (sequence, count) -> where(sequence, values, selected, count, predicate));
  }

  /**
   * Records a selection of doubles, with their number into {@code count}, a buffer of one element.
   */
  public static void where(
      Sequence sequence,
      DeviceDoubles values,
      DeviceDoubles selected,
      DeviceInts count,
      OnDoubles predicate) {
    select(
        sequence,
        values,
        selected,
        count,
        new DoubleFilter(Objects.requireNonNull(predicate, "predicate")));
  }

  private record DoubleFilter(OnDoubles predicate) implements Filter {
    @Override
    public int words() {
      return 2;
    }

    @Override
    public boolean keeps(Element bits) {
      return predicate.test(new ElementCodec.DoubleCodec().decode(bits));
    }
  }

  private static void select(
      Sequence sequence,
      DeviceBuffer<?> values,
      DeviceBuffer<?> selected,
      DeviceInts count,
      Filter filter) {
    Preconditions.requireRoom("selected", selected, values.length());
    Preconditions.requireOne("count", count);
    Preconditions.requireAllApart("values selected count", values, selected, count);
    new SelectPasses(Preconditions.passes(sequence, values, selected, count))
        .select(values.asInts(), selected.asInts(), count, filter);
  }
}
