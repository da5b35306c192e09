package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.sort.KeyOrder;
import dev.jspirv.kernels.internal.sort.SortPasses;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Sequence;
import java.util.Optional;

/**
 * A stable sort in place, into ascending order. Values, where given, move with their keys; they are
 * any 4-byte elements. Scratch memory is a copy of the keys and values, and a table of counts.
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

  /** Sorts floats as {@link Float#compare} orders them. */
  public static void sort(DeviceFloats keys) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys));
  }

  /** Records {@link #sort(DeviceFloats)}. */
  public static void sort(Sequence sequence, DeviceFloats keys) {
    keys(sequence, keys.asInts(), KeyOrder.FLOAT);
  }

  /** Sorts floats as {@link Float#compare} orders them, with their values. */
  public static void sort(DeviceFloats keys, DeviceBuffer<?> values) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys, values));
  }

  /** Records {@link #sort(DeviceFloats, DeviceBuffer)}. */
  public static void sort(Sequence sequence, DeviceFloats keys, DeviceBuffer<?> values) {
    pairs(sequence, keys.asInts(), values, KeyOrder.FLOAT);
  }

  private static void keys(Sequence sequence, DeviceInts keys, KeyOrder order) {
    new SortPasses(Preconditions.passes(sequence, keys))
        .sort(keys, Optional.empty(), order, Integer.SIZE);
  }

  private static void pairs(
      Sequence sequence, DeviceInts keys, DeviceBuffer<?> values, KeyOrder order) {
    Preconditions.requireSameLength("keys", keys, "values", values);
    Preconditions.require(
        values.byteSize() == keys.byteSize(),
        "values must be 4 bytes each, unlike those of " + values + "; sort their indices instead");
    Preconditions.requireApart("keys", keys, "values", values);
    new SortPasses(Preconditions.passes(sequence, keys, values))
        .sort(keys, Optional.of(values.asInts()), order, Integer.SIZE);
  }
}
