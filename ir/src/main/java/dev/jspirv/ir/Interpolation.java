package dev.jspirv.ir;

/** How a fragment's input is made from the outputs of its primitive's vertices. */
public enum Interpolation {
  /** Blended at the pixel's centre, with perspective. */
  SMOOTH,
  /** The first vertex's value. Integers can be passed in no other way. */
  FLAT,
  /** Blended linearly on the screen. */
  NO_PERSPECTIVE,
  /**
   * Like {@link #SMOOTH}, at a point that the primitive covers, which matters with multisampling.
   */
  CENTROID,
  /** Like {@link #NO_PERSPECTIVE}, at a point that the primitive covers. */
  NO_PERSPECTIVE_CENTROID
}
