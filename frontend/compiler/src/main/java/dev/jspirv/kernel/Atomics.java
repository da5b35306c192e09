package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.kernel.internal.Slot;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * Atomic operations on buffers and shared arrays. They are relaxed, and indivisible for everyone
 * who can see the array: the device for a buffer, the workgroup for a shared array.
 *
 * <pre>{@code
 * int rank = Atomics.add(counts, key, 1);
 * Atomics.intField(cells, i, Cell::mass).add(weight);
 * Atomics.intField(cells, i, cell -> cell.momentum().x()).add(push);
 * Atomics.at(flags, 0).ordered(Ordering.RELEASE).store(1);
 * }</pre>
 */
public final class Atomics {
  private Atomics() {}

  /**
   * Selects a float component of a record.
   *
   * @param <T> the record
   */
  @FunctionalInterface
  public interface FloatField<T> {
    /** Returns the component. */
    float applyAsFloat(T element);
  }

  /** Returns an element, for an operation with an {@link Ordering}. */
  @Intrinsic
  public static IntPlace at(int[] array, int index) {
    return new IntPlace(Slot.element(array, index));
  }

  /** Returns an int component of an element. {@code field} must do nothing but select it. */
  @Intrinsic
  public static <T extends Record> IntPlace intField(T[] array, int index, ToIntFunction<T> field) {
    return new IntPlace(Slot.field(array, index, int.class, field.getClass(), field::applyAsInt));
  }

  /** Reads an element. */
  public static int load(int[] array, int index) {
    return at(array, index).load();
  }

  /** Writes an element. */
  public static void store(int[] array, int index, int value) {
    at(array, index).store(value);
  }

  /** Writes {@code value} and returns the old value. */
  public static int exchange(int[] array, int index, int value) {
    return at(array, index).exchange(value);
  }

  /** Adds {@code value} and returns the old value. */
  public static int add(int[] array, int index, int value) {
    return at(array, index).add(value);
  }

  /** Subtracts {@code value} and returns the old value. */
  public static int subtract(int[] array, int index, int value) {
    return at(array, index).subtract(value);
  }

  /** Keeps the lesser value and returns the old value. */
  public static int min(int[] array, int index, int value) {
    return at(array, index).min(value);
  }

  /** Keeps the greater value and returns the old value. */
  public static int max(int[] array, int index, int value) {
    return at(array, index).max(value);
  }

  /** Keeps the lesser value, compared as unsigned, and returns the old value. */
  public static int minUnsigned(int[] array, int index, int value) {
    return at(array, index).minUnsigned(value);
  }

  /** Keeps the greater value, compared as unsigned, and returns the old value. */
  public static int maxUnsigned(int[] array, int index, int value) {
    return at(array, index).maxUnsigned(value);
  }

  /** Clears the bits that {@code value} lacks and returns the old value. */
  public static int and(int[] array, int index, int value) {
    return at(array, index).and(value);
  }

  /** Sets the bits of {@code value} and returns the old value. */
  public static int or(int[] array, int index, int value) {
    return at(array, index).or(value);
  }

  /** Flips the bits of {@code value} and returns the old value. */
  public static int xor(int[] array, int index, int value) {
    return at(array, index).xor(value);
  }

  /** Writes {@code value} if {@code expected} is there, and returns the old value. */
  public static int compareExchange(int[] array, int index, int expected, int value) {
    return at(array, index).compareExchange(expected, value);
  }

  /** Returns an element, for an operation with an {@link Ordering}. */
  @Intrinsic
  public static LongPlace at(long[] array, int index) {
    return new LongPlace(Slot.element(array, index));
  }

  /** Returns a long component of an element. {@code field} must do nothing but select it. */
  @Intrinsic
  public static <T extends Record> LongPlace longField(
      T[] array, int index, ToLongFunction<T> field) {
    return new LongPlace(
        Slot.field(array, index, long.class, field.getClass(), field::applyAsLong));
  }

  /** Reads an element. */
  public static long load(long[] array, int index) {
    return at(array, index).load();
  }

  /** Writes an element. */
  public static void store(long[] array, int index, long value) {
    at(array, index).store(value);
  }

  /** Writes {@code value} and returns the old value. */
  public static long exchange(long[] array, int index, long value) {
    return at(array, index).exchange(value);
  }

  /** Adds {@code value} and returns the old value. */
  public static long add(long[] array, int index, long value) {
    return at(array, index).add(value);
  }

  /** Subtracts {@code value} and returns the old value. */
  public static long subtract(long[] array, int index, long value) {
    return at(array, index).subtract(value);
  }

  /** Keeps the lesser value and returns the old value. */
  public static long min(long[] array, int index, long value) {
    return at(array, index).min(value);
  }

  /** Keeps the greater value and returns the old value. */
  public static long max(long[] array, int index, long value) {
    return at(array, index).max(value);
  }

  /** Keeps the lesser value, compared as unsigned, and returns the old value. */
  public static long minUnsigned(long[] array, int index, long value) {
    return at(array, index).minUnsigned(value);
  }

  /** Keeps the greater value, compared as unsigned, and returns the old value. */
  public static long maxUnsigned(long[] array, int index, long value) {
    return at(array, index).maxUnsigned(value);
  }

  /** Clears the bits that {@code value} lacks and returns the old value. */
  public static long and(long[] array, int index, long value) {
    return at(array, index).and(value);
  }

  /** Sets the bits of {@code value} and returns the old value. */
  public static long or(long[] array, int index, long value) {
    return at(array, index).or(value);
  }

  /** Flips the bits of {@code value} and returns the old value. */
  public static long xor(long[] array, int index, long value) {
    return at(array, index).xor(value);
  }

  /** Writes {@code value} if {@code expected} is there, and returns the old value. */
  public static long compareExchange(long[] array, int index, long expected, long value) {
    return at(array, index).compareExchange(expected, value);
  }

  /** Returns an element, for an operation with an {@link Ordering}. */
  @Intrinsic
  public static FloatPlace at(float[] array, int index) {
    return new FloatPlace(Slot.element(array, index));
  }

  /** Returns a float component of an element. {@code field} must do nothing but select it. */
  @Intrinsic
  public static <T extends Record> FloatPlace floatField(
      T[] array, int index, FloatField<T> field) {
    return new FloatPlace(
        Slot.field(array, index, float.class, field.getClass(), field::applyAsFloat));
  }

  /** Reads an element. */
  public static float load(float[] array, int index) {
    return at(array, index).load();
  }

  /** Writes an element. */
  public static void store(float[] array, int index, float value) {
    at(array, index).store(value);
  }

  /** Writes {@code value} and returns the old value. */
  public static float exchange(float[] array, int index, float value) {
    return at(array, index).exchange(value);
  }

  /** Adds {@code value} and returns the old value. */
  public static float add(float[] array, int index, float value) {
    return at(array, index).add(value);
  }

  /**
   * Keeps the lesser value, as {@link Math#min(float, float)} has it, and returns the old value.
   */
  public static float min(float[] array, int index, float value) {
    return at(array, index).min(value);
  }

  /**
   * Keeps the greater value, as {@link Math#max(float, float)} has it, and returns the old value.
   */
  public static float max(float[] array, int index, float value) {
    return at(array, index).max(value);
  }

  /**
   * Writes {@code value} if the very bits of {@code expected} are there, and returns the old value.
   */
  public static float compareExchange(float[] array, int index, float expected, float value) {
    return at(array, index).compareExchange(expected, value);
  }

  /** Returns an element, for an operation with an {@link Ordering}. */
  @Intrinsic
  public static DoublePlace at(double[] array, int index) {
    return new DoublePlace(Slot.element(array, index));
  }

  /** Returns a double component of an element. {@code field} must do nothing but select it. */
  @Intrinsic
  public static <T extends Record> DoublePlace doubleField(
      T[] array, int index, ToDoubleFunction<T> field) {
    return new DoublePlace(
        Slot.field(array, index, double.class, field.getClass(), field::applyAsDouble));
  }

  /** Reads an element. */
  public static double load(double[] array, int index) {
    return at(array, index).load();
  }

  /** Writes an element. */
  public static void store(double[] array, int index, double value) {
    at(array, index).store(value);
  }

  /** Writes {@code value} and returns the old value. */
  public static double exchange(double[] array, int index, double value) {
    return at(array, index).exchange(value);
  }

  /** Adds {@code value} and returns the old value. */
  public static double add(double[] array, int index, double value) {
    return at(array, index).add(value);
  }

  /**
   * Keeps the lesser value, as {@link Math#min(double, double)} has it, and returns the old value.
   */
  public static double min(double[] array, int index, double value) {
    return at(array, index).min(value);
  }

  /**
   * Keeps the greater value, as {@link Math#max(double, double)} has it, and returns the old value.
   */
  public static double max(double[] array, int index, double value) {
    return at(array, index).max(value);
  }

  /**
   * Writes {@code value} if the very bits of {@code expected} are there, and returns the old value.
   */
  public static double compareExchange(double[] array, int index, double expected, double value) {
    return at(array, index).compareExchange(expected, value);
  }

  /** Returns the int that a pointer points to. */
  @Intrinsic
  public static IntPlace intAt(DevicePointer<Integer> pointer) {
    return at((int[]) pointer.place().array(), pointer.place().index());
  }

  /** Returns the long that a pointer points to. */
  @Intrinsic
  public static LongPlace longAt(DevicePointer<Long> pointer) {
    return at((long[]) pointer.place().array(), pointer.place().index());
  }

  /** Returns the float that a pointer points to. */
  @Intrinsic
  public static FloatPlace floatAt(DevicePointer<Float> pointer) {
    return at((float[]) pointer.place().array(), pointer.place().index());
  }

  /** Returns the double that a pointer points to. */
  @Intrinsic
  public static DoublePlace doubleAt(DevicePointer<Double> pointer) {
    return at((double[]) pointer.place().array(), pointer.place().index());
  }

  /** Returns a texel of an image of the format R32I or R32UI. */
  @Intrinsic
  public static IntPlace texel(IntImage2D image, int x, int y) {
    return new IntPlace(image.slot(x, y));
  }

  /** Returns a texel of an image of the format R32I or R32UI. */
  @Intrinsic
  public static IntPlace texel(IntImage3D image, int x, int y, int z) {
    return texel(image.slice(z), x, y);
  }
}
