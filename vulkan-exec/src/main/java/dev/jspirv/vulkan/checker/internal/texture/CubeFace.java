package dev.jspirv.vulkan.checker.internal.texture;

/**
 * The faces of a cube, in the order of their layers, with the axes and signs of Vulkan's table
 * "Cube map face and coordinate selection".
 */
enum CubeFace {
  POSITIVE_X(0, 1, 2, -1, 1, -1),
  NEGATIVE_X(0, -1, 2, 1, 1, -1),
  POSITIVE_Y(1, 1, 0, 1, 2, 1),
  NEGATIVE_Y(1, -1, 0, 1, 2, -1),
  POSITIVE_Z(2, 1, 0, 1, 1, -1),
  NEGATIVE_Z(2, -1, 0, -1, 1, -1);

  static final int COUNT = 6;

  private final int majorAxis;
  private final int majorSign;
  private final int sAxis;
  private final int sSign;
  private final int tAxis;
  private final int tSign;

  CubeFace(int majorAxis, int majorSign, int sAxis, int sSign, int tAxis, int tSign) {
    this.majorAxis = majorAxis;
    this.majorSign = majorSign;
    this.sAxis = sAxis;
    this.sSign = sSign;
    this.tAxis = tAxis;
    this.tSign = tSign;
  }

  /** The face that a direction meets. On an edge z wins over y, and y over x. */
  static CubeFace of(double[] direction) {
    double x = Math.abs(direction[0]);
    double y = Math.abs(direction[1]);
    if (Math.abs(direction[2]) >= Math.max(x, y)) return direction[2] < 0 ? NEGATIVE_Z : POSITIVE_Z;
    if (y >= x) return direction[1] < 0 ? NEGATIVE_Y : POSITIVE_Y;
    return direction[0] < 0 ? NEGATIVE_X : POSITIVE_X;
  }

  int layer() {
    return 2 * majorAxis + (majorSign < 0 ? 1 : 0);
  }

  /** Where a direction meets the face, from 0 to 1 along its axis 0 or 1. */
  double coordinate(double[] direction, int axis) {
    return 0.5 * along(direction, axis) / major(direction) + 0.5;
  }

  /** How that coordinate changes with the direction, by the quotient rule. */
  double slope(double[] direction, double[] change, int axis) {
    double major = major(direction);
    return 0.5
        * (major * along(change, axis) - along(direction, axis) * major(change))
        / (major * major);
  }

  /** The direction to a point in the face's plane, which may lie beyond its edge. */
  void direction(double s, double t, double[] out) {
    out[majorAxis] = majorSign;
    out[sAxis] = sSign * (2 * s - 1);
    out[tAxis] = tSign * (2 * t - 1);
  }

  private double along(double[] vector, int axis) {
    return axis == 0 ? sSign * vector[sAxis] : tSign * vector[tAxis];
  }

  private double major(double[] vector) {
    return majorSign * vector[majorAxis];
  }
}
