package dev.jspirv.kernels;

import dev.jspirv.kernel.BFloat;
import dev.jspirv.kernel.Half;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import java.util.Random;

/**
 * Stored matrices of small whole numbers, whose products are exact in any order and format.
 *
 * @param rows those of each matrix as it is multiplied
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record MatrixCase(float[] stored, int count, int rows, int columns, boolean transposed) {
  static MatrixCase random(int count, int rows, int columns, boolean transposed) {
    Random random = new Random(31L * rows + columns);
    float[] stored = new float[count * rows * columns];
    for (int i = 0; i < stored.length; i++) stored[i] = random.nextInt(-9, 10);
    return new MatrixCase(stored, count, rows, columns, transposed);
  }

  static DeviceBuffer<float[]> upload(Device device, Format format, float[] values) {
    return switch (format) {
      case F16 -> device.uploadHalves(values);
      case BF16 -> device.uploadBFloats(values);
      default -> device.upload(values);
    };
  }

  DeviceMatrix in(DeviceBuffer<float[]> buffer) {
    return transposed
        ? DeviceMatrix.batchOf(buffer, count, columns, rows).transposed()
        : DeviceMatrix.batchOf(buffer, count, rows, columns);
  }

  DeviceMatrix on(Device device, Format format) {
    return in(upload(device, format, stored));
  }

  float get(int matrix, int row, int column) {
    int within = transposed ? column * rows + row : row * columns + column;
    return stored[matrix % count * rows * columns + within];
  }

  /** What this holds once it has been set to a product. */
  float[] after(MatrixCase a, MatrixCase b, Format format, Epilogue.OnSum epilogue) {
    float[] result = new float[stored.length];
    for (int i = 0; i < result.length; i++) {
      Epilogue.Cell at =
          new Epilogue.Cell(i / columns / rows, i / columns % rows, i % columns, stored[i]);
      float sum = 0;
      for (int k = 0; k < a.columns; k++) {
        sum += a.get(at.matrix(), at.row(), k) * b.get(at.matrix(), k, at.column());
      }
      float value = epilogue.apply(sum, at);
      result[i] =
          switch (format) {
            case F16 -> Half.of(value).toFloat();
            case BF16 -> BFloat.of(value).toFloat();
            default -> value;
          };
    }
    return result;
  }
}
