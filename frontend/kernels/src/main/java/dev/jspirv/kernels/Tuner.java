package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.launch.TuningCache;
import dev.jspirv.kernels.internal.tuner.Search;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceOptions;
import java.util.Map;

/**
 * Finds the tile sizes with which the library is fastest on a device. Without it, the library uses
 * sizes that were measured on an NVIDIA H200, or small ones on a device with lower limits.
 *
 * <p>The sizes are kept for that device and driver in the folder of {@link DeviceOptions#defaults
 * the default pipeline cache}, so later programs use them too. If that cache is off, they last
 * until the JVM ends. They change no result, except how sums of floats are rounded. A sequence
 * keeps the sizes that it was recorded with.
 */
public final class Tuner {
  private Tuner() {}

  /**
   * Times each kernel in several sizes, checks that their results agree, and keeps the fastest. On
   * a GPU it takes about half a minute and up to 700 MB of the device's memory. Nothing else should
   * use the device meanwhile.
   *
   * @return for each kernel, how many times as fast it is as with the usual sizes; 1 if they stay
   * @throws IllegalArgumentException if the device is the checker
   * @throws IllegalStateException if two sizes give different results; nothing is then kept
   * @throws java.io.UncheckedIOException if the sizes cannot be saved; this JVM still uses them
   */
  public static Map<String, Double> tune(Device device) {
    return Search.run(device, TuningCache.OfUser.CACHE);
  }

  /**
   * Goes back to the usual sizes, and deletes the device's file.
   *
   * @throws java.io.UncheckedIOException if the file cannot be deleted
   */
  public static void reset(Device device) {
    TuningCache.OfUser.CACHE.put(device.info(), Map.of());
  }
}
