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

  /** Returns the matrix of 16 numbers, column by column, as OpenGL and JOML order them. */
  public static Matrix4 ofColumns(float[] numbers) {
    if (numbers.length != 16) {
      throw new IllegalArgumentException("a Matrix4 has 16 numbers, not " + numbers.length);
    }
    return new Matrix4(
        Float4.load(numbers, 0),
        Float4.load(numbers, 1),
        Float4.load(numbers, 2),
        Float4.load(numbers, 3));
  }

  /** Returns the matrix that moves points by an offset. */
  public static Matrix4 translation(Float3 offset) {
    return affine(Matrix3.identity(), offset);
  }

  /** Returns the matrix that stretches each axis by a factor. */
  public static Matrix4 scaling(Float3 factors) {
    return affine(diagonal(factors), Float3.all(0));
  }

  /** Returns the matrix of {@link Matrix3#rotation}. */
  public static Matrix4 rotation(Float3 axis, float angle) {
    return affine(Matrix3.rotation(axis, angle), Float3.all(0));
  }

  /**
   * Returns the view of a camera: it moves the eye to the origin, looking along -z, with y up and x
   * to the right.
   */
  public static Matrix4 lookAt(Float3 eye, Float3 target, Float3 up) {
    Float3 back = eye.minus(target).normalize();
    Float3 right = up.cross(back).normalize();
    Matrix3 turn = new Matrix3(right, back.cross(right), back).transpose();
    return affine(turn, turn.times(eye).negate());
  }

  /**
   * Returns the projection from the view of {@link #lookAt} to Vulkan's clip space, where y points
   * down and depth runs from 0 at the near plane to 1 at the far one.
   *
   * @param fieldOfView the angle from the bottom of the picture to its top, in radians
   * @param aspect the picture's width divided by its height
   * @param near the distance to the nearest things that are seen, above 0
   * @param far the distance to the farthest
   */
  public static Matrix4 perspective(float fieldOfView, float aspect, float near, float far) {
    float zoom = 1 / ShaderMath.tan(fieldOfView / 2);
    float depth = far / (near - far);
    return new Matrix4(
        new Float4(zoom / aspect, 0, 0, 0),
        new Float4(0, -zoom, 0, 0),
        new Float4(0, 0, depth, -1),
        new Float4(0, 0, near * depth, 0));
  }

  /**
   * Like {@link #perspective}, for a box between six planes, in which far things look no smaller.
   */
  public static Matrix4 orthographic(
      float left, float right, float bottom, float top, float near, float far) {
    Float3 scale = new Float3(2 / (right - left), 2 / (bottom - top), 1 / (near - far));
    return affine(
        diagonal(scale),
        new Float3((left + right) / 2, (bottom + top) / 2, -near).times(scale).negate());
  }

  private static Matrix3 diagonal(Float3 d) {
    return new Matrix3(new Float3(d.x(), 0, 0), new Float3(0, d.y(), 0), new Float3(0, 0, d.z()));
  }

  private static Matrix4 affine(Matrix3 linear, Float3 offset) {
    return new Matrix4(
        linear.x().extend(0), linear.y().extend(0), linear.z().extend(0), offset.extend(1));
  }

  /** Returns the 16 numbers, column by column. */
  public float[] toColumns() {
    float[] numbers = new float[16];
    Float4.store(numbers, 0, x);
    Float4.store(numbers, 1, y);
    Float4.store(numbers, 2, z);
    Float4.store(numbers, 3, w);
    return numbers;
  }

  /**
   * Returns the part that turns and stretches, without the translation. Directions transform by it.
   */
  public Matrix3 upperLeft() {
    return new Matrix3(x.xyz(), y.xyz(), z.xyz());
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
