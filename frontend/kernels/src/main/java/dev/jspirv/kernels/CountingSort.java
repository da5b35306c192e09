package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.sort.SortPasses;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Sequence;

/**
 * A stable sort of keys from 0 to {@code bins - 1}, in one counting pass for each eight bits that
 * the bins need. The keys are left as they are. A key outside the bins makes the run throw {@link
 * IllegalArgumentException}, and leaves the output undefined.
 */
public final class CountingSort {
  private CountingSort() {}

  /** Writes the keys in ascending order. */
  public static void sort(DeviceInts keys, int bins, DeviceInts sorted) {
    Preconditions.runOnce(keys, sequence -> sort(sequence, keys, bins, sorted));
  }

  /** Records {@link #sort(DeviceInts, int, DeviceInts)}. */
  public static void sort(Sequence sequence, DeviceInts keys, int bins, DeviceInts sorted) {
    checked(sequence, keys, bins, "sorted", sorted).countingSort(keys, bins, sorted, false);
  }

  /** Writes the indices of the keys, so that {@code keys[order[i]]} ascends. */
  public static void order(DeviceInts keys, int bins, DeviceInts order) {
    Preconditions.runOnce(keys, sequence -> order(sequence, keys, bins, order));
  }

  /** Records {@link #order(DeviceInts, int, DeviceInts)}. */
  public static void order(Sequence sequence, DeviceInts keys, int bins, DeviceInts order) {
    checked(sequence, keys, bins, "order", order).countingSort(keys, bins, order, true);
  }

  private static SortPasses checked(
      Sequence sequence, DeviceInts keys, int bins, String name, DeviceInts output) {
    Preconditions.require(bins > 0, "bins must be at least 1, not " + bins);
    Preconditions.requireSameLength("keys", keys, name, output);
    Preconditions.requireApart("keys", keys, name, output);
    return new SortPasses(Preconditions.passes(sequence, keys, output));
  }
}
