package dev.jspirv.vulkan.checker.internal.raster;

import java.util.List;
import java.util.stream.Stream;

/** Where the samples of a pixel lie: Vulkan's standard sample locations. */
public final class SamplePattern {
  public static final int MOST_SAMPLES = 16;
  private static final double GRID = 16;

  /** For 1, 2, 4, 8 and 16 samples: a hexadecimal digit for each x and y, in sixteenths. */
  private static final List<String> STANDARD =
      List.of(
          "88",
          "cc 44",
          "62 e6 2a ae",
          "95 7b d9 53 3d 17 bf f1",
          "99 75 5a c7 36 ad db b3 6e 81 42 2c 08 f4 ef 10");

  private final int[] places;

  /** The pattern for a power of two up to {@link #MOST_SAMPLES}. */
  public SamplePattern(int samples) {
    places =
        Stream.of(STANDARD.get(Integer.numberOfTrailingZeros(samples)).split(" "))
            .mapToInt(digits -> Integer.parseInt(digits, 16))
            .toArray();
  }

  public int count() {
    return places.length;
  }

  /** The mask of all samples. */
  public int all() {
    return (1 << places.length) - 1;
  }

  /** From the pixel's left side, in pixels. */
  public double x(int sample) {
    return (places[sample] >> 4) / GRID;
  }

  /** From the pixel's top. */
  public double y(int sample) {
    return (places[sample] & 0xF) / GRID;
  }
}
