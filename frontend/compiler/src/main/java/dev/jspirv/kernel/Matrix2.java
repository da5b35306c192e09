package dev.jspirv.kernel;

/**
 * A 2 by 2 matrix of floats, stored as columns.
 *
 * @param x the first column
 * @param y the second column
 */
public record Matrix2(Float2 x, Float2 y) {
  /** Returns the identity. */
  public static Matrix2 identity() {
    return new Matrix2(new Float2(1, 0), new Float2(0, 1));
  }

  /** Returns the turn by an angle in radians, from the x axis towards the y axis. */
  public static Matrix2 rotation(float angle) {
    float c = ShaderMath.cos(angle);
    float s = ShaderMath.sin(angle);
    return new Matrix2(new Float2(c, s), new Float2(-s, c));
  }

  /** Adds a matrix. */
  public Matrix2 plus(Matrix2 other) {
    return new Matrix2(x.plus(other.x), y.plus(other.y));
  }

  /** Subtracts a matrix. */
  public Matrix2 minus(Matrix2 other) {
    return new Matrix2(x.minus(other.x), y.minus(other.y));
  }

  /** Multiplies each element by a scalar. */
  public Matrix2 times(float scalar) {
    return new Matrix2(x.times(scalar), y.times(scalar));
  }

  /** Transforms a column vector. */
  public Float2 times(Float2 vector) {
    return x.times(vector.x()).plus(y.times(vector.y()));
  }

  /** Returns the matrix that applies {@code other} and then this. */
  public Matrix2 times(Matrix2 other) {
    return new Matrix2(times(other.x), times(other.y));
  }

  /** Swaps rows and columns. */
  public Matrix2 transpose() {
    return new Matrix2(new Float2(x.x(), y.x()), new Float2(x.y(), y.y()));
  }

  /** Returns the determinant. */
  public float determinant() {
    return x.cross(y);
  }

  /** Returns the inverse, whose elements are not finite if the determinant is 0. */
  public Matrix2 inverse() {
    return new Matrix2(new Float2(y.y(), -x.y()), new Float2(-y.x(), x.x()))
        .times(1 / determinant());
  }
}
