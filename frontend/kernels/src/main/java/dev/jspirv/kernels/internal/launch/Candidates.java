package dev.jspirv.kernels.internal.launch;

import dev.jspirv.kernels.internal.launch.Tuning.Blurring;
import dev.jspirv.kernels.internal.launch.Tuning.Counting;
import dev.jspirv.kernels.internal.launch.Tuning.Scattering;
import dev.jspirv.kernels.internal.launch.Tuning.Sorting;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceInfo;
import java.util.List;
import java.util.stream.IntStream;

/** The sizes that each kernel may have, the usual ones first. */
public final class Candidates {
  private final int lanes;
  private final Choices choices;

  public Candidates(int lanes, Choices choices) {
    this.lanes = lanes;
    this.choices = choices;
  }

  /** Whether it is a GPU with 1,024 invocations, 48 KB of shared memory and wide subgroups. */
  public static boolean isLarge(DeviceInfo device) {
    return device.kind() != DeviceInfo.Kind.CPU
        && device.kind() != DeviceInfo.Kind.CHECKER
        && (device.subgroupSize() == 32 || device.subgroupSize() == 64)
        && device.limits().maxWorkgroupInvocations() >= 1024
        && device.limits().maxWorkgroupMemoryBytes() >= 48 << 10;
  }

  public static Tuning pick(DeviceInfo device, Choices choices) {
    Candidates candidates = new Candidates(device.subgroupSize(), choices);
    if (isLarge(device)) return candidates.large(device.driver().startsWith("NVIDIA"));
    return switch (device.kind()) {
      case CHECKER -> candidates.small(2);
      case CPU -> candidates.processor();
      default -> candidates.small(64);
    };
  }

  /**
   * For a large GPU. The usual sizes were measured on an H200.
   *
   * @param inOrder whether it is known to serve colliding atomics in the order of their lanes
   */
  public Tuning large(boolean inOrder) {
    List<Scattering> ways = List.of(Scattering.OPTIMISTIC, Scattering.STAGED);
    return new Tuning(
        pick("reduce", tile(512, 8), tile(256, 8), tile(256, 4), tile(1024, 4)),
        pick("scan", tile(256, 8), tile(128, 8), tile(256, 4), tile(512, 8)),
        pick("select", tile(256, 6), tile(256, 8), tile(256, 4), tile(512, 4)),
        pick("reduce-by-key", tile(256, 4), tile(128, 4), tile(256, 2), tile(512, 2)),
        256,
        choices.pick(
            "histogram",
            List.of(
                new Counting(tile(1024, 4), 32, 256),
                new Counting(tile(512, 4), 16, 512),
                new Counting(tile(256, 4), 8, 1024))),
        new Sorting(
            pick("sort", tile(256, 22), tile(256, 12), tile(512, 11), tile(384, 28)),
            pick("sort-longs", tile(256, 22), tile(256, 12), tile(512, 11)),
            pick("sort-pairs", tile(384, 31), tile(256, 16), tile(512, 11), tile(512, 22)),
            pick("sort-long-pairs", tile(512, 12), tile(256, 12), tile(256, 20), tile(384, 20)),
            tile(512, 8),
            tile(256, 2),
            choices.pick("sort-ranking", inOrder ? ways : ways.reversed())),
        List.of(
            blur(3, 128, 4, 3),
            blur(7, 128, 4, 4),
            blur(8, 248, 8, 6),
            blur(19, 160, 8, 8),
            blur(128, 576, 8, 8)));
  }

  /** Within the least that Vulkan allows: 128 invocations and 16 KB of shared memory. */
  public Tuning small(int patience) {
    return small(patience, List.of(Scattering.STAGED, Scattering.OPTIMISTIC, Scattering.DIRECT));
  }

  /** SwiftShader takes minutes to compile a sort that stages its tiles. */
  private Tuning processor() {
    return small(64, List.of(Scattering.DIRECT));
  }

  private Tuning small(int patience, List<Scattering> ways) {
    int threads = Math.min(128, 8 * lanes);
    return new Tuning(
        pick("reduce", tile(threads, 8), tile(threads, 4), tile(threads, 16)),
        pick("scan", tile(threads, 4), tile(threads, 8)),
        pick("select", tile(threads, 4), tile(threads, 8)),
        pick("reduce-by-key", tile(threads, 2), tile(threads, 4)),
        patience,
        choices.pick(
            "histogram",
            List.of(
                new Counting(tile(threads, 4), 4, 256), new Counting(tile(threads, 4), 1, 256))),
        Sorting.of(
            pick("sort", tile(threads, 12), tile(threads, 24)),
            tile(threads, 1),
            choices.pick("sort-ranking", ways)),
        List.of(blur(32, 128, 8, 8)));
  }

  private TileShape pick(String kernel, TileShape... tiles) {
    return choices.pick(kernel, List.of(tiles));
  }

  /** How many bands are best depends on how many workgroups the device runs at once. */
  private Blurring blur(int maxRadius, int threads, int rows, int bands) {
    TileShape band = new TileShape(rows, threads / rows, rows);
    return choices.pick(
        "blur-" + maxRadius,
        IntStream.of(bands, bands / 2, 2 * bands)
            .mapToObj(count -> new Blurring(maxRadius, band, count))
            .toList());
  }

  private TileShape tile(int threads, int items) {
    return new TileShape(lanes, threads / lanes, items);
  }
}
