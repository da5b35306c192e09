package dev.jspirv.conformance.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Random spellings of numbers, crowded at the edges of each type. Some are not numbers at all. */
record NumberTexts(Random random) {
  static final List<String> INTEGER_TYPES =
      List.of("8 0", "8 1", "16 0", "16 1", "32 0", "32 1", "64 0", "64 1", "1 0", "4 1", "48 1");

  static final List<String> FLOAT_TYPES =
      List.of("16", "32", "64", "16 BFloat16KHR", "8 Float8E4M3EXT", "8 Float8E5M2EXT");

  private static final int[] EDGE_EXPONENTS = {
    0, 7, 8, 15, 16, 127, 128, 1023, 1024, -6, -9, -14, -24, -126, -133, -149, -1022, -1074
  };

  String integer() {
    BigInteger edge = BigInteger.ONE.shiftLeft(pick(0, 3, 4, 7, 8, 15, 16, 31, 32, 47, 48, 63, 64));
    BigInteger value =
        random.nextBoolean()
            ? edge.add(BigInteger.valueOf(random.nextInt(3) - 1))
            : new BigInteger(random.nextInt(66), random);
    return sign()
        + switch (random.nextInt(5)) {
          case 0 -> "0x" + value.toString(16);
          case 1 -> "0X0" + value.toString(16).toUpperCase(Locale.ROOT);
          case 2 -> "0" + value.toString(8);
          default -> value.toString();
        };
  }

  String floating() {
    int exponent = pick(EDGE_EXPONENTS) + random.nextInt(9) - 4;
    float single = Math.abs(Float.intBitsToFloat(random.nextInt() & ~(1 << 23)));
    return sign()
        + switch (random.nextInt(8)) {
          case 0 -> "0x1." + digits(16, 16) + "p" + exponent;
          case 1 -> "0x" + digits(16, 4) + "." + digits(16, 20) + "p" + "%+d".formatted(exponent);
          case 2 -> "0x0." + "0".repeat(random.nextInt(3)) + digits(16, 4) + "p" + exponent;
          case 3 -> Double.toString(Math.scalb(1 + random.nextDouble(), exponent));
          case 4 -> digits(10, 10) + "." + digits(10, 10);
          case 5 -> digits(10, 18) + "e" + (random.nextInt(80) - 50);
          case 6 -> halfwayAbove(single);
          default -> Float.toString(single);
        };
  }

  String junk() {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(6); i >= 0; i--) {
      text.append("0019axXpPeE.+-f".charAt(random.nextInt(15)));
    }
    return text.toString();
  }

  private String halfwayAbove(float single) {
    BigDecimal halfway = new BigDecimal(single + Math.ulp(single) / 2.0);
    return halfway.round(new MathContext(pick(15, 16, 17, 200))).toString();
  }

  private String sign() {
    return List.of("", "", "-", "-", "+").get(random.nextInt(5));
  }

  private String digits(int radix, int most) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(most + 1); i > 0; i--) {
      text.append(Character.forDigit(random.nextInt(radix), radix));
    }
    return text.toString();
  }

  private int pick(int... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
