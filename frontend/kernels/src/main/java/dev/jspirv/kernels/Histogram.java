package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.histogram.HistogramPasses;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Sequence;

/** Counts how often each value occurs. The counts are replaced, not added to. */
public final class Histogram {
  private Histogram() {}

  /** Counts bytes, taken as unsigned, into 256 counts. */
  public static void ofBytes(DeviceBytes bytes, DeviceInts counts) {
    Preconditions.runOnce(bytes, sequence -> ofBytes(sequence, bytes, counts));
  }

  /** Records {@link #ofBytes(DeviceBytes, DeviceInts)}. */
  public static void ofBytes(Sequence sequence, DeviceBytes bytes, DeviceInts counts) {
    Preconditions.require(
        counts.length() == 256, "counts must have 256 elements, not " + counts.length());
    Preconditions.requireApart("bytes", bytes, "counts", counts);
    new HistogramPasses(Preconditions.passes(sequence, bytes, counts)).ofBytes(bytes, counts);
  }

  /**
   * Counts keys, with one bin for each element of {@code counts}. A key outside the bins makes the
   * run throw {@link IllegalArgumentException}, and leaves the counts undefined.
   */
  public static void ofKeys(DeviceInts keys, DeviceInts counts) {
    Preconditions.runOnce(keys, sequence -> ofKeys(sequence, keys, counts));
  }

  /** Records {@link #ofKeys(DeviceInts, DeviceInts)}. */
  public static void ofKeys(Sequence sequence, DeviceInts keys, DeviceInts counts) {
    Preconditions.require(counts.length() > 0, "counts must have at least 1 element");
    Preconditions.requireApart("keys", keys, "counts", counts);
    new HistogramPasses(Preconditions.passes(sequence, keys, counts)).ofKeys(keys, counts);
  }
}
