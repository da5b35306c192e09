package dev.jspirv.ir;

/**
 * How much a value changes from one pixel to the next. Fragments run in quads of two by two, and a
 * derivative is a difference within the quad: a fine one uses the fragment's own row or column, and
 * a coarse one may be the same for all four. The plain ones leave that choice to the device.
 */
public enum Derivative {
  /** To the right. */
  X,
  /** Downwards. */
  Y,
  /** {@code abs(X) + abs(Y)}. */
  WIDTH,
  /** To the right, in the fragment's own row. */
  X_FINE,
  /** Downwards, in the fragment's own column. */
  Y_FINE,
  /** {@code abs(X_FINE) + abs(Y_FINE)}. */
  WIDTH_FINE,
  /** To the right, in either row. */
  X_COARSE,
  /** Downwards, in either column. */
  Y_COARSE,
  /** {@code abs(X_COARSE) + abs(Y_COARSE)}. */
  WIDTH_COARSE
}
