package dev.jspirv.kernels;

import java.util.Comparator;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** What each operation should give, computed in the plainest way. */
public final class References {
  /** Composes maps {@code x -> a * x + b} on 16 bits, which is associative but not commutative. */
  public static final int AFFINE_IDENTITY = 1 << 16;

  private References() {}

  public static int affine(int first, int second) {
    int scale = second >>> 16;
    return (first >>> 16) * scale << 16 | ((first & 0xFFFF) * scale + second & 0xFFFF);
  }

  /** Odd scales keep every earlier map visible in the result. */
  public static int[] affineMaps(int[] any) {
    return IntStream.of(any).map(value -> value | AFFINE_IDENTITY).toArray();
  }

  public static int[] random(int length) {
    return new Random(length).ints(length).toArray();
  }

  public static int[] scan(
      int[] values, int identity, IntBinaryOperator operator, boolean inclusive) {
    int[] results = new int[values.length];
    int total = identity;
    for (int i = 0; i < values.length; i++) {
      int next = operator.applyAsInt(total, values[i]);
      results[i] = inclusive ? next : total;
      total = next;
    }
    return results;
  }

  public static int[] count(IntStream keys, int bins) {
    int[] counts = new int[bins];
    keys.forEach(key -> counts[key]++);
    return counts;
  }

  public static int[] stableOrder(int[] keys, Comparator<Integer> order) {
    return IntStream.range(0, keys.length)
        .boxed()
        .sorted(Comparator.comparing(i -> keys[i], order))
        .mapToInt(i -> i)
        .toArray();
  }

  public static int[] gather(int[] values, int[] indices) {
    return IntStream.of(indices).map(i -> values[i]).toArray();
  }

  public static int[] blur(int[] pixels, int width, int height, int radius) {
    int[] blurred = new int[pixels.length];
    for (int shift = 0; shift < 32; shift += 8) {
      long[] rows = new long[pixels.length];
      for (int i = 0; i < pixels.length; i++) {
        for (int d = -radius; d <= radius; d++) {
          rows[i] +=
              pixels[i - i % width + Math.clamp(i % width + d, 0, width - 1)] >>> shift & 255;
        }
      }
      for (int i = 0; i < pixels.length; i++) {
        long sum = 0;
        for (int d = -radius; d <= radius; d++) {
          sum += rows[Math.clamp(i / width + d, 0, height - 1) * width + i % width];
        }
        blurred[i] |= (int) Math.round(sum / Math.pow(2 * radius + 1, 2)) << shift;
      }
    }
    return blurred;
  }
}
