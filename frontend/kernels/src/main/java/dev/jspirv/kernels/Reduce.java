package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.reduce.ReducePasses;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Sequence;

/**
 * Combines all elements of a buffer into one. An empty buffer gives the operator's identity. Floats
 * are added in a tree whose shape depends on the device and the length alone.
 */
public final class Reduce {
  private Reduce() {}

  /** Returns the sum. */
  public static int sum(DeviceInts values) {
    return of(values, Operator.INT_SUM);
  }

  /** Returns the least element. */
  public static int min(DeviceInts values) {
    return of(values, Operator.INT_MIN);
  }

  /** Returns the greatest element. */
  public static int max(DeviceInts values) {
    return of(values, Operator.INT_MAX);
  }

  /** Returns the elements combined in order. */
  public static int of(DeviceInts values, Operator<int[]> operator) {
    try (DeviceInts result = values.device().ints(1)) {
      Preconditions.runOnce(values, sequence -> of(sequence, values, result, operator));
      return result.read()[0];
    }
  }

  /** Returns the sum. */
  public static long sum(DeviceLongs values) {
    return of(values, Operator.LONG_SUM);
  }

  /** Returns the least element. */
  public static long min(DeviceLongs values) {
    return of(values, Operator.LONG_MIN);
  }

  /** Returns the greatest element. */
  public static long max(DeviceLongs values) {
    return of(values, Operator.LONG_MAX);
  }

  /** Returns the elements combined in order. */
  public static long of(DeviceLongs values, Operator<long[]> operator) {
    try (DeviceLongs result = values.device().longs(1)) {
      Preconditions.runOnce(values, sequence -> of(sequence, values, result, operator));
      return result.read()[0];
    }
  }

  /** Returns the sum. */
  public static float sum(DeviceFloats values) {
    return of(values, Operator.FLOAT_SUM);
  }

  /** Returns the least element. */
  public static float min(DeviceFloats values) {
    return of(values, Operator.FLOAT_MIN);
  }

  /** Returns the greatest element. */
  public static float max(DeviceFloats values) {
    return of(values, Operator.FLOAT_MAX);
  }

  /** Returns the elements combined in order. */
  public static float of(DeviceFloats values, Operator<float[]> operator) {
    try (DeviceFloats result = values.device().floats(1)) {
      Preconditions.runOnce(values, sequence -> of(sequence, values, result, operator));
      return result.read()[0];
    }
  }

  /** Records a reduction into {@code result}, a buffer of one element. */
  public static <A> void of(
      Sequence sequence, DeviceBuffer<A> values, DeviceBuffer<A> result, Operator<A> operator) {
    Preconditions.require(
        result.length() == 1, "result must have 1 element, not " + result.length());
    Preconditions.requireApart("values", values, "result", result);
    new ReducePasses(Preconditions.passes(sequence, values, result))
        .reduce(values.asInts(), result.asInts(), operator.monoid);
  }
}
