package dev.jspirv.vulkan.checker.internal.program;

/** Sets of a subgroup's lanes, as the bits of a long. */
public final class LaneMasks {
  private LaneMasks() {}

  /** The lowest {@code count} bits, from 0 to 64. */
  public static long below(int count) {
    return count >= Long.SIZE ? -1L : (1L << count) - 1;
  }

  /** The four lanes around a lane, which hold two by two pixels in a fragment shader. */
  public static long quad(int lane) {
    return 0xFL << (lane & -4);
  }

  public static int first(long mask) {
    return Long.numberOfTrailingZeros(mask);
  }

  /** One more than the last lane. */
  public static int end(long mask) {
    return Long.SIZE - Long.numberOfLeadingZeros(mask);
  }

  /** Whether there is a lane, and no gap between the first and the last. */
  public static boolean isRun(long mask) {
    return mask != 0 && ((mask + (mask & -mask)) & mask) == 0;
  }

  public static void copy(long[] from, long[] to, long mask) {
    if (isRun(mask)) {
      int first = first(mask);
      System.arraycopy(from, first, to, first, end(mask) - first);
    } else {
      for (long rest = mask; rest != 0; rest &= rest - 1) {
        int lane = first(rest);
        to[lane] = from[lane];
      }
    }
  }

  /** The lanes of {@code mask} in which a bool is true. */
  public static long whereTrue(long[] bools, long mask) {
    long result = 0;
    for (int lane = first(mask), end = end(mask); lane < end; lane++) {
      result |= (bools[lane] & 1) << lane;
    }
    return result & mask;
  }
}
