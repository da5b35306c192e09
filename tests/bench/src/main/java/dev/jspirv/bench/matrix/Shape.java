package dev.jspirv.bench.matrix;

import dev.jspirv.kernels.internal.matrix.Format;
import java.util.Locale;

/**
 * A product of an m × k and a k × n matrix, which is a vector of floats if n is 1.
 *
 * @param layout for each factor, N if it is stored as it is multiplied and T if it is transposed
 */
record Shape(Format format, int m, int n, int k, String layout) {
  /** The elements of a row that share a scale. */
  static final int BLOCK = 32;

  /** Reads what {@link #toString} writes, such as {@code F16:4096x4096x4096:NT}. */
  static Shape parse(String text) {
    if (!text.matches("(F32|F16|BF16|BLOCKS):\\d{1,7}x\\d{1,7}x\\d{1,7}:[NT][NT]")) {
      throw new IllegalArgumentException(text + " is not a shape such as F16:4096x4096x4096:NT");
    }
    String[] parts = text.split("[:x]", -1);
    return new Shape(
        Format.valueOf(parts[0]),
        Integer.parseInt(parts[1]),
        Integer.parseInt(parts[2]),
        Integer.parseInt(parts[3]),
        parts[4]);
  }

  boolean isVector() {
    return n == 1;
  }

  /** Operations a second, or for a vector the bytes a second of the matrix. */
  String rate(double millis) {
    double bytes = 16.0 / format.perVector() + (format == Format.BLOCKS ? 4.0 / BLOCK : 0);
    return isVector()
        ? String.format(Locale.ROOT, "%.2f TB/s", bytes * m * k / millis / 1e9)
        : String.format(Locale.ROOT, "%.1f TFLOP/s", 2.0 * m * n * k / millis / 1e9);
  }

  @Override
  public String toString() {
    return format + ":" + m + "x" + n + "x" + k + ":" + layout;
  }
}
