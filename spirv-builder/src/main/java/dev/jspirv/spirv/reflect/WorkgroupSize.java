package dev.jspirv.spirv.reflect;

/**
 * The invocations of a workgroup along each axis.
 *
 * @param x along the first axis
 * @param y along the second axis
 * @param z along the third axis
 */
public record WorkgroupSize(int x, int y, int z) {
  /** The invocations in one workgroup, or {@link Long#MAX_VALUE} if there are more. */
  public long invocations() {
    double product =
        (double) Integer.toUnsignedLong(x) * Integer.toUnsignedLong(y) * Integer.toUnsignedLong(z);
    return (long) product;
  }
}
