package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.matrix.Finish;
import dev.jspirv.vulkan.DeviceFloats;
import java.io.Serializable;
import java.util.Objects;
import java.util.Optional;

/**
 * What a {@link MatrixProduct} does with each sum before it stores it. The lambda is compiled into
 * the product's kernel, so it may do what a kernel may, and costs no pass over memory. What it
 * captures is fixed when it is first used. Keep an epilogue, so that it is compiled only once.
 *
 * <pre>{@code
 * Epilogue accumulate = Epilogue.of((sum, at) -> at.previous() + sum);
 * Epilogue layer = Epilogue.of(biases, (sum, at, bias) -> Math.max(0, sum + bias[at.column()]));
 * }</pre>
 */
public final class Epilogue {
  static final Epilogue NONE = new Epilogue(Finish.NONE, Optional.empty());

  /**
   * An element of the result. That of a vector is in column 0.
   *
   * @param matrix the index of its matrix in the batch
   * @param row its row
   * @param column its column
   * @param previous what it held before the product
   */
  public record Cell(int matrix, int row, int column, float previous) {}

  /** A lambda or method reference on a sum. */
  @FunctionalInterface
  public interface OnSum extends Serializable {
    /** Returns the value to store. */
    float apply(float sum, Cell at);
  }

  /** A lambda or method reference on a sum and a buffer. */
  @FunctionalInterface
  public interface OnSumAndInput extends Serializable {
    /** Returns the value to store. It must not write to {@code input}, or read past its ends. */
    float apply(float sum, Cell at, float[] input);
  }

  /** Equal if the lambda is the same, so that it is compiled once for any number of buffers. */
  private record Plain(OnSum function) implements Finish {
    @Override
    public float apply(float sum, int batch, int row, int column, float previous, float[] input) {
      return function.apply(sum, new Cell(batch, row, column, previous));
    }
  }

  private record Reading(OnSumAndInput function) implements Finish {
    @Override
    public float apply(float sum, int batch, int row, int column, float previous, float[] input) {
      return function.apply(sum, new Cell(batch, row, column, previous), input);
    }
  }

  final Finish finish;
  final Optional<DeviceFloats> input;

  private Epilogue(Finish finish, Optional<DeviceFloats> input) {
    this.finish = finish;
    this.input = input;
  }

  /** Makes an epilogue that needs only the sum and its place. */
  public static Epilogue of(OnSum function) {
    return new Epilogue(new Plain(Objects.requireNonNull(function, "function")), Optional.empty());
  }

  /** Makes an epilogue that also reads a buffer, such as one of biases, as it is at each run. */
  public static Epilogue of(DeviceFloats input, OnSumAndInput function) {
    return new Epilogue(
        new Reading(Objects.requireNonNull(function, "function")),
        Optional.of(Objects.requireNonNull(input, "input")));
  }
}
