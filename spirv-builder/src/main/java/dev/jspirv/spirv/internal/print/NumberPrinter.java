package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.internal.FloatLiteralFormat;
import dev.jspirv.spirv.internal.NumberType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Prints literal numbers as spirv-dis does, in enough digits to give back the same bits. */
final class NumberPrinter {
  private NumberPrinter() {}

  static boolean hasLiteralForm(int type) {
    return NumberType.isInteger(type)
        ? NumberType.width(type) <= 64
        : FloatLiteralFormat.of(type) != null;
  }

  /** Prints the literal at {@code at}, whose type must have a literal form. */
  static void write(TextBuffer out, int type, int[] words, int at) {
    boolean wide = NumberType.width(type) > 32;
    long bits = Integer.toUnsignedLong(words[at]) | (wide ? (long) words[at + 1] << 32 : 0);
    FloatLiteralFormat format = FloatLiteralFormat.of(type);
    if (format != null) {
      writeFloat(out, format, bits);
    } else if (NumberType.family(type) == NumberType.SIGNED) {
      out.signed(wide ? bits : words[at]);
    } else if (bits >= 0) {
      out.signed(bits);
    } else {
      out.add(Long.toUnsignedString(bits));
    }
  }

  private static void writeFloat(TextBuffer out, FloatLiteralFormat format, long bits) {
    if ((bits & format.signBit()) != 0) out.add('-');
    long magnitude = bits & (format.signBit() - 1);
    long exponent = magnitude >> format.fractionBits;
    boolean ordinary = magnitude == 0 || (exponent > 0 && exponent < format.topExponent());
    if (ordinary && format == FloatLiteralFormat.SINGLE) {
      decimal(out, Float.intBitsToFloat((int) magnitude), 9);
    } else if (ordinary && format == FloatLiteralFormat.DOUBLE) {
      decimal(out, Double.longBitsToDouble(magnitude), 17);
    } else {
      hexadecimal(out, format, magnitude);
    }
  }

  private static void hexadecimal(TextBuffer out, FloatLiteralFormat format, long magnitude) {
    if (magnitude == 0) {
      out.add("0x0p+0");
      return;
    }
    long exponent = (magnitude >> format.fractionBits) - format.bias();
    int shift = 64 - format.fractionBits;
    if (magnitude >> format.fractionBits == 0) {
      int normalising = Long.numberOfLeadingZeros(magnitude) + 1;
      exponent -= normalising - shift - 1;
      shift = normalising;
    }
    long fraction = shift == 64 ? 0 : magnitude << shift;
    out.add("0x1");
    if (fraction != 0) {
      int digits = 16 - Long.numberOfTrailingZeros(fraction) / 4;
      out.add('.').hex(fraction >>> (64 - 4 * digits), digits);
    }
    out.add(exponent < 0 ? "p" : "p+").signed(exponent);
  }

  /** C's {@code %g}. */
  private static void decimal(TextBuffer out, double value, int precision) {
    if (value < 1e9 && value == (int) value) {
      out.unsigned((int) value);
      return;
    }
    if (precision == 9 && value > 1e-12 && value < 1e8) {
      // A double has digits to spare for a float's nine, unless they are too near a tie to tell.
      int scale = 8 - (int) Math.floor(Math.log10(value));
      double scaled = value * FloatLiteralFormat.exactPowerOfTen(scale);
      double rounded = Math.rint(scaled);
      if (scaled >= 1e8 && scaled < 1e9 && Math.abs(scaled - rounded) < 0.4999) {
        layOut(out, (long) rounded, scale, precision);
        return;
      }
    }
    BigDecimal exact =
        new BigDecimal(value).round(new MathContext(precision, RoundingMode.HALF_EVEN));
    layOut(out, exact.unscaledValue().longValue(), exact.scale(), precision);
  }

  /** Prints {@code significand / 10^scale} without trailing zeros. */
  private static void layOut(TextBuffer out, long significand, int scale, int precision) {
    String digits = Long.toString(significand);
    int exponent = digits.length() - 1 - scale;
    int length = digits.length();
    while (digits.charAt(length - 1) == '0') length--;
    boolean scientific = exponent < -4 || exponent >= precision;
    int point = scientific ? 1 : exponent + 1;
    for (int i = Math.min(0, point - 1); i < Math.max(length, point); i++) {
      if (i == point) out.add('.');
      out.add(i >= 0 && i < length ? digits.charAt(i) : '0');
    }
    if (!scientific) return;
    out.add('e').add(exponent < 0 ? '-' : '+');
    if (Math.abs(exponent) < 10) out.add('0');
    out.unsigned(Math.abs(exponent));
  }
}
