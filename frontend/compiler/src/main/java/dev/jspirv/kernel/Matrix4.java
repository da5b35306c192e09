package dev.jspirv.kernel;

/**
 * A 4 by 4 matrix of floats, stored as columns.
 *
 * @param x the first column
 * @param y the second column
 * @param z the third column
 * @param w the fourth column
 */
public record Matrix4(Float4 x, Float4 y, Float4 z, Float4 w) {
  /** Returns the identity. */
  public static Matrix4 identity() {
    return new Matrix4(
        new Float4(1, 0, 0, 0),
        new Float4(0, 1, 0, 0),
        new Float4(0, 0, 1, 0),
        new Float4(0, 0, 0, 1));
  }

  /** Adds a matrix. */
  public Matrix4 plus(Matrix4 other) {
    return new Matrix4(x.plus(other.x), y.plus(other.y), z.plus(other.z), w.plus(other.w));
  }

  /** Subtracts a matrix. */
  public Matrix4 minus(Matrix4 other) {
    return new Matrix4(x.minus(other.x), y.minus(other.y), z.minus(other.z), w.minus(other.w));
  }

  /** Multiplies each element by a scalar. */
  public Matrix4 times(float scalar) {
    return new Matrix4(x.times(scalar), y.times(scalar), z.times(scalar), w.times(scalar));
  }

  /** Transforms a column vector. */
  public Float4 times(Float4 vector) {
    return x.times(vector.x())
        .plus(y.times(vector.y()))
        .plus(z.times(vector.z()))
        .plus(w.times(vector.w()));
  }

  /** Returns the matrix that applies {@code other} and then this. */
  public Matrix4 times(Matrix4 other) {
    return new Matrix4(times(other.x), times(other.y), times(other.z), times(other.w));
  }

  /** Swaps rows and columns. */
  public Matrix4 transpose() {
    return new Matrix4(
        new Float4(x.x(), y.x(), z.x(), w.x()),
        new Float4(x.y(), y.y(), z.y(), w.y()),
        new Float4(x.z(), y.z(), z.z(), w.z()),
        new Float4(x.w(), y.w(), z.w(), w.w()));
  }

  /** Returns the determinant. */
  public float determinant() {
    return x.dot(cofactors(y, z, w));
  }

  /** Returns the inverse, whose elements are not finite if the determinant is 0. */
  public Matrix4 inverse() {
    return new Matrix4(
            cofactors(y, z, w), cofactors(x, w, z), cofactors(w, x, y), cofactors(z, y, x))
        .transpose()
        .times(1 / determinant());
  }

  /** Returns the vector whose dot product with v is the determinant of the columns v, a, b, c. */
  private static Float4 cofactors(Float4 a, Float4 b, Float4 c) {
    Float3 bc = b.xyz().cross(c.xyz());
    Float3 ca = c.xyz().cross(a.xyz());
    Float3 ab = a.xyz().cross(b.xyz());
    return bc.times(a.w()).plus(ca.times(b.w())).plus(ab.times(c.w())).extend(-a.xyz().dot(bc));
  }
}
