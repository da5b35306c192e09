package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.kernels.internal.matrix.Operand;
import dev.jspirv.vulkan.DeviceBFloats;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceHalves;
import java.util.Optional;

/**
 * A buffer seen as a matrix, row after row, or as a batch of matrices, for {@link MatrixProduct}.
 * It copies nothing and needs no closing. It has fewer than 2^31 elements, and at most 2^30 along a
 * side.
 */
public final class DeviceMatrix {
  private static final int MAX_SIDE = 1 << 30;

  final Operand operand;

  private DeviceMatrix(Operand operand) {
    this.operand = operand;
  }

  /** Sees floats, halves or bfloats as a matrix, which must fill the buffer. */
  public static DeviceMatrix of(DeviceBuffer<float[]> elements, int rows, int columns) {
    return batchOf(elements, 1, rows, columns);
  }

  /** Sees floats, halves or bfloats as {@code count} matrices, one after another. */
  public static DeviceMatrix batchOf(
      DeviceBuffer<float[]> elements, int count, int rows, int columns) {
    requireShape(elements, count, rows, columns);
    Format format =
        elements instanceof DeviceHalves
            ? Format.F16
            : elements instanceof DeviceBFloats ? Format.BF16 : Format.F32;
    return new DeviceMatrix(
        new Operand(elements, format, count, rows, columns, false, Optional.empty()));
  }

  /**
   * Sees signed bytes as a matrix that can multiply a vector. Each row is divided into blocks, and
   * an element is its byte times its block's scale.
   *
   * @param scales one for each block, in the order of the bytes
   * @param blockSize a multiple of 16 that divides {@code columns}
   */
  public static DeviceMatrix ofBlocks(
      DeviceBytes bytes, DeviceFloats scales, int rows, int columns, int blockSize) {
    requireShape(bytes, 1, rows, columns);
    Preconditions.require(
        blockSize > 0 && blockSize % Format.BLOCKS.perVector() == 0 && columns % blockSize == 0,
        "the size of a block must be a multiple of 16 that divides the %d columns, not %d"
            .formatted(columns, blockSize));
    Preconditions.require(
        scales.length() == bytes.length() / blockSize,
        "there are %d blocks but %d scales".formatted(bytes.length() / blockSize, scales.length()));
    return new DeviceMatrix(
        new Operand(bytes, Format.BLOCKS, 1, rows, columns, false, Optional.of(scales)));
  }

  /** Returns the transpose of each matrix, in the same memory. */
  public DeviceMatrix transposed() {
    return new DeviceMatrix(operand.transpose());
  }

  /** Returns the buffer that holds the elements. */
  public DeviceBuffer<?> buffer() {
    return operand.buffer();
  }

  /** Returns the number of matrices. */
  public int count() {
    return operand.batch();
  }

  /** Returns the rows of each matrix. */
  public int rows() {
    return operand.rows();
  }

  /** Returns the columns of each matrix. */
  public int columns() {
    return operand.columns();
  }

  @Override
  public String toString() {
    return shape(count(), rows(), columns()) + " of " + operand.format().plural();
  }

  private static void requireShape(DeviceBuffer<?> buffer, int count, int rows, int columns) {
    for (int side : new int[] {count, rows, columns}) {
      Preconditions.require(
          side >= 0 && side <= MAX_SIDE, "a matrix's sizes must be from 0 to 2^30, not " + side);
    }
    // In doubles, which cannot overflow and are exact for any buffer's length.
    Preconditions.require(
        (double) count * rows * columns == (double) buffer.length(),
        "the %d elements of %s are not %s"
            .formatted(buffer.length(), buffer, shape(count, rows, columns)));
    Preconditions.require(
        buffer.length() <= Integer.MAX_VALUE,
        buffer + " is too long for a matrix, which has fewer than 2^31 elements");
  }

  private static String shape(int count, int rows, int columns) {
    return count == 1
        ? "a " + rows + "x" + columns + " matrix"
        : count + " " + rows + "x" + columns + " matrices";
  }
}
