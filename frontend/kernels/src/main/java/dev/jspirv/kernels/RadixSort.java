package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.sort.SortPasses;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Sequence;
import java.util.Optional;

/**
 * A stable sort in place, into ascending order. Values, where given, move with their keys; they are
 * any elements of 4 or 8 bytes. Scratch memory is a copy of the keys and values, and a table of
 * counts.
 */
public final class RadixSort {
  private RadixSort() {}

  /** Sorts ints. */
  public static void sort(DeviceInts keys) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys));
  }

  /** Records {@link #sort(DeviceInts)}. */
  public static void sort(Sequence sequence, DeviceInts keys) {
    keys(sequence, keys, KeyOrder.SIGNED);
  }

  /** Sorts ints, with their values. */
  public static void sort(DeviceInts keys, DeviceBuffer<?> values) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys, values));
  }

  /** Records {@link #sort(DeviceInts, DeviceBuffer)}. */
  public static void sort(Sequence sequence, DeviceInts keys, DeviceBuffer<?> values) {
    pairs(sequence, keys, values, KeyOrder.SIGNED);
  }

  /** Sorts ints taken as unsigned. */
  public static void sortUnsigned(DeviceInts keys) {
    Preconditions.runOnce(keys, sequence -> sortUnsigned(sequence, keys));
  }

  /** Records {@link #sortUnsigned(DeviceInts)}. */
  public static void sortUnsigned(Sequence sequence, DeviceInts keys) {
    keys(sequence, keys, KeyOrder.UNSIGNED);
  }

  /** Sorts ints taken as unsigned, with their values. */
  public static void sortUnsigned(DeviceInts keys, DeviceBuffer<?> values) {
    Preconditions.runOnce(keys, sequence -> sortUnsigned(sequence, keys, values));
  }

  /** Records {@link #sortUnsigned(DeviceInts, DeviceBuffer)}. */
  public static void sortUnsigned(Sequence sequence, DeviceInts keys, DeviceBuffer<?> values) {
    pairs(sequence, keys, values, KeyOrder.UNSIGNED);
  }

  /** Sorts longs. */
  public static void sort(DeviceLongs keys) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys));
  }

  /** Records {@link #sort(DeviceLongs)}. */
  public static void sort(Sequence sequence, DeviceLongs keys) {
    keys(sequence, keys, KeyOrder.SIGNED);
  }

  /** Sorts longs, with their values. */
  public static void sort(DeviceLongs keys, DeviceBuffer<?> values) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys, values));
  }

  /** Records {@link #sort(DeviceLongs, DeviceBuffer)}. */
  public static void sort(Sequence sequence, DeviceLongs keys, DeviceBuffer<?> values) {
    pairs(sequence, keys, values, KeyOrder.SIGNED);
  }

  /** Sorts longs taken as unsigned. */
  public static void sortUnsigned(DeviceLongs keys) {
    Preconditions.runOnce(keys, sequence -> sortUnsigned(sequence, keys));
  }

  /** Records {@link #sortUnsigned(DeviceLongs)}. */
  public static void sortUnsigned(Sequence sequence, DeviceLongs keys) {
    keys(sequence, keys, KeyOrder.UNSIGNED);
  }

  /** Sorts longs taken as unsigned, with their values. */
  public static void sortUnsigned(DeviceLongs keys, DeviceBuffer<?> values) {
    Preconditions.runOnce(keys, sequence -> sortUnsigned(sequence, keys, values));
  }

  /** Records {@link #sortUnsigned(DeviceLongs, DeviceBuffer)}. */
  public static void sortUnsigned(Sequence sequence, DeviceLongs keys, DeviceBuffer<?> values) {
    pairs(sequence, keys, values, KeyOrder.UNSIGNED);
  }

  /** Sorts floats as {@link Float#compare} orders them. */
  public static void sort(DeviceFloats keys) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys));
  }

  /** Records {@link #sort(DeviceFloats)}. */
  public static void sort(Sequence sequence, DeviceFloats keys) {
    keys(sequence, keys, KeyOrder.FLOAT);
  }

  /** Sorts floats as {@link Float#compare} orders them, with their values. */
  public static void sort(DeviceFloats keys, DeviceBuffer<?> values) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys, values));
  }

  /** Records {@link #sort(DeviceFloats, DeviceBuffer)}. */
  public static void sort(Sequence sequence, DeviceFloats keys, DeviceBuffer<?> values) {
    pairs(sequence, keys, values, KeyOrder.FLOAT);
  }

  /** Sorts doubles as {@link Double#compare} orders them. */
  public static void sort(DeviceDoubles keys) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys));
  }

  /** Records {@link #sort(DeviceDoubles)}. */
  public static void sort(Sequence sequence, DeviceDoubles keys) {
    keys(sequence, keys, KeyOrder.FLOAT);
  }

  /** Sorts doubles as {@link Double#compare} orders them, with their values. */
  public static void sort(DeviceDoubles keys, DeviceBuffer<?> values) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys, values));
  }

  /** Records {@link #sort(DeviceDoubles, DeviceBuffer)}. */
  public static void sort(Sequence sequence, DeviceDoubles keys, DeviceBuffer<?> values) {
    pairs(sequence, keys, values, KeyOrder.FLOAT);
  }

  private static void keys(Sequence sequence, DeviceBuffer<?> keys, KeyOrder order) {
    new SortPasses(Preconditions.passes(sequence, keys))
        .sort(keys, Optional.empty(), order, bitsOf(keys));
  }

  private static void pairs(
      Sequence sequence, DeviceBuffer<?> keys, DeviceBuffer<?> values, KeyOrder order) {
    Preconditions.requireSameLength("keys", keys, "values", values);
    Preconditions.require(
        values.byteSize() == 4 * values.length() || values.byteSize() == 8 * values.length(),
        "values must be 4 or 8 bytes each, unlike those of "
            + values
            + "; sort their indices instead");
    Preconditions.requireApart("keys", keys, "values", values);
    new SortPasses(Preconditions.passes(sequence, keys, values))
        .sort(keys, Optional.of(values), order, bitsOf(keys));
  }

  private static int bitsOf(DeviceBuffer<?> keys) {
    return Integer.SIZE * Preconditions.requireNumbers(keys).words();
  }
}
