package dev.jspirv.kernel;

/** The place of a {@link CooperativeMatrix} in a product. */
enum MatrixUse {
  LEFT,
  RIGHT,
  ACCUMULATOR
}
