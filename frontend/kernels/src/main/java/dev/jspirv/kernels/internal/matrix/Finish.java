package dev.jspirv.kernels.internal.matrix;

import java.io.Serializable;

/** Turns a sum into the element that is stored. It is bound when compiling. */
@FunctionalInterface
public interface Finish extends Serializable {
  /** Stores the sum itself. */
  Finish NONE = (sum, batch, row, column, previous, input) -> sum;

  float apply(float sum, int batch, int row, int column, float previous, float[] input);
}
