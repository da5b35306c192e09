package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.launch.Choices;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.matrix.Finish;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.kernels.internal.matrix.MatrixTuning;
import dev.jspirv.kernels.internal.matrix.ProductPasses;
import dev.jspirv.kernels.internal.matrix.Tiling;
import dev.jspirv.kernels.internal.matrix.VectorPasses;
import dev.jspirv.testkit.Compare;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.Schedule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs on the checker the tiles that only a GPU would otherwise choose. */
class MatrixTuningTest {
  private static final MatrixTuning LARGE = MatrixTuning.large(false, Choices.USUAL);

  private static Device hostile() {
    return Device.checker(
        CheckerOptions.defaults()
            .withSubgroupSize(32)
            .withSchedule(Schedule.HOSTILE)
            .withPortability(Portability.RUNTIME));
  }

  @ParameterizedTest
  @CsvSource({
    // factors, whether by cooperative matrices, the tiling, m, n, k, transposed, whether by fma
    "F32,  false, 0,  70,  72,  20, false, false",
    "F32,  false, 1,  70,  72,  52, true,  false",
    "F16,  false, 2,  40,  36,  36, true,  false",
    "BF16, false, 3,  40,  36,  36, false, false",
    "F32,  false, 4,   9,   5,  33, false, true",
    "F16,  true,  0, 130,  72, 104, false, false",
    "F16,  true,  1,  70,  72,  40, true,  false",
    "BF16, true,  2,  40,  36, 130, true,  false",
    "F16,  true,  3, 290,  40, 130, true,  false",
    "F16,  true,  4,  20,  40, 270, false, false"
  })
  void eachTilingForLargeDevicesIsClean(
      Format format,
      boolean cooperative,
      int index,
      int m,
      int n,
      int k,
      boolean transposed,
      boolean fused) {
    List<Tiling> only = List.of((cooperative ? LARGE.cooperative() : LARGE.registers()).get(index));
    MatrixTuning tuning =
        new MatrixTuning(
            only, cooperative ? only : List.of(), 1, fused, LARGE.vector(), LARGE.blocks());
    MatrixCase a = MatrixCase.random(1, m, k, false);
    MatrixCase b = MatrixCase.random(1, k, n, transposed);
    MatrixCase c = MatrixCase.random(1, m, n, false);
    try (Device device = hostile();
        Sequence sequence = device.sequence()) {
      DeviceFloats result = device.upload(c.stored());
      new ProductPasses(new PassRecorder(sequence), tuning)
          .multiply(
              a.on(device, format).operand,
              b.on(device, format).operand,
              c.in(result).operand,
              Finish.NONE,
              device.floats(0));
      sequence.run();
      Compare.exact(c.after(a, b, Format.F32, (sum, at) -> sum), result.read());
    }
  }

  @Test
  void severalSubgroupsShareALongRow() {
    MatrixCase a = MatrixCase.random(1, 3, 4200, false);
    MatrixCase x = MatrixCase.random(1, 4200, 1, false);
    MatrixCase y = MatrixCase.random(1, 3, 1, false);
    try (Device device = hostile();
        Sequence sequence = device.sequence()) {
      DeviceFloats result = device.upload(y.stored());
      new VectorPasses(new PassRecorder(sequence), LARGE)
          .multiply(
              a.on(device, Format.F16).operand,
              device.upload(x.stored()),
              result,
              Finish.NONE,
              device.floats(0));
      sequence.run();
      Compare.exact(y.after(a, x, Format.F32, (sum, at) -> sum), result.read());
    }
  }
}
