package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernels.internal.launch.Candidates;
import dev.jspirv.kernels.internal.launch.Choices;
import dev.jspirv.kernels.internal.launch.TuningCache;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.vulkan.DeviceInfo;
import java.util.List;
import java.util.Optional;

/**
 * The sizes of the products that suit a device. They change the order of a sum, and so its
 * rounding.
 *
 * @param registers the tilings of sums that invocations keep, from the largest down
 * @param cooperative the tilings of cooperative matrices, from the largest down; without any, they
 *     are not used
 * @param workgroups how many keep the device busy
 * @param fused whether {@code Math.fma} is worth using
 * @param vector for a matrix of floats, halves or bfloats times a vector
 * @param blocks for a matrix of 8-bit blocks times a vector
 */
public record MatrixTuning(
    List<Tiling> registers,
    List<Tiling> cooperative,
    int workgroups,
    boolean fused,
    RowTiling vector,
    RowTiling blocks) {
  /** What was measured on the device, or else what suits its kind and limits. */
  public static MatrixTuning of(DeviceInfo device) {
    return pick(device, TuningCache.choicesFor(device));
  }

  public static MatrixTuning pick(DeviceInfo device, Choices choices) {
    boolean fused =
        device.supports(DeviceFeature.SHADER_FLOAT64)
            && device.supports(DeviceFeature.SHADER_INT64);
    return Candidates.isLarge(device)
        ? large(fused, choices)
        : small(device.subgroupSize(), choices);
  }

  /** For a large GPU. The usual sizes, which come first, were measured on an H200. */
  public static MatrixTuning large(boolean fused, Choices choices) {
    return new MatrixTuning(
        fromChosen(
            choices,
            "product",
            new Tiling(128, 256, 16, 16, 16),
            new Tiling(128, 128, 16, 16, 16),
            new Tiling(64, 128, 16, 16, 16),
            new Tiling(64, 64, 16, 16, 8),
            new Tiling(32, 32, 32, 8, 8)),
        fromChosen(
            choices,
            "cooperative-product",
            new Tiling(128, 256, 32, 2, 4),
            new Tiling(128, 128, 32, 2, 2),
            new Tiling(64, 64, 64, 2, 2),
            new Tiling(32, 32, 256, 2, 2),
            new Tiling(16, 32, 256, 1, 2)),
        128,
        fused,
        choices.pick(
            "vector-product",
            List.of(
                new RowTiling(256, 256, 2, 2),
                new RowTiling(128, 128, 1, 4),
                new RowTiling(128, 64, 4, 2))),
        choices.pick(
            "block-product",
            List.of(
                new RowTiling(128, 128, 4, 2),
                new RowTiling(128, 64, 4, 2),
                new RowTiling(256, 256, 4, 1))));
  }

  /** Within the 16 KB of shared memory that every device has. */
  private static MatrixTuning small(int lanes, Choices choices) {
    int threads = Math.max(lanes, 32);
    List<RowTiling> rows =
        List.of(new RowTiling(threads, lanes, 2, 2), new RowTiling(threads, lanes, 4, 2));
    Tiling least = new Tiling(32, 32, 8, 8, 8);
    return new MatrixTuning(
        choices.pick(
            "product", List.of(List.of(least), List.of(new Tiling(64, 64, 8, 16, 8), least))),
        List.of(new Tiling(32, 32, 32, 2, lanes > 32 ? 1 : 2)),
        1,
        false,
        choices.pick("vector-product", rows),
        choices.pick("block-product", rows));
  }

  /** A device may do better without the largest tilings, for want of registers. */
  private static List<Tiling> fromChosen(Choices choices, String kernel, Tiling... descending) {
    List<Tiling> all = List.of(descending);
    return all.subList(choices.indexFor(kernel, all.subList(0, all.size() - 2)), all.size());
  }

  /** The largest of some tilings that a result is not too thin for, and has enough tiles of. */
  Tiling choose(List<Tiling> tilings, Operand c) {
    return tilings.stream()
        .filter(tiling -> c.rows() > tiling.rows() / 2 && c.columns() > tiling.columns() / 2)
        .filter(tiling -> c.batch() * tiling.tiles(c.rows(), c.columns()) >= workgroups)
        .findFirst()
        .orElse(tilings.getLast());
  }

  /** The device's largest cooperative matrices for a format that the tilings are multiples of. */
  public Optional<MatrixShape> shapeFor(Format format, DeviceInfo device) {
    if (cooperative.isEmpty() || format == Format.F32) return Optional.empty();
    MatrixComponent factors = format == Format.F16 ? MatrixComponent.F16 : MatrixComponent.BF16;
    MatrixComponent sums = MatrixComponent.F32;
    for (int m = 16; m >= 8; m /= 2) {
      for (int n = 16; n >= 8; n /= 2) {
        for (int k = 16; k >= 8; k /= 2) {
          MatrixShape shape = new MatrixShape(m, n, k, factors, factors, sums, sums, false);
          if (device.matrixShapes().contains(shape)) return Optional.of(shape);
        }
      }
    }
    return Optional.empty();
  }
}
