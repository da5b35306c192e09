package dev.jspirv.kernel;

/**
 * A set of the lanes of a subgroup, one bit for each.
 *
 * @param low lanes 0 to 31
 * @param second lanes 32 to 63
 * @param third lanes 64 to 95
 * @param high lanes 96 to 127
 */
public record Ballot(int low, int second, int third, int high) {
  /** Returns the number of lanes. */
  public int count() {
    return Integer.bitCount(low)
        + Integer.bitCount(second)
        + Integer.bitCount(third)
        + Integer.bitCount(high);
  }

  /** Returns whether there is no lane. */
  public boolean isEmpty() {
    return (low | second | third | high) == 0;
  }

  /** Returns whether a lane, from 0 to 127, is in the set. */
  public boolean has(int lane) {
    int word = lane < 64 ? (lane < 32 ? low : second) : (lane < 96 ? third : high);
    return (word >>> lane & 1) != 0;
  }

  /** Returns the lowest lane, or 128 if there is none. */
  public int first() {
    if ((low | second) != 0) {
      return trailingZeros(low, second);
    }
    return 64 + trailingZeros(third, high);
  }

  /** Returns the lanes of this set that are lower than {@code lane}. */
  public Ballot below(int lane) {
    return new Ballot(
        low & lowBits(lane),
        second & lowBits(lane - 32),
        third & lowBits(lane - 64),
        high & lowBits(lane - 96));
  }

  /** Returns the lanes that are in both sets. */
  public Ballot and(Ballot other) {
    return new Ballot(
        low & other.low, second & other.second, third & other.third, high & other.high);
  }

  /** Returns the lanes that are in either set. */
  public Ballot or(Ballot other) {
    return new Ballot(
        low | other.low, second | other.second, third | other.third, high | other.high);
  }

  /** Returns the lanes of this set that are not in the other. */
  public Ballot without(Ballot other) {
    return new Ballot(
        low & ~other.low, second & ~other.second, third & ~other.third, high & ~other.high);
  }

  private static int lowBits(int count) {
    return count >= 32 ? -1 : ~(-1 << Math.max(count, 0));
  }

  private static int trailingZeros(int lower, int upper) {
    return lower != 0
        ? Integer.numberOfTrailingZeros(lower)
        : 32 + Integer.numberOfTrailingZeros(upper);
  }
}
