package dev.jspirv.kernels.internal.matrix;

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
  /** Chooses by the device's kind and limits. */
  public static MatrixTuning of(DeviceInfo device) {
    int lanes = device.subgroupSize();
    boolean large =
        device.kind() != DeviceInfo.Kind.CPU
            && device.kind() != DeviceInfo.Kind.CHECKER
            && (lanes == 32 || lanes == 64)
            && device.limits().maxWorkgroupInvocations() >= 512
            && device.limits().maxWorkgroupMemoryBytes() >= 48 << 10;
    boolean fused =
        device.supports(DeviceFeature.SHADER_FLOAT64)
            && device.supports(DeviceFeature.SHADER_INT64);
    return large ? large(fused) : small(lanes);
  }

  /**
   * For a GPU with 48 KB of shared memory and subgroups of 32 or 64. Measured on an H100, except
   * for the tiles of 64 by 64 and the smallest in registers.
   */
  public static MatrixTuning large(boolean fused) {
    return new MatrixTuning(
        List.of(
            new Tiling(128, 128, 16, 16, 16, 2),
            new Tiling(64, 64, 16, 16, 8, 1),
            new Tiling(32, 32, 32, 8, 8, 1)),
        List.of(
            new Tiling(128, 256, 32, 2, 4, 1),
            new Tiling(128, 128, 32, 2, 2, 1),
            new Tiling(64, 64, 64, 2, 2, 1),
            new Tiling(32, 32, 128, 2, 2, 2)),
        128,
        fused,
        new RowTiling(128, 128, 2, 2),
        new RowTiling(128, 64, 4, 2));
  }

  /** Within the 16 KB of shared memory that every device has. */
  public static MatrixTuning small(int lanes) {
    RowTiling rows = new RowTiling(Math.max(lanes, 32), lanes, 2, 2);
    return new MatrixTuning(
        List.of(new Tiling(32, 32, 8, 8, 8, 2)),
        List.of(new Tiling(32, 32, 16, 2, lanes > 32 ? 1 : 2, 2)),
        1,
        false,
        rows,
        rows);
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
  Optional<MatrixShape> shapeFor(Format format, DeviceInfo device) {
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
