package dev.jspirv.kernel;

/**
 * A 3 by 3 matrix of floats, stored as columns.
 *
 * @param x the first column
 * @param y the second column
 * @param z the third column
 */
public record Matrix3(Float3 x, Float3 y, Float3 z) {
  /** Returns the identity. */
  public static Matrix3 identity() {
    return new Matrix3(new Float3(1, 0, 0), new Float3(0, 1, 0), new Float3(0, 0, 1));
  }

  /**
   * Returns the turn by an angle in radians about an axis of any length: anticlockwise, seen from
   * its tip.
   */
  public static Matrix3 rotation(Float3 axis, float angle) {
    Float3 n = axis.normalize();
    float c = ShaderMath.cos(angle);
    Float3 s = n.times(ShaderMath.sin(angle));
    Float3 k = n.times(1 - c);
    return new Matrix3(
        k.times(n.x()).plus(new Float3(c, s.z(), -s.y())),
        k.times(n.y()).plus(new Float3(-s.z(), c, s.x())),
        k.times(n.z()).plus(new Float3(s.y(), -s.x(), c)));
  }

  /** Adds a matrix. */
  public Matrix3 plus(Matrix3 other) {
    return new Matrix3(x.plus(other.x), y.plus(other.y), z.plus(other.z));
  }

  /** Subtracts a matrix. */
  public Matrix3 minus(Matrix3 other) {
    return new Matrix3(x.minus(other.x), y.minus(other.y), z.minus(other.z));
  }

  /** Multiplies each element by a scalar. */
  public Matrix3 times(float scalar) {
    return new Matrix3(x.times(scalar), y.times(scalar), z.times(scalar));
  }

  /** Transforms a column vector. */
  public Float3 times(Float3 vector) {
    return x.times(vector.x()).plus(y.times(vector.y())).plus(z.times(vector.z()));
  }

  /** Returns the matrix that applies {@code other} and then this. */
  public Matrix3 times(Matrix3 other) {
    return new Matrix3(times(other.x), times(other.y), times(other.z));
  }

  /** Swaps rows and columns. */
  public Matrix3 transpose() {
    return new Matrix3(
        new Float3(x.x(), y.x(), z.x()),
        new Float3(x.y(), y.y(), z.y()),
        new Float3(x.z(), y.z(), z.z()));
  }

  /** Returns the determinant. */
  public float determinant() {
    return x.dot(y.cross(z));
  }

  /** Returns the inverse, whose elements are not finite if the determinant is 0. */
  public Matrix3 inverse() {
    return new Matrix3(y.cross(z), z.cross(x), x.cross(y)).transpose().times(1 / determinant());
  }
}
