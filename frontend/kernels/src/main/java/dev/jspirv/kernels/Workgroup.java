package dev.jspirv.kernels;

import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernel.internal.Scratch;
import dev.jspirv.kernels.internal.tile.SharedSlots;
import java.util.function.BinaryOperator;

/**
 * Reductions and scans over the invocations of a workgroup, for use inside a kernel.
 *
 * <pre>{@code
 * @Kernel(x = 256)
 * static void softmax(Invocation at, float[] rows, @Shared(256) float[] scratch) {
 *   float x = rows[at.globalId().x()];
 *   float e = ShaderMath.exp(x - Workgroup.max(at, x, scratch));
 *   rows[at.globalId().x()] = e / Workgroup.sum(at, e, scratch);
 * }
 * }</pre>
 *
 * <p>Every invocation of the workgroup must make the call, as for a barrier. {@code scratch} is a
 * shared array with an element for each invocation, which is free again when the call returns. The
 * compiler refuses a local array, a buffer, and an array that it knows to be shorter. Scans go in
 * the order of {@link Invocation#localIndex()}. Floats round alike in every run on one device.
 */
public final class Workgroup {
  private Workgroup() {}

  /** Gives every invocation the sum of the values. */
  public static int sum(Invocation at, int value, int[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.add(value), Integer::sum);
  }

  /** Gives every invocation the least of the values. */
  public static int min(Invocation at, int value, int[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.min(value), Math::min);
  }

  /** Gives every invocation the greatest of the values. */
  public static int max(Invocation at, int value, int[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.max(value), Math::max);
  }

  /** Gives each invocation the sum of the values up to and including its own. */
  public static int inclusiveSum(Invocation at, int value, int[] scratch) {
    return slots(at, scratch).inclusive(at, value, Integer::sum);
  }

  /** Gives each invocation the sum of the values before its own. */
  public static int exclusiveSum(Invocation at, int value, int[] scratch) {
    return slots(at, scratch).exclusive(at, value, 0, Integer::sum);
  }

  /** Gives every invocation the sum of the values. */
  public static long sum(Invocation at, long value, long[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.add(value), Long::sum);
  }

  /** Gives every invocation the least of the values. */
  public static long min(Invocation at, long value, long[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.min(value), Math::min);
  }

  /** Gives every invocation the greatest of the values. */
  public static long max(Invocation at, long value, long[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.max(value), Math::max);
  }

  /** Gives each invocation the sum of the values up to and including its own. */
  public static long inclusiveSum(Invocation at, long value, long[] scratch) {
    return slots(at, scratch).inclusive(at, value, Long::sum);
  }

  /** Gives each invocation the sum of the values before its own. */
  public static long exclusiveSum(Invocation at, long value, long[] scratch) {
    return slots(at, scratch).exclusive(at, value, 0L, Long::sum);
  }

  /** Gives every invocation the sum of the values. */
  public static float sum(Invocation at, float value, float[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.add(value), Float::sum);
  }

  /** Gives every invocation the least of the values. */
  public static float min(Invocation at, float value, float[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.min(value), Math::min);
  }

  /** Gives every invocation the greatest of the values. */
  public static float max(Invocation at, float value, float[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.max(value), Math::max);
  }

  /** Gives each invocation the sum of the values up to and including its own. */
  public static float inclusiveSum(Invocation at, float value, float[] scratch) {
    return slots(at, scratch).inclusive(at, value, Float::sum);
  }

  /** Gives each invocation the sum of the values before its own. */
  public static float exclusiveSum(Invocation at, float value, float[] scratch) {
    return slots(at, scratch).exclusive(at, value, 0f, Float::sum);
  }

  /** Gives every invocation the sum of the values. */
  public static double sum(Invocation at, double value, double[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.add(value), Double::sum);
  }

  /** Gives every invocation the least of the values. */
  public static double min(Invocation at, double value, double[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.min(value), Math::min);
  }

  /** Gives every invocation the greatest of the values. */
  public static double max(Invocation at, double value, double[] scratch) {
    return slots(at, scratch).acrossSubgroups(at, Subgroup.max(value), Math::max);
  }

  /** Gives each invocation the sum of the values up to and including its own. */
  public static double inclusiveSum(Invocation at, double value, double[] scratch) {
    return slots(at, scratch).inclusive(at, value, Double::sum);
  }

  /** Gives each invocation the sum of the values before its own. */
  public static double exclusiveSum(Invocation at, double value, double[] scratch) {
    return slots(at, scratch).exclusive(at, value, 0.0, Double::sum);
  }

  /** Gives every invocation the values combined in order by an associative operator. */
  public static <R extends Record> R reduce(
      Invocation at, R value, R[] scratch, BinaryOperator<R> operator) {
    return slots(at, scratch).total(at, value, operator);
  }

  /** Gives each invocation the combination of the values up to and including its own. */
  public static <R extends Record> R inclusiveScan(
      Invocation at, R value, R[] scratch, BinaryOperator<R> operator) {
    return slots(at, scratch).inclusive(at, value, operator);
  }

  /**
   * Gives each invocation the combination of the values before its own, and the first the identity.
   */
  public static <R extends Record> R exclusiveScan(
      Invocation at, R value, R[] scratch, R identity, BinaryOperator<R> operator) {
    return slots(at, scratch).exclusive(at, value, identity, operator);
  }

  private static SharedSlots<Integer> slots(Invocation at, int[] scratch) {
    Scratch.require(at, scratch);
    return new SharedSlots<>(i -> scratch[i], (value, i) -> scratch[i] = value);
  }

  private static SharedSlots<Long> slots(Invocation at, long[] scratch) {
    Scratch.require(at, scratch);
    return new SharedSlots<>(i -> scratch[i], (value, i) -> scratch[i] = value);
  }

  private static SharedSlots<Float> slots(Invocation at, float[] scratch) {
    Scratch.require(at, scratch);
    return new SharedSlots<>(i -> scratch[i], (value, i) -> scratch[i] = value);
  }

  private static SharedSlots<Double> slots(Invocation at, double[] scratch) {
    Scratch.require(at, scratch);
    return new SharedSlots<>(i -> scratch[i], (value, i) -> scratch[i] = value);
  }

  private static <R extends Record> SharedSlots<R> slots(Invocation at, R[] scratch) {
    Scratch.require(at, scratch);
    return SharedSlots.of(scratch);
  }
}
