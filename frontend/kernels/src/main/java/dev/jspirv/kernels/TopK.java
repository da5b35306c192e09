package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.select.SelectPasses;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Sequence;

/**
 * Finds the {@code k} greatest or least elements without sorting the rest. They are ints, longs,
 * floats or doubles, in the order of {@link RadixSort}.
 *
 * <p>They are written from the start of {@code top}, the most extreme first, and where each came
 * from to {@code indices}. Of equal elements the earlier comes first.
 */
public final class TopK {
  private TopK() {}

  /** Writes the {@code k} greatest elements. */
  public static <A> void largest(
      DeviceBuffer<A> values, int k, DeviceBuffer<A> top, DeviceInts indices) {
    Preconditions.runOnce(values, sequence -> largest(sequence, values, k, top, indices));
  }

  /** Records {@link #largest(DeviceBuffer, int, DeviceBuffer, DeviceInts)}. */
  public static <A> void largest(
      Sequence sequence, DeviceBuffer<A> values, int k, DeviceBuffer<A> top, DeviceInts indices) {
    top(sequence, values, k, top, indices, true);
  }

  /** Writes the {@code k} least elements. */
  public static <A> void smallest(
      DeviceBuffer<A> values, int k, DeviceBuffer<A> top, DeviceInts indices) {
    Preconditions.runOnce(values, sequence -> smallest(sequence, values, k, top, indices));
  }

  /** Records {@link #smallest(DeviceBuffer, int, DeviceBuffer, DeviceInts)}. */
  public static <A> void smallest(
      Sequence sequence, DeviceBuffer<A> values, int k, DeviceBuffer<A> top, DeviceInts indices) {
    top(sequence, values, k, top, indices, false);
  }

  private static void top(
      Sequence sequence,
      DeviceBuffer<?> values,
      int k,
      DeviceBuffer<?> top,
      DeviceInts indices,
      boolean descending) {
    Ranking ranking = Preconditions.requireNumbers(values).inDirection(descending);
    Preconditions.requireNumbers(top);
    Preconditions.require(
        k >= 0 && k <= values.length(),
        "k must be from 0 to the length " + values.length() + ", not " + k);
    Preconditions.requireRoom("top", top, k);
    Preconditions.requireRoom("indices", indices, k);
    Preconditions.requireAllApart("values top indices", values, top, indices);
    new SelectPasses(Preconditions.passes(sequence, values, top, indices))
        .top(values.asInts(), top.slice(0, k).asInts(), indices.slice(0, k), ranking);
  }
}
