package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.kernel.internal.Lane;

/**
 * Reductions over the active lanes of a cluster: a run of {@code size} lanes of a {@link Subgroup}
 * that starts at a multiple of that size. The size is a constant, a power of two, and at most
 * {@link Subgroup#size}.
 */
public final class Cluster {
  private Cluster() {}

  /** Returns the sum over the cluster. */
  public static int add(int value, int size) {
    return combine(SubgroupOp.ADD, size, value);
  }

  /** Returns the sum over the cluster. */
  public static long add(long value, int size) {
    return combine(SubgroupOp.ADD, size, value);
  }

  /** Returns the sum over the cluster. */
  public static float add(float value, int size) {
    return combine(SubgroupOp.ADD, size, value);
  }

  /** Returns the sum over the cluster. */
  public static double add(double value, int size) {
    return combine(SubgroupOp.ADD, size, value);
  }

  /** Returns the product over the cluster. */
  public static int multiply(int value, int size) {
    return combine(SubgroupOp.MULTIPLY, size, value);
  }

  /** Returns the product over the cluster. */
  public static long multiply(long value, int size) {
    return combine(SubgroupOp.MULTIPLY, size, value);
  }

  /** Returns the product over the cluster. */
  public static float multiply(float value, int size) {
    return combine(SubgroupOp.MULTIPLY, size, value);
  }

  /** Returns the product over the cluster. */
  public static double multiply(double value, int size) {
    return combine(SubgroupOp.MULTIPLY, size, value);
  }

  /** Returns the minimum over the cluster. */
  public static int min(int value, int size) {
    return combine(SubgroupOp.MIN, size, value);
  }

  /** Returns the minimum over the cluster. */
  public static long min(long value, int size) {
    return combine(SubgroupOp.MIN, size, value);
  }

  /** Returns the minimum over the cluster, as {@link Math#min(float, float)} has it. */
  public static float min(float value, int size) {
    return Subgroup.fromOrder(min(Subgroup.toOrder(value, Integer.MIN_VALUE), size));
  }

  /** Returns the minimum over the cluster, as {@link Math#min(double, double)} has it. */
  public static double min(double value, int size) {
    return Subgroup.fromOrder(min(Subgroup.toOrder(value, Long.MIN_VALUE), size));
  }

  /** Returns the maximum over the cluster. */
  public static int max(int value, int size) {
    return combine(SubgroupOp.MAX, size, value);
  }

  /** Returns the maximum over the cluster. */
  public static long max(long value, int size) {
    return combine(SubgroupOp.MAX, size, value);
  }

  /** Returns the maximum over the cluster, as {@link Math#max(float, float)} has it. */
  public static float max(float value, int size) {
    return Subgroup.fromOrder(max(Subgroup.toOrder(value, Integer.MAX_VALUE), size));
  }

  /** Returns the maximum over the cluster, as {@link Math#max(double, double)} has it. */
  public static double max(double value, int size) {
    return Subgroup.fromOrder(max(Subgroup.toOrder(value, Long.MAX_VALUE), size));
  }

  /** Returns the bitwise and over the cluster. */
  public static int and(int value, int size) {
    return combine(SubgroupOp.AND, size, value);
  }

  /** Returns the bitwise and over the cluster. */
  public static long and(long value, int size) {
    return combine(SubgroupOp.AND, size, value);
  }

  /** Returns the bitwise or over the cluster. */
  public static int or(int value, int size) {
    return combine(SubgroupOp.OR, size, value);
  }

  /** Returns the bitwise or over the cluster. */
  public static long or(long value, int size) {
    return combine(SubgroupOp.OR, size, value);
  }

  /** Returns the bitwise exclusive or over the cluster. */
  public static int xor(int value, int size) {
    return combine(SubgroupOp.XOR, size, value);
  }

  /** Returns the bitwise exclusive or over the cluster. */
  public static long xor(long value, int size) {
    return combine(SubgroupOp.XOR, size, value);
  }

  @Intrinsic
  private static int combine(SubgroupOp op, int size, int value) {
    return op.over(start(size), start(size) + size, value);
  }

  @Intrinsic
  private static long combine(SubgroupOp op, int size, long value) {
    return op.over(start(size), start(size) + size, value);
  }

  @Intrinsic
  private static float combine(SubgroupOp op, int size, float value) {
    return op.over(start(size), start(size) + size, value);
  }

  @Intrinsic
  private static double combine(SubgroupOp op, int size, double value) {
    return op.over(start(size), start(size) + size, value);
  }

  private static int start(int size) {
    Lane lane = Lane.current();
    if (size < 1 || size > lane.subgroupSize() || Integer.bitCount(size) != 1) {
      throw new IllegalArgumentException(
          "the size of a cluster must be a power of two up to the subgroup's "
              + lane.subgroupSize()
              + ", not "
              + size);
    }
    return lane.lane() & -size;
  }
}
