package dev.jspirv.bench.library;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The benchmarks' inputs, which peers.cu makes too, and the right results for them. */
public final class Inputs {
  private Inputs() {}

  public static int[] uniform(int length) {
    int[] words = new int[length];
    Arrays.parallelSetAll(words, Inputs::mix);
    return words;
  }

  /** Each bit is set with chance 1/32, so 78% of the bytes are zero. */
  static int[] skewed(int length) {
    int[] words = new int[length];
    Arrays.parallelSetAll(
        words,
        i ->
            mix(i)
                & mix(i + (1 << 28))
                & mix(i + (2 << 28))
                & mix(i + (3 << 28))
                & mix(i + (4 << 28)));
    return words;
  }

  private static int mix(int index) {
    int x = (index + 0x9E3779B9) * 0x85EBCA6B;
    x = (x ^ x >>> 15) * 0xC2B2AE35;
    x = (x ^ x >>> 13) * 0x27D4EB2F;
    return x ^ x >>> 16;
  }

  public static int[] countBytes(int[] words) {
    return Arrays.stream(words)
        .parallel()
        .collect(
            () -> new int[256],
            (counts, word) -> {
              for (int shift = 0; shift < 32; shift += 8) {
                counts[word >>> shift & 255]++;
              }
            },
            (counts, more) -> Arrays.setAll(counts, i -> counts[i] + more[i]));
  }

  public static int[] exclusiveSums(int[] values) {
    int[] sums = new int[values.length];
    for (int i = 1; i < sums.length; i++) {
      sums[i] = sums[i - 1] + values[i - 1];
    }
    return sums;
  }

  public static int[] sorted(int[] values) {
    int[] copy = values.clone();
    Arrays.parallelSort(copy);
    return copy;
  }

  /** Takes each two words as one long. */
  static int[] sortedLongs(int[] words) {
    long[] keys = new long[words.length / 2];
    Arrays.parallelSetAll(
        keys, i -> (long) words[2 * i + 1] << 32 | Integer.toUnsignedLong(words[2 * i]));
    Arrays.parallelSort(keys);
    int[] result = new int[words.length];
    Arrays.parallelSetAll(result, i -> (int) (keys[i / 2] >> (32 * (i % 2))));
    return result;
  }

  /** The first half of the words are keys, and the second their values. */
  static int[] sortedPairs(int[] words) {
    int length = words.length / 2;
    long[] order = new long[length];
    Arrays.parallelSetAll(order, i -> (long) words[i] << 32 | i);
    Arrays.parallelSort(order);
    int[] result = new int[words.length];
    Arrays.parallelSetAll(
        result, i -> i < length ? words[(int) order[i]] : words[length + (int) order[i - length]]);
    return result;
  }

  /** Keys in runs of 1 to 31, and then as many values. */
  static int[] runs(int length) {
    int[] words = new int[2 * length];
    Arrays.parallelSetAll(
        words, i -> i >= length ? mix(i) : (i >> 4) + ((i & 15) > (mix(i >> 4) & 15) ? 1 : 0));
    return words;
  }

  /**
   * The runs' keys in the first half and their sums in the second, each followed by {@code
   * unwritten}.
   */
  static int[] sumsByKey(int[] words, int unwritten) {
    int length = words.length / 2;
    int[] result = new int[words.length];
    Arrays.fill(result, unwritten);
    for (int i = 0, run = -1; i < length; i++) {
      if (i == 0 || words[i] != words[i - 1]) result[length + ++run] = 0;
      result[run] = words[i];
      result[length + run] += words[length + i];
    }
    return result;
  }

  public static int[] blurred(int[] pixels, int side, int radius) {
    int area = (2 * radius + 1) * (2 * radius + 1);
    int[] result = new int[pixels.length];
    IntStream.range(0, side)
        .parallel()
        .forEach(
            y -> {
              for (int shift = 0; shift < 32; shift += 8) {
                int[] columns = new int[side];
                for (int dy = -radius; dy <= radius; dy++) {
                  int row = Math.clamp(y + dy, 0, side - 1) * side;
                  for (int x = 0; x < side; x++) {
                    columns[x] += pixels[row + x] >>> shift & 255;
                  }
                }
                for (int x = 0; x < side; x++) {
                  int sum = area / 2;
                  for (int dx = -radius; dx <= radius; dx++) {
                    sum += columns[Math.clamp(x + dx, 0, side - 1)];
                  }
                  result[y * side + x] |= (sum / area) << shift;
                }
              }
            });
    return result;
  }
}
