package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;

/**
 * Exchanges within a quad: a run of four lanes of a {@link Subgroup}, seen as a square with 0 and 1
 * above 2 and 3. A result is undefined unless the lane that it comes from is active.
 */
public final class Quad {
  private Quad() {}

  /** Returns the value of lane {@code index} of the quad, which is a constant from 0 to 3. */
  @Intrinsic
  public static int broadcast(int value, int index) {
    if (index < 0 || index > 3) {
      throw new IllegalArgumentException("a quad has the lanes 0 to 3, not " + index);
    }
    return Subgroup.shuffle(value, (Subgroup.lane() & -4) + index);
  }

  /** Returns the value of lane {@code index} of the quad, which is a constant from 0 to 3. */
  public static long broadcast(long value, int index) {
    return Subgroup.join(broadcast((int) (value >> 32), index), broadcast((int) value, index));
  }

  /** Returns the value of lane {@code index} of the quad, which is a constant from 0 to 3. */
  public static float broadcast(float value, int index) {
    return Float.intBitsToFloat(broadcast(Float.floatToRawIntBits(value), index));
  }

  /** Returns the value of lane {@code index} of the quad, which is a constant from 0 to 3. */
  public static double broadcast(double value, int index) {
    return Double.longBitsToDouble(broadcast(Double.doubleToRawLongBits(value), index));
  }

  /** Returns the value of the neighbour across: 0 swaps with 1, and 2 with 3. */
  @Intrinsic
  public static int swapHorizontal(int value) {
    return Subgroup.shuffleXor(value, 1);
  }

  /** Returns the value of the neighbour across: 0 swaps with 1, and 2 with 3. */
  public static long swapHorizontal(long value) {
    return Subgroup.join(swapHorizontal((int) (value >> 32)), swapHorizontal((int) value));
  }

  /** Returns the value of the neighbour across: 0 swaps with 1, and 2 with 3. */
  public static float swapHorizontal(float value) {
    return Float.intBitsToFloat(swapHorizontal(Float.floatToRawIntBits(value)));
  }

  /** Returns the value of the neighbour across: 0 swaps with 1, and 2 with 3. */
  public static double swapHorizontal(double value) {
    return Double.longBitsToDouble(swapHorizontal(Double.doubleToRawLongBits(value)));
  }

  /** Returns the value of the neighbour above or below: 0 swaps with 2, and 1 with 3. */
  @Intrinsic
  public static int swapVertical(int value) {
    return Subgroup.shuffleXor(value, 2);
  }

  /** Returns the value of the neighbour above or below: 0 swaps with 2, and 1 with 3. */
  public static long swapVertical(long value) {
    return Subgroup.join(swapVertical((int) (value >> 32)), swapVertical((int) value));
  }

  /** Returns the value of the neighbour above or below: 0 swaps with 2, and 1 with 3. */
  public static float swapVertical(float value) {
    return Float.intBitsToFloat(swapVertical(Float.floatToRawIntBits(value)));
  }

  /** Returns the value of the neighbour above or below: 0 swaps with 2, and 1 with 3. */
  public static double swapVertical(double value) {
    return Double.longBitsToDouble(swapVertical(Double.doubleToRawLongBits(value)));
  }

  /** Returns the value of the opposite corner: 0 swaps with 3, and 1 with 2. */
  @Intrinsic
  public static int swapDiagonal(int value) {
    return Subgroup.shuffleXor(value, 3);
  }

  /** Returns the value of the opposite corner: 0 swaps with 3, and 1 with 2. */
  public static long swapDiagonal(long value) {
    return Subgroup.join(swapDiagonal((int) (value >> 32)), swapDiagonal((int) value));
  }

  /** Returns the value of the opposite corner: 0 swaps with 3, and 1 with 2. */
  public static float swapDiagonal(float value) {
    return Float.intBitsToFloat(swapDiagonal(Float.floatToRawIntBits(value)));
  }

  /** Returns the value of the opposite corner: 0 swaps with 3, and 1 with 2. */
  public static double swapDiagonal(double value) {
    return Double.longBitsToDouble(swapDiagonal(Double.doubleToRawLongBits(value)));
  }
}
