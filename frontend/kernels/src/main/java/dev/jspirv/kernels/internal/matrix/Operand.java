package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceFloats;
import java.util.Optional;

/**
 * A batch of matrices in a buffer, one after another.
 *
 * @param rows the rows of each as it is multiplied, which are stored columns if it is transposed
 * @param scales one for each block, if the format has blocks
 */
public record Operand(
    DeviceBuffer<?> buffer,
    Format format,
    int batch,
    int rows,
    int columns,
    boolean transposed,
    Optional<DeviceFloats> scales) {
  public Operand transpose() {
    return new Operand(buffer, format, batch, columns, rows, !transposed, scales);
  }

  /** The bytes that it takes once each stored row is a whole number of vectors. */
  public long paddedBytes() {
    return 16L * batch * lines() * format.vectors(lineLength());
  }

  /** The stored rows of one matrix. */
  int lines() {
    return transposed ? columns : rows;
  }

  int lineLength() {
    return transposed ? rows : columns;
  }

  /** Whether each stored row starts at a multiple of 16 bytes. */
  boolean isAligned() {
    return lineLength() % format.perVector() == 0;
  }

  /** The vectors from one padded matrix to the next; none if one serves the whole batch. */
  int batchStep() {
    return batch == 1 ? 0 : lines() * format.vectors(lineLength());
  }
}
