package dev.jspirv.conformance.generate;

import java.util.SplittableRandom;

/** Numbers that favour the edges of their type. The seed 0 gives zero. */
public final class EdgeValues {
  private static final double[] REALS = {
    0,
    0.5,
    1,
    1.5,
    2,
    2.5,
    3,
    0.1,
    0.49999997f,
    0.49999999999999994,
    127,
    128,
    255.5,
    32768,
    65536,
    0x1p23 + 1,
    0x1p24,
    0x1p31,
    0x1p31 - 1,
    0x1p31 - 128,
    0x1p32,
    0x1p52 + 1,
    0x1p53,
    0x1p63,
    0x1p64,
    Float.MAX_VALUE,
    Float.MIN_NORMAL,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN,
    0
  };

  private EdgeValues() {}

  /** An integer of {@code width} bits, sign-extended. */
  public static long integer(long seed, int width) {
    if (seed == 0) return 0;
    SplittableRandom random = new SplittableRandom(seed);
    long least = -1L << (width - 1);
    long value =
        switch (random.nextInt(8)) {
          case 0 -> random.nextInt(-1, 2);
          case 1, 2 -> random.nextInt(-4, 10);
          case 3 -> least + random.nextInt(-1, 2);
          case 4 -> sign(random) * (1L << random.nextInt(width)) + random.nextInt(-1, 2);
          case 5 -> random.nextInt(-70, 800);
          case 6 -> random.nextLong() >> random.nextInt(64);
          default -> random.nextLong();
        };
    return value << (64 - width) >> (64 - width);
  }

  /** A double that is not subnormal, and stays so when rounded to a float. */
  public static double real(long seed) {
    if (seed == 0) return 0;
    SplittableRandom random = new SplittableRandom(seed);
    double magnitude =
        switch (random.nextInt(5)) {
          case 0, 1 -> REALS[random.nextInt(REALS.length)];
          case 2 -> random.nextInt(40) / 4.0;
          case 3 -> random.nextDouble(100);
          default -> Math.scalb(random.nextDouble(1, 2), random.nextInt(-30, 70));
        };
    return sign(random) * magnitude;
  }

  private static int sign(SplittableRandom random) {
    return random.nextInt(3) == 0 ? -1 : 1;
  }
}
