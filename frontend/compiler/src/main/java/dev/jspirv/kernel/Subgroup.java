package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Exchange;
import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.kernel.internal.Lane;

/**
 * Operations among the invocations that a device runs in step, which are called lanes.
 *
 * <p>The active lanes of a call are those that make it together: lanes that took another branch, or
 * have returned, take no part. Devices differ in {@link #size}, so a kernel should be right for
 * each size from 4 to 64. The order in which floats are added or multiplied is the device's own.
 */
public final class Subgroup {
  private Subgroup() {}

  /** Returns the number of lanes in a full subgroup: a power of two that the device chooses. */
  @Intrinsic
  public static int size() {
    return Lane.current().subgroupSize();
  }

  /** Returns this invocation's position in its subgroup. */
  @Intrinsic
  public static int lane() {
    return Lane.current().lane();
  }

  /** Returns this subgroup's position in its workgroup. */
  @Intrinsic
  public static int id() {
    return Lane.current().subgroupId();
  }

  /** Returns the number of subgroups in the workgroup. */
  @Intrinsic
  public static int count() {
    return Lane.current().subgroupCount();
  }

  /** Waits for the active lanes, and orders their accesses to shared arrays. */
  @Intrinsic
  public static void barrier() {
    Lane.current().exchange(0);
  }

  /** Returns true in the lowest active lane alone. */
  @Intrinsic
  public static boolean elect() {
    Lane lane = Lane.current();
    return lane.exchange(0).first() == lane.lane();
  }

  /** Returns whether the condition holds in every active lane. */
  @Intrinsic
  public static boolean all(boolean condition) {
    return !any(!condition);
  }

  /** Returns whether the condition holds in some active lane. */
  @Intrinsic
  public static boolean any(boolean condition) {
    return !ballot(condition).isEmpty();
  }

  /** Returns whether every active lane has the same value. */
  public static boolean allEqual(int value) {
    return all(value == broadcastFirst(value));
  }

  /** Returns the active lanes in which the condition holds. */
  public static Ballot ballot(boolean condition) {
    Int4 bits = ballotBits(condition);
    return new Ballot(bits.x(), bits.y(), bits.z(), bits.w());
  }

  /** Returns the value of the lowest active lane. */
  @Intrinsic
  public static int broadcastFirst(int value) {
    Exchange lanes = Lane.current().exchange(value);
    return (int) lanes.value(lanes.first());
  }

  /** Returns the value of the lowest active lane. */
  public static long broadcastFirst(long value) {
    return join(broadcastFirst((int) (value >> 32)), broadcastFirst((int) value));
  }

  /** Returns the value of the lowest active lane. */
  public static float broadcastFirst(float value) {
    return Float.intBitsToFloat(broadcastFirst(Float.floatToRawIntBits(value)));
  }

  /** Returns the value of the lowest active lane. */
  public static double broadcastFirst(double value) {
    return Double.longBitsToDouble(broadcastFirst(Double.doubleToRawLongBits(value)));
  }

  /** Returns the value of another lane. It is undefined unless that lane is active. */
  @Intrinsic
  public static int shuffle(int value, int from) {
    return (int) Lane.current().exchange(value).value(from);
  }

  /** Returns the value of another lane. It is undefined unless that lane is active. */
  public static long shuffle(long value, int from) {
    return join(shuffle((int) (value >> 32), from), shuffle((int) value, from));
  }

  /** Returns the value of another lane. It is undefined unless that lane is active. */
  public static float shuffle(float value, int from) {
    return Float.intBitsToFloat(shuffle(Float.floatToRawIntBits(value), from));
  }

  /** Returns the value of another lane. It is undefined unless that lane is active. */
  public static double shuffle(double value, int from) {
    return Double.longBitsToDouble(shuffle(Double.doubleToRawLongBits(value), from));
  }

  /** Shuffles from lane {@code lane() ^ mask}. */
  @Intrinsic
  public static int shuffleXor(int value, int mask) {
    return shuffle(value, lane() ^ mask);
  }

  /** Shuffles from lane {@code lane() ^ mask}. */
  public static long shuffleXor(long value, int mask) {
    return join(shuffleXor((int) (value >> 32), mask), shuffleXor((int) value, mask));
  }

  /** Shuffles from lane {@code lane() ^ mask}. */
  public static float shuffleXor(float value, int mask) {
    return Float.intBitsToFloat(shuffleXor(Float.floatToRawIntBits(value), mask));
  }

  /** Shuffles from lane {@code lane() ^ mask}. */
  public static double shuffleXor(double value, int mask) {
    return Double.longBitsToDouble(shuffleXor(Double.doubleToRawLongBits(value), mask));
  }

  /** Shuffles from lane {@code lane() - distance}. */
  @Intrinsic
  public static int shuffleUp(int value, int distance) {
    return shuffle(value, lane() - distance);
  }

  /** Shuffles from lane {@code lane() - distance}. */
  public static long shuffleUp(long value, int distance) {
    return join(shuffleUp((int) (value >> 32), distance), shuffleUp((int) value, distance));
  }

  /** Shuffles from lane {@code lane() - distance}. */
  public static float shuffleUp(float value, int distance) {
    return Float.intBitsToFloat(shuffleUp(Float.floatToRawIntBits(value), distance));
  }

  /** Shuffles from lane {@code lane() - distance}. */
  public static double shuffleUp(double value, int distance) {
    return Double.longBitsToDouble(shuffleUp(Double.doubleToRawLongBits(value), distance));
  }

  /** Shuffles from lane {@code lane() + distance}. */
  @Intrinsic
  public static int shuffleDown(int value, int distance) {
    return shuffle(value, lane() + distance);
  }

  /** Shuffles from lane {@code lane() + distance}. */
  public static long shuffleDown(long value, int distance) {
    return join(shuffleDown((int) (value >> 32), distance), shuffleDown((int) value, distance));
  }

  /** Shuffles from lane {@code lane() + distance}. */
  public static float shuffleDown(float value, int distance) {
    return Float.intBitsToFloat(shuffleDown(Float.floatToRawIntBits(value), distance));
  }

  /** Shuffles from lane {@code lane() + distance}. */
  public static double shuffleDown(double value, int distance) {
    return Double.longBitsToDouble(shuffleDown(Double.doubleToRawLongBits(value), distance));
  }

  /** Returns the sum over the active lanes. */
  public static int add(int value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.REDUCE, value);
  }

  /** Returns the sum over the active lanes. */
  public static long add(long value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.REDUCE, value);
  }

  /** Returns the sum over the active lanes. */
  public static float add(float value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.REDUCE, value);
  }

  /** Returns the sum over the active lanes. */
  public static double add(double value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.REDUCE, value);
  }

  /** Returns the sum over the active lanes up to and including this one. */
  public static int inclusiveAdd(int value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.INCLUSIVE, value);
  }

  /** Returns the sum over the active lanes up to and including this one. */
  public static long inclusiveAdd(long value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.INCLUSIVE, value);
  }

  /** Returns the sum over the active lanes up to and including this one. */
  public static float inclusiveAdd(float value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.INCLUSIVE, value);
  }

  /** Returns the sum over the active lanes up to and including this one. */
  public static double inclusiveAdd(double value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.INCLUSIVE, value);
  }

  /** Returns the sum over the active lanes below this one. */
  public static int exclusiveAdd(int value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.EXCLUSIVE, value);
  }

  /** Returns the sum over the active lanes below this one. */
  public static long exclusiveAdd(long value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.EXCLUSIVE, value);
  }

  /** Returns the sum over the active lanes below this one. */
  public static float exclusiveAdd(float value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.EXCLUSIVE, value);
  }

  /** Returns the sum over the active lanes below this one. */
  public static double exclusiveAdd(double value) {
    return combine(SubgroupOp.ADD, SubgroupSpan.EXCLUSIVE, value);
  }

  /** Returns the product over the active lanes. */
  public static int multiply(int value) {
    return combine(SubgroupOp.MULTIPLY, SubgroupSpan.REDUCE, value);
  }

  /** Returns the product over the active lanes. */
  public static long multiply(long value) {
    return combine(SubgroupOp.MULTIPLY, SubgroupSpan.REDUCE, value);
  }

  /** Returns the product over the active lanes. */
  public static float multiply(float value) {
    return combine(SubgroupOp.MULTIPLY, SubgroupSpan.REDUCE, value);
  }

  /** Returns the product over the active lanes. */
  public static double multiply(double value) {
    return combine(SubgroupOp.MULTIPLY, SubgroupSpan.REDUCE, value);
  }

  /** Returns the minimum over the active lanes. */
  public static int min(int value) {
    return combine(SubgroupOp.MIN, SubgroupSpan.REDUCE, value);
  }

  /** Returns the minimum over the active lanes. */
  public static long min(long value) {
    return combine(SubgroupOp.MIN, SubgroupSpan.REDUCE, value);
  }

  /** Returns the minimum over the active lanes, as {@link Math#min(float, float)} has it. */
  public static float min(float value) {
    return fromOrder(min(toOrder(value, Integer.MIN_VALUE)));
  }

  /** Returns the minimum over the active lanes, as {@link Math#min(double, double)} has it. */
  public static double min(double value) {
    return fromOrder(min(toOrder(value, Long.MIN_VALUE)));
  }

  /** Returns the minimum over the active lanes up to and including this one. */
  public static int inclusiveMin(int value) {
    return combine(SubgroupOp.MIN, SubgroupSpan.INCLUSIVE, value);
  }

  /** Returns the minimum over the active lanes up to and including this one. */
  public static long inclusiveMin(long value) {
    return combine(SubgroupOp.MIN, SubgroupSpan.INCLUSIVE, value);
  }

  /**
   * Returns the minimum over the active lanes up to and including this one, as {@link
   * Math#min(float, float)} has it.
   */
  public static float inclusiveMin(float value) {
    return fromOrder(inclusiveMin(toOrder(value, Integer.MIN_VALUE)));
  }

  /**
   * Returns the minimum over the active lanes up to and including this one, as {@link
   * Math#min(double, double)} has it.
   */
  public static double inclusiveMin(double value) {
    return fromOrder(inclusiveMin(toOrder(value, Long.MIN_VALUE)));
  }

  /** Returns the minimum over the active lanes below this one. */
  public static int exclusiveMin(int value) {
    return combine(SubgroupOp.MIN, SubgroupSpan.EXCLUSIVE, value);
  }

  /** Returns the minimum over the active lanes below this one. */
  public static long exclusiveMin(long value) {
    return combine(SubgroupOp.MIN, SubgroupSpan.EXCLUSIVE, value);
  }

  /**
   * Returns the minimum over the active lanes below this one, as {@link Math#min(float, float)} has
   * it.
   */
  public static float exclusiveMin(float value) {
    return fromOrder(
        Math.min(
            toOrder(Float.POSITIVE_INFINITY, 0), exclusiveMin(toOrder(value, Integer.MIN_VALUE))));
  }

  /**
   * Returns the minimum over the active lanes below this one, as {@link Math#min(double, double)}
   * has it.
   */
  public static double exclusiveMin(double value) {
    return fromOrder(
        Math.min(
            toOrder(Double.POSITIVE_INFINITY, 0), exclusiveMin(toOrder(value, Long.MIN_VALUE))));
  }

  /** Returns the maximum over the active lanes. */
  public static int max(int value) {
    return combine(SubgroupOp.MAX, SubgroupSpan.REDUCE, value);
  }

  /** Returns the maximum over the active lanes. */
  public static long max(long value) {
    return combine(SubgroupOp.MAX, SubgroupSpan.REDUCE, value);
  }

  /** Returns the maximum over the active lanes, as {@link Math#max(float, float)} has it. */
  public static float max(float value) {
    return fromOrder(max(toOrder(value, Integer.MAX_VALUE)));
  }

  /** Returns the maximum over the active lanes, as {@link Math#max(double, double)} has it. */
  public static double max(double value) {
    return fromOrder(max(toOrder(value, Long.MAX_VALUE)));
  }

  /** Returns the maximum over the active lanes up to and including this one. */
  public static int inclusiveMax(int value) {
    return combine(SubgroupOp.MAX, SubgroupSpan.INCLUSIVE, value);
  }

  /** Returns the maximum over the active lanes up to and including this one. */
  public static long inclusiveMax(long value) {
    return combine(SubgroupOp.MAX, SubgroupSpan.INCLUSIVE, value);
  }

  /**
   * Returns the maximum over the active lanes up to and including this one, as {@link
   * Math#max(float, float)} has it.
   */
  public static float inclusiveMax(float value) {
    return fromOrder(inclusiveMax(toOrder(value, Integer.MAX_VALUE)));
  }

  /**
   * Returns the maximum over the active lanes up to and including this one, as {@link
   * Math#max(double, double)} has it.
   */
  public static double inclusiveMax(double value) {
    return fromOrder(inclusiveMax(toOrder(value, Long.MAX_VALUE)));
  }

  /** Returns the maximum over the active lanes below this one. */
  public static int exclusiveMax(int value) {
    return combine(SubgroupOp.MAX, SubgroupSpan.EXCLUSIVE, value);
  }

  /** Returns the maximum over the active lanes below this one. */
  public static long exclusiveMax(long value) {
    return combine(SubgroupOp.MAX, SubgroupSpan.EXCLUSIVE, value);
  }

  /**
   * Returns the maximum over the active lanes below this one, as {@link Math#max(float, float)} has
   * it.
   */
  public static float exclusiveMax(float value) {
    return fromOrder(
        Math.max(
            toOrder(Float.NEGATIVE_INFINITY, 0), exclusiveMax(toOrder(value, Integer.MAX_VALUE))));
  }

  /**
   * Returns the maximum over the active lanes below this one, as {@link Math#max(double, double)}
   * has it.
   */
  public static double exclusiveMax(double value) {
    return fromOrder(
        Math.max(
            toOrder(Double.NEGATIVE_INFINITY, 0), exclusiveMax(toOrder(value, Long.MAX_VALUE))));
  }

  /** Returns the bitwise and over the active lanes. */
  public static int and(int value) {
    return combine(SubgroupOp.AND, SubgroupSpan.REDUCE, value);
  }

  /** Returns the bitwise and over the active lanes. */
  public static long and(long value) {
    return combine(SubgroupOp.AND, SubgroupSpan.REDUCE, value);
  }

  /** Returns the bitwise or over the active lanes. */
  public static int or(int value) {
    return combine(SubgroupOp.OR, SubgroupSpan.REDUCE, value);
  }

  /** Returns the bitwise or over the active lanes. */
  public static long or(long value) {
    return combine(SubgroupOp.OR, SubgroupSpan.REDUCE, value);
  }

  /** Returns the bitwise exclusive or over the active lanes. */
  public static int xor(int value) {
    return combine(SubgroupOp.XOR, SubgroupSpan.REDUCE, value);
  }

  /** Returns the bitwise exclusive or over the active lanes. */
  public static long xor(long value) {
    return combine(SubgroupOp.XOR, SubgroupSpan.REDUCE, value);
  }

  static long join(int high, int low) {
    return (long) high << 32 | (low & 0xFFFFFFFFL);
  }

  /** A device's float minimum drops NaN and confuses the zeros, so floats are compared as ints. */
  static int toOrder(float value, int nan) {
    int bits = Float.floatToRawIntBits(value);
    return (bits & Integer.MAX_VALUE) > 0x7F800000 ? nan : bits ^ (bits >> 31 >>> 1);
  }

  static float fromOrder(int order) {
    return Float.intBitsToFloat(order ^ (order >> 31 >>> 1));
  }

  static long toOrder(double value, long nan) {
    long bits = Double.doubleToRawLongBits(value);
    return (bits & Long.MAX_VALUE) > 0x7FF0_0000_0000_0000L ? nan : bits ^ (bits >> 63 >>> 1);
  }

  static double fromOrder(long order) {
    return Double.longBitsToDouble(order ^ (order >> 63 >>> 1));
  }

  @Intrinsic
  private static Int4 ballotBits(boolean condition) {
    Exchange lanes = Lane.current().exchange(condition ? 1 : 0);
    int[] words = new int[4];
    for (int lane = 0; lane < size(); lane++) {
      if (lanes.isActive(lane) && lanes.value(lane) != 0) {
        words[lane >> 5] |= 1 << lane;
      }
    }
    return Int4.load(words, 0);
  }

  @Intrinsic
  private static int combine(SubgroupOp op, SubgroupSpan span, int value) {
    return op.over(0, span.end(Lane.current()), value);
  }

  @Intrinsic
  private static long combine(SubgroupOp op, SubgroupSpan span, long value) {
    return op.over(0, span.end(Lane.current()), value);
  }

  /** Takes {@code ADD} or {@code MULTIPLY}. */
  @Intrinsic
  private static float combine(SubgroupOp op, SubgroupSpan span, float value) {
    return op.over(0, span.end(Lane.current()), value);
  }

  /** Takes {@code ADD} or {@code MULTIPLY}. */
  @Intrinsic
  private static double combine(SubgroupOp op, SubgroupSpan span, double value) {
    return op.over(0, span.end(Lane.current()), value);
  }
}
