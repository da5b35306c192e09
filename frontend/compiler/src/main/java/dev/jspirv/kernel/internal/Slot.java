package dev.jspirv.kernel.internal;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A number in an array on the JVM, which can be replaced atomically. */
public final class Slot {
  private final Object array;
  private final Supplier<Number> read;
  private final Consumer<Number> write;

  private Slot(Object array, Supplier<Number> read, Consumer<Number> write) {
    this.array = array;
    this.read = read;
    this.write = write;
  }

  /** Returns an element. */
  public static Slot element(int[] array, int index) {
    return new Slot(array, () -> array[index], value -> array[index] = value.intValue());
  }

  /** Returns an element. */
  public static Slot element(long[] array, int index) {
    return new Slot(array, () -> array[index], value -> array[index] = value.longValue());
  }

  /** Returns an element. */
  public static Slot element(float[] array, int index) {
    return new Slot(array, () -> array[index], value -> array[index] = value.floatValue());
  }

  /** Returns an element. */
  public static Slot element(double[] array, int index) {
    return new Slot(array, () -> array[index], value -> array[index] = value.doubleValue());
  }

  /**
   * Returns the component that {@code accessor} selects. Records are immutable, so a write replaces
   * the element.
   *
   * @param site the class of the user's lambda, under which the component is remembered
   */
  public static <T extends Record> Slot field(
      T[] array, int index, Class<?> type, Class<?> site, Function<T, Number> accessor) {
    return new Slot(
        array,
        () -> accessor.apply(array[index]),
        value -> {
          T element = array[index];
          array[index] = FieldPath.selectedBy(site, accessor, element, type).with(element, value);
        });
  }

  /** Replaces the number, and returns the old one. */
  public Number update(UnaryOperator<Number> change) {
    Number old;
    synchronized (array) {
      old = read.get();
      write.accept(change.apply(old));
    }
    Lane lane = Lane.CURRENT.get();
    if (lane != null) {
      lane.poll();
    }
    return old;
  }
}
