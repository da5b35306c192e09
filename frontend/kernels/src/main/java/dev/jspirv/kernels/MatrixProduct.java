package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.kernels.internal.matrix.MatrixTuning;
import dev.jspirv.kernels.internal.matrix.Operand;
import dev.jspirv.kernels.internal.matrix.ProductPasses;
import dev.jspirv.kernels.internal.matrix.VectorPasses;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.Sequence;
import java.util.List;

/**
 * Multiplies a matrix by a matrix or by a vector. Sums are made in floats, in an order that repeats
 * for the same shapes on one device. The result must not share memory with anything that is read.
 */
public final class MatrixProduct {
  private MatrixProduct() {}

  /**
   * Sets {@code c} to {@code a} times {@code b}. The factors have elements of one type, and {@code
   * c} has those or floats. Each factor is a batch as long as {@code c}, or one matrix that serves
   * the whole batch.
   */
  public static void multiply(DeviceMatrix a, DeviceMatrix b, DeviceMatrix c) {
    multiply(a, b, c, Epilogue.NONE);
  }

  /** Sets each element of {@code c} to what an epilogue makes of its sum. */
  public static void multiply(DeviceMatrix a, DeviceMatrix b, DeviceMatrix c, Epilogue epilogue) {
    Preconditions.runOnce(a.buffer(), sequence -> multiply(sequence, a, b, c, epilogue));
  }

  /** Records {@link #multiply(DeviceMatrix, DeviceMatrix, DeviceMatrix)}. */
  public static void multiply(Sequence sequence, DeviceMatrix a, DeviceMatrix b, DeviceMatrix c) {
    multiply(sequence, a, b, c, Epilogue.NONE);
  }

  /** Records {@link #multiply(DeviceMatrix, DeviceMatrix, DeviceMatrix, Epilogue)}. */
  public static void multiply(
      Sequence sequence, DeviceMatrix a, DeviceMatrix b, DeviceMatrix c, Epilogue epilogue) {
    requireFit(a, b, c);
    DeviceBuffer<?> result = c.buffer();
    DeviceBuffer<?> input = inputOf(epilogue, a, "c", result);
    Preconditions.requireApart("a", a.buffer(), "c", result);
    Preconditions.requireApart("b", b.buffer(), "c", result);
    PassRecorder passes = Preconditions.passes(sequence, a.buffer(), b.buffer(), result, input);
    for (DeviceMatrix factor : List.of(a, b)) {
      Preconditions.require(
          factor.operand.paddedBytes() <= Preconditions.maxBytes(sequence),
          factor
              + " is over this device's limit for a buffer once its rows are padded to 16 bytes");
    }
    new ProductPasses(passes, MatrixTuning.of(sequence.device().info()))
        .multiply(a.operand, b.operand, c.operand, epilogue.finish, input);
  }

  /**
   * Sets the vector {@code y} to {@code a} times the vector {@code x}. For a batch, both hold one
   * vector for each matrix.
   */
  public static void multiply(DeviceMatrix a, DeviceFloats x, DeviceFloats y) {
    multiply(a, x, y, Epilogue.NONE);
  }

  /** Sets each element of {@code y} to what an epilogue makes of its sum. */
  public static void multiply(DeviceMatrix a, DeviceFloats x, DeviceFloats y, Epilogue epilogue) {
    Preconditions.runOnce(a.buffer(), sequence -> multiply(sequence, a, x, y, epilogue));
  }

  /** Records {@link #multiply(DeviceMatrix, DeviceFloats, DeviceFloats)}. */
  public static void multiply(Sequence sequence, DeviceMatrix a, DeviceFloats x, DeviceFloats y) {
    multiply(sequence, a, x, y, Epilogue.NONE);
  }

  /** Records {@link #multiply(DeviceMatrix, DeviceFloats, DeviceFloats, Epilogue)}. */
  public static void multiply(
      Sequence sequence, DeviceMatrix a, DeviceFloats x, DeviceFloats y, Epilogue epilogue) {
    Operand matrix = a.operand;
    Preconditions.require(
        matrix.format() != Format.BLOCKS || !matrix.transposed(),
        "a matrix of 8-bit blocks cannot be transposed");
    requireLength("x", x, (long) a.count() * a.columns(), a);
    requireLength("y", y, (long) a.count() * a.rows(), a);
    DeviceBuffer<?> input = inputOf(epilogue, a, "y", y);
    DeviceFloats scales = matrix.scales().orElse(x);
    Preconditions.requireApart("a", matrix.buffer(), "y", y);
    Preconditions.requireApart("x", x, "y", y);
    Preconditions.requireApart("the scales of a", scales, "y", y);
    PassRecorder passes = Preconditions.passes(sequence, matrix.buffer(), scales, x, y, input);
    new VectorPasses(passes, MatrixTuning.of(sequence.device().info()))
        .multiply(matrix, x, y, epilogue.finish, input);
  }

  private static void requireFit(DeviceMatrix a, DeviceMatrix b, DeviceMatrix c) {
    String shapes = "a is " + a + ", b is " + b + " and c is " + c + ", but ";
    Format format = a.operand.format();
    Preconditions.require(
        format != Format.BLOCKS && b.operand.format() != Format.BLOCKS,
        shapes + "8-bit blocks can only multiply a vector");
    Preconditions.require(
        b.operand.format() == format, shapes + "the factors must have elements of one type");
    Preconditions.require(
        c.operand.format() == format || c.operand.format() == Format.F32,
        shapes + "c must hold floats or what the factors hold");
    Preconditions.require(
        a.columns() == b.rows(), shapes + "b must have a row for each column of a");
    Preconditions.require(
        c.rows() == a.rows() && c.columns() == b.columns(),
        shapes + "their product is " + a.rows() + "x" + b.columns());
    Preconditions.require(
        (a.count() == 1 || a.count() == c.count()) && (b.count() == 1 || b.count() == c.count()),
        shapes + "each factor must be one matrix or as many as c");
    Preconditions.require(
        !c.operand.transposed(),
        "c cannot be transposed: multiply b.transposed() by a.transposed() instead");
  }

  private static void requireLength(String name, DeviceFloats vector, long length, DeviceMatrix a) {
    Preconditions.require(
        vector.length() == length,
        "a is %s, so %s must have %d elements, not %d".formatted(a, name, length, vector.length()));
  }

  /** The epilogue's buffer. Where it has none, the kernel gets one that it never reads. */
  private static DeviceBuffer<?> inputOf(
      Epilogue epilogue, DeviceMatrix a, String name, DeviceBuffer<?> result) {
    if (epilogue.input.isEmpty()) return a.buffer();
    Preconditions.require(
        !epilogue.input.get().overlaps(result),
        "the epilogue's input and %s must not share memory: Cell.previous() has what %s held"
            .formatted(name, name));
    return epilogue.input.get();
  }
}
