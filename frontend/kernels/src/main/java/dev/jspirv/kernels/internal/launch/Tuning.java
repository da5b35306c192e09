package dev.jspirv.kernels.internal.launch;

import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceInfo;
import java.util.List;

/**
 * The sizes that suit a device. They change speed, never results, but for the rounding of floats.
 *
 * @param reduce a reduction's tile, in vectors
 * @param scan a scan's tile, in vectors
 * @param select a selection's tile, in runs of four 4-byte elements, at most eight to a lane
 * @param runs the tile of a reduction by key, likewise
 * @param patience how often a scan looks at an unknown tile before it reduces that tile itself
 * @param histogram the histograms' sizes
 * @param sort the sorts' sizes
 * @param blurs the one-pass blurs, by ascending radius
 */
public record Tuning(
    TileShape reduce,
    TileShape scan,
    TileShape select,
    TileShape runs,
    int patience,
    Counting histogram,
    Sorting sort,
    List<Blurring> blurs) {
  private static final int LARGE_THREADS = 1024;
  private static final int LARGE_SHARED_BYTES = 48 << 10;

  /**
   * The sizes of a histogram.
   *
   * @param shape what a workgroup reads at a time, in vectors
   * @param copies the histograms of bytes in shared memory, a power of two
   * @param groups the most workgroups
   */
  public record Counting(TileShape shape, int copies, int groups) {}

  /**
   * The sizes of a sort.
   *
   * @param shape the tile, in keys; its items are a multiple of 4
   * @param wide the same where keys or values have 8 bytes
   * @param batchFrom the least number of tiles at which one workgroup counts several
   */
  public record Sorting(TileShape shape, TileShape wide, int batchFrom) {}

  /**
   * The sizes of a blur.
   *
   * @param maxRadius the greatest radius that they serve, at most 128
   * @param shape the band, whose items are its rows: a power of two from 4 that divides the threads
   * @param bands the bands that one workgroup blurs
   * @param vectors whether to write four pixels at a time, where the width allows
   */
  public record Blurring(int maxRadius, TileShape shape, int bands, boolean vectors) {}

  /** Chooses by the device's kind and limits. */
  public static Tuning of(DeviceInfo device) {
    int lanes = device.subgroupSize();
    boolean large =
        device.kind() != DeviceInfo.Kind.CPU
            && device.kind() != DeviceInfo.Kind.CHECKER
            && (lanes == 32 || lanes == 64)
            && device.limits().maxWorkgroupInvocations() >= LARGE_THREADS
            && device.limits().maxWorkgroupMemoryBytes() >= LARGE_SHARED_BYTES;
    return large ? large(lanes) : small(lanes, device.kind() == DeviceInfo.Kind.CHECKER ? 2 : 64);
  }

  /** For a GPU with 48 KB of shared memory and subgroups of 32 or 64; measured on an H200. */
  public static Tuning large(int lanes) {
    return new Tuning(
        shape(lanes, 512, 8),
        shape(lanes, 256, 8),
        shape(lanes, 256, 8),
        shape(lanes, 256, 2),
        256,
        new Counting(shape(lanes, 1024, 4), 32, 256),
        new Sorting(shape(lanes, 448, 12), shape(lanes, 256, 8), 8192),
        List.of(
            new Blurring(3, shape(lanes, 128, 4), 3, true),
            new Blurring(7, shape(lanes, 128, 4), 4, true),
            new Blurring(8, shape(lanes, 704, 8), 6, false),
            new Blurring(19, shape(lanes, 5 * lanes, 8), 8, true),
            new Blurring(128, shape(lanes, 576, 8), 8, false)));
  }

  /** Within the least that Vulkan allows: 128 invocations and 16 KB of shared memory. */
  public static Tuning small(int lanes, int patience) {
    int threads = Math.min(128, 8 * lanes);
    return new Tuning(
        shape(lanes, threads, 8),
        shape(lanes, threads, 4),
        shape(lanes, threads, 4),
        shape(lanes, threads, 2),
        patience,
        new Counting(shape(lanes, threads, 4), 4, 256),
        new Sorting(shape(lanes, threads, 16), shape(lanes, threads, 8), 2),
        List.of(new Blurring(32, shape(lanes, 128, 8), 8, true)));
  }

  private static TileShape shape(int lanes, int threads, int items) {
    return new TileShape(lanes, threads / lanes, items);
  }
}
