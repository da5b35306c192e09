package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.records.RecordMonoid;
import dev.jspirv.kernels.internal.records.RecordPasses;
import dev.jspirv.kernels.internal.reduce.ReducePasses;
import dev.jspirv.kernels.internal.runs.RunPasses;
import dev.jspirv.kernels.internal.select.SelectPasses;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.DeviceRecords;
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

  /** Returns the sum. */
  public static double sum(DeviceDoubles values) {
    return of(values, Operator.DOUBLE_SUM);
  }

  /** Returns the least element. */
  public static double min(DeviceDoubles values) {
    return of(values, Operator.DOUBLE_MIN);
  }

  /** Returns the greatest element. */
  public static double max(DeviceDoubles values) {
    return of(values, Operator.DOUBLE_MAX);
  }

  /** Returns the elements combined in order. */
  public static double of(DeviceDoubles values, Operator<double[]> operator) {
    try (DeviceDoubles result = values.device().doubles(1)) {
      Preconditions.runOnce(values, sequence -> of(sequence, values, result, operator));
      return result.read()[0];
    }
  }

  /** Returns the sum of a Java array, in one submission if it is small. */
  public static int sum(Device device, int[] values) {
    return JavaArrays.reduce(device, values, Operator.INT_SUM)[0];
  }

  /** Returns the sum of a Java array, in one submission if it is small. */
  public static long sum(Device device, long[] values) {
    return JavaArrays.reduce(device, values, Operator.LONG_SUM)[0];
  }

  /** Returns the sum of a Java array, in one submission if it is small. */
  public static float sum(Device device, float[] values) {
    return JavaArrays.reduce(device, values, Operator.FLOAT_SUM)[0];
  }

  /** Returns the sum of a Java array, in one submission if it is small. */
  public static double sum(Device device, double[] values) {
    return JavaArrays.reduce(device, values, Operator.DOUBLE_SUM)[0];
  }

  /** Returns the records combined in order. */
  public static <R extends Record> R of(DeviceRecords<R> values, Operator<R[]> operator) {
    try (DeviceInts words = values.device().ints(Math.ceilDiv(values.stride(), Integer.BYTES))) {
      @SuppressWarnings("unchecked") // It is the class of the buffer's own elements.
      Class<R> type = (Class<R>) values.read(0, 0).getClass().componentType();
      DeviceRecords<R> result = words.asBytes().slice(0, values.stride()).asRecords(type);
      Preconditions.runOnce(values, sequence -> of(sequence, values, result, operator));
      return result.get(0);
    }
  }

  /** Records a reduction into {@code result}, a buffer of one element. */
  public static <A> void of(
      Sequence sequence, DeviceBuffer<A> values, DeviceBuffer<A> result, Operator<A> operator) {
    Preconditions.requireOne("result", result);
    Preconditions.requireApart("values", values, "result", result);
    PassRecorder passes = Preconditions.passes(sequence, values, result);
    if (operator.monoid instanceof RecordMonoid<?> records) {
      new RecordPasses<>(passes, records)
          .reduce((DeviceRecords<?>) values, (DeviceRecords<?>) result);
    } else {
      Monoid monoid = operator.on(values, result);
      new ReducePasses(passes).reduce(values.asInts(), result.asInts(), monoid);
    }
  }

  /**
   * Reduces each run of equal adjacent keys, and returns the number of runs. Their keys and totals
   * are written from the start of {@code runKeys} and {@code results}, which must be as long as the
   * keys. Keys are ints or longs; sort them first to bring all equal ones together.
   */
  public static <K, A> int byKey(
      DeviceBuffer<K> keys,
      DeviceBuffer<A> values,
      DeviceBuffer<K> runKeys,
      DeviceBuffer<A> results,
      Operator<A> operator) {
    return Preconditions.runForInt(
        keys,
        (sequence, count) -> byKey(sequence, keys, values, runKeys, results, count, operator));
  }

  /**
   * Records a reduction by key, with the number of runs into {@code count}, a buffer of one
   * element.
   */
  public static <K, A> void byKey(
      Sequence sequence,
      DeviceBuffer<K> keys,
      DeviceBuffer<A> values,
      DeviceBuffer<K> runKeys,
      DeviceBuffer<A> results,
      DeviceInts count,
      Operator<A> operator) {
    Preconditions.require(
        keys instanceof DeviceInts || keys instanceof DeviceLongs,
        "keys must be ints or longs, unlike " + keys);
    Monoid monoid = operator.on(values, results);
    Preconditions.requireSameLength("keys", keys, "values", values);
    Preconditions.requireRoom("runKeys", runKeys, keys.length());
    Preconditions.requireRoom("results", results, keys.length());
    Preconditions.requireOne("count", count);
    Preconditions.requireAllApart("keys runKeys results count", keys, runKeys, results, count);
    Preconditions.requireAllApart("values runKeys results count", values, runKeys, results, count);
    new RunPasses(Preconditions.passes(sequence, keys, values, runKeys, results, count), monoid)
        .byKey(keys.asInts(), values.asInts(), runKeys.asInts(), results.asInts(), count);
  }

  /**
   * Gives result {@code i} the total of the values from {@code offsets[i]} to below {@code
   * offsets[i + 1]}. The offsets rise from 0 to the number of values, as in a CSR matrix; the run
   * throws {@link IllegalArgumentException} if they do not, and leaves the results undefined.
   */
  public static <A> void bySegment(
      DeviceBuffer<A> values, DeviceInts offsets, DeviceBuffer<A> results, Operator<A> operator) {
    Preconditions.runOnce(
        values, sequence -> bySegment(sequence, values, offsets, results, operator));
  }

  /** Records {@link #bySegment(DeviceBuffer, DeviceInts, DeviceBuffer, Operator)}. */
  public static <A> void bySegment(
      Sequence sequence,
      DeviceBuffer<A> values,
      DeviceInts offsets,
      DeviceBuffer<A> results,
      Operator<A> operator) {
    Monoid monoid = operator.on(values, results);
    Preconditions.require(
        offsets.length() == results.length() + 1,
        results.length()
            + " results need "
            + (results.length() + 1)
            + " offsets, not "
            + offsets.length());
    Preconditions.requireAllApart("values offsets results", values, offsets, results);
    new RunPasses(Preconditions.passes(sequence, values, offsets, results), monoid)
        .bySegment(offsets, values.asInts(), results.asInts());
  }

  /**
   * Returns the index of the first least element, or -1 if there is none. The elements are ints,
   * longs, floats or doubles, in the order of {@link RadixSort}: NaN is the greatest.
   */
  public static int argMin(DeviceBuffer<?> values) {
    return Preconditions.runForInt(values, (sequence, index) -> argMin(sequence, values, index));
  }

  /** Records {@link #argMin(DeviceBuffer)} into {@code index}, a buffer of one element. */
  public static void argMin(Sequence sequence, DeviceBuffer<?> values, DeviceInts index) {
    first(sequence, values, index, false);
  }

  /**
   * Returns the index of the first greatest element, or -1 if there is none. The elements are ints,
   * longs, floats or doubles, in the order of {@link RadixSort}: NaN is the greatest.
   */
  public static int argMax(DeviceBuffer<?> values) {
    return Preconditions.runForInt(values, (sequence, index) -> argMax(sequence, values, index));
  }

  /** Records {@link #argMax(DeviceBuffer)} into {@code index}, a buffer of one element. */
  public static void argMax(Sequence sequence, DeviceBuffer<?> values, DeviceInts index) {
    first(sequence, values, index, true);
  }

  private static void first(
      Sequence sequence, DeviceBuffer<?> values, DeviceInts index, boolean descending) {
    Ranking ranking = Preconditions.requireNumbers(values).inDirection(descending);
    Preconditions.requireOne("index", index);
    Preconditions.requireApart("values", values, "index", index);
    new SelectPasses(Preconditions.passes(sequence, values, index))
        .first(values.asInts(), index, ranking);
  }
}
