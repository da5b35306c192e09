package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.records.RecordMonoid;
import dev.jspirv.kernels.internal.records.RecordPasses;
import dev.jspirv.kernels.internal.scan.ScanPasses;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Sequence;

/**
 * Writes running totals. {@code results} has the length of {@code values}; it may be the same
 * buffer, which costs one more read. Sums of floats may round differently from run to run.
 */
public final class Scan {
  private Scan() {}

  /** Gives each result the sum of the values up to and including its own. */
  public static void inclusive(DeviceInts values, DeviceInts results) {
    inclusive(values, results, Operator.INT_SUM);
  }

  /** Gives each result the sum of the values up to and including its own. */
  public static void inclusive(DeviceLongs values, DeviceLongs results) {
    inclusive(values, results, Operator.LONG_SUM);
  }

  /** Gives each result the sum of the values up to and including its own. */
  public static void inclusive(DeviceFloats values, DeviceFloats results) {
    inclusive(values, results, Operator.FLOAT_SUM);
  }

  /** Gives each result the sum of the values up to and including its own. */
  public static void inclusive(DeviceDoubles values, DeviceDoubles results) {
    inclusive(values, results, Operator.DOUBLE_SUM);
  }

  /** Returns the inclusive scan of a Java array of primitives, in one submission if it is small. */
  public static <A> A inclusive(Device device, A values, Operator<A> operator) {
    return JavaArrays.scan(device, values, operator, true);
  }

  /** Gives each result the combination of the values up to and including its own. */
  public static <A> void inclusive(
      DeviceBuffer<A> values, DeviceBuffer<A> results, Operator<A> operator) {
    Preconditions.runOnce(values, sequence -> inclusive(sequence, values, results, operator));
  }

  /** Records an inclusive sum. */
  public static void inclusive(Sequence sequence, DeviceInts values, DeviceInts results) {
    inclusive(sequence, values, results, Operator.INT_SUM);
  }

  /** Records an inclusive scan. */
  public static <A> void inclusive(
      Sequence sequence, DeviceBuffer<A> values, DeviceBuffer<A> results, Operator<A> operator) {
    scan(sequence, values, results, operator, true);
  }

  /** Gives each result the sum of the values before its own. */
  public static void exclusive(DeviceInts values, DeviceInts results) {
    exclusive(values, results, Operator.INT_SUM);
  }

  /** Gives each result the sum of the values before its own. */
  public static void exclusive(DeviceLongs values, DeviceLongs results) {
    exclusive(values, results, Operator.LONG_SUM);
  }

  /** Gives each result the sum of the values before its own. */
  public static void exclusive(DeviceFloats values, DeviceFloats results) {
    exclusive(values, results, Operator.FLOAT_SUM);
  }

  /** Gives each result the sum of the values before its own. */
  public static void exclusive(DeviceDoubles values, DeviceDoubles results) {
    exclusive(values, results, Operator.DOUBLE_SUM);
  }

  /** Returns the exclusive scan of a Java array of primitives, in one submission if it is small. */
  public static <A> A exclusive(Device device, A values, Operator<A> operator) {
    return JavaArrays.scan(device, values, operator, false);
  }

  /** Gives each result the combination of the values before its own. */
  public static <A> void exclusive(
      DeviceBuffer<A> values, DeviceBuffer<A> results, Operator<A> operator) {
    Preconditions.runOnce(values, sequence -> exclusive(sequence, values, results, operator));
  }

  /** Records an exclusive sum. */
  public static void exclusive(Sequence sequence, DeviceInts values, DeviceInts results) {
    exclusive(sequence, values, results, Operator.INT_SUM);
  }

  /** Records an exclusive scan. */
  public static <A> void exclusive(
      Sequence sequence, DeviceBuffer<A> values, DeviceBuffer<A> results, Operator<A> operator) {
    scan(sequence, values, results, operator, false);
  }

  private static <A> void scan(
      Sequence sequence,
      DeviceBuffer<A> values,
      DeviceBuffer<A> results,
      Operator<A> operator,
      boolean inclusive) {
    Preconditions.requireSameLength("values", values, "results", results);
    Preconditions.require(
        !values.overlaps(results) || values.byteOffset() == results.byteOffset(),
        "values and results must be the same memory or share none");
    PassRecorder passes = Preconditions.passes(sequence, values, results);
    if (operator.monoid instanceof RecordMonoid<?> records) {
      new RecordPasses<>(passes, records)
          .scan((DeviceRecords<?>) values, (DeviceRecords<?>) results, inclusive);
    } else {
      Monoid monoid = operator.on(values, results);
      new ScanPasses(passes).scan(values.asInts(), results.asInts(), monoid, inclusive);
    }
  }
}
