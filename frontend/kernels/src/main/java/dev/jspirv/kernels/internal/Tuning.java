package dev.jspirv.kernels.internal;

import dev.jspirv.vulkan.DeviceInfo;

/**
 * The sizes that suit a device. They change speed, never results, but for the rounding of floats.
 *
 * @param reduce a reduction's tile, in vectors
 * @param scan a scan's tile, in vectors
 * @param patience how often a scan looks at an unknown tile before it reduces that tile itself
 * @param histogram what a histogram's workgroup reads at a time, in vectors
 * @param histogramCopies the histograms of bytes in shared memory, a power of two
 * @param histogramGroups the most workgroups of a histogram
 * @param sort a sort's tile, in keys; its items are a multiple of 4
 * @param blur a blur's band, whose items are its rows: a power of two that divides the threads
 * @param blurBands the bands that one workgroup blurs
 */
public record Tuning(
    Shape reduce,
    Shape scan,
    int patience,
    Shape histogram,
    int histogramCopies,
    int histogramGroups,
    Shape sort,
    Shape blur,
    int blurBands) {
  private static final int LARGE_THREADS = 512;
  private static final int LARGE_SHARED_BYTES = 48 << 10;

  /** Chooses by the device's kind and limits. */
  public static Tuning of(DeviceInfo device) {
    int lanes = device.subgroupSize();
    boolean large =
        device.kind() != DeviceInfo.Kind.CPU
            && device.kind() != DeviceInfo.Kind.CHECKER
            && lanes >= 32
            && device.limits().maxWorkgroupInvocations() >= LARGE_THREADS
            && device.limits().maxSharedBytes() >= LARGE_SHARED_BYTES;
    return large ? large(lanes) : small(lanes, device.kind() == DeviceInfo.Kind.CHECKER ? 2 : 64);
  }

  /** For a GPU with 48 KB of shared memory and subgroups of 32 or more. */
  public static Tuning large(int lanes) {
    return new Tuning(
        shape(lanes, 512, 8),
        shape(lanes, 256, 8),
        256,
        shape(lanes, 512, 4),
        32,
        1024,
        shape(lanes, 384, 12),
        shape(lanes, 320, 8),
        4);
  }

  /** Within the least that Vulkan allows: 128 invocations and 16 KB of shared memory. */
  public static Tuning small(int lanes, int patience) {
    int threads = Math.min(128, 8 * lanes);
    return new Tuning(
        shape(lanes, threads, 8),
        shape(lanes, threads, 4),
        patience,
        shape(lanes, threads, 4),
        4,
        256,
        shape(lanes, threads, 16),
        shape(lanes, 128, 8),
        8);
  }

  private static Shape shape(int lanes, int threads, int items) {
    return new Shape(lanes, threads / lanes, items);
  }
}
