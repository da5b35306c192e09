package dev.jspirv.spirv.internal.parse;

import dev.jspirv.spirv.internal.FloatLiteralFormat;
import java.nio.charset.StandardCharsets;

/**
 * Reads float literals as spirv-as does. Decimal is rounded to nearest at 32 and 64 bits; narrower
 * formats, and hexadecimal at any width, are cut towards zero. Hexadecimal with the exponent one
 * past the largest spells an infinity or a NaN.
 */
final class FloatParser {
  private static final int EXPONENT_LIMIT = 1_000_000_000;
  private static final int LARGEST_E4M3 = 0x7E;

  private final byte[] text;
  private int at;
  private int end;

  /** The digits read so far, as many as fit, and the power of the radix that scales them. */
  private long digits;

  private long scale;
  private int digitCount;

  /** The outcome of the last successful call. */
  long bits;

  FloatParser(byte[] text) {
    this.text = text;
  }

  boolean read(int from, int to, FloatLiteralFormat format) {
    at = from;
    end = to;
    boolean negative = take('-');
    if (!negative) take('+');
    boolean hex = end - at > 1 && text[at] == '0' && (text[at + 1] | 0x20) == 'x';
    if (!(hex ? hexadecimal(format) : decimal(format))) return false;
    if (negative) bits |= format.signBit();
    return true;
  }

  private boolean hexadecimal(FloatLiteralFormat format) {
    at += 2;
    significand(16);
    if (!take('p')) return false;
    scale *= 4;
    if (!exponent()) return false;
    bits = truncate(digits, scale, format);
    return true;
  }

  private boolean decimal(FloatLiteralFormat format) {
    int from = at;
    significand(10);
    if (digitCount == 0 || ((take('e') || take('E')) ? !exponent() : at != end)) return false;
    boolean quick = digits < 1L << 53 && Math.abs(scale) <= 22;
    double power = quick ? FloatLiteralFormat.exactPowerOfTen((int) Math.abs(scale)) : 1;
    double near = scale < 0 ? (double) digits / power : (double) digits * power;
    if (format == FloatLiteralFormat.DOUBLE) {
      if (!quick) near = Double.parseDouble(rest(from));
      bits = Double.doubleToRawLongBits(near);
      return Double.isFinite(near);
    }
    // Rounding twice goes wrong only from exactly halfway between two floats.
    boolean halfway = (Double.doubleToRawLongBits(near) & 0x1FFFFFFF) == 0x10000000;
    float single = quick && !halfway ? (float) near : Float.parseFloat(rest(from));
    bits = Float.floatToRawIntBits(single);
    return Float.isFinite(single)
        && (format == FloatLiteralFormat.SINGLE || narrow(single, format));
  }

  private boolean narrow(float single, FloatLiteralFormat format) {
    int exponent = (int) (bits >> 23);
    long fraction = bits & FloatLiteralFormat.SINGLE.fractionMask();
    bits =
        exponent == 0
            ? truncate(fraction, -149, format)
            : truncate(fraction | 1 << 23, exponent - 150, format);
    if (bits >> format.fractionBits < format.topExponent()) return true;
    // spirv-as gives every decimal in this format's top binade the largest value.
    bits = LARGEST_E4M3;
    return format == FloatLiteralFormat.E4M3 && single <= 448;
  }

  /** The bits of {@code significand * 2^power}, cut towards zero. */
  private static long truncate(long significand, long power, FloatLiteralFormat format) {
    if (significand == 0) return 0;
    int leadingZeros = Long.numberOfLeadingZeros(significand);
    long biased = power + 63 - leadingZeros + format.bias();
    if (biased > format.topExponent()) return (long) format.topExponent() << format.fractionBits;
    long kept = significand << leadingZeros >>> (63 - format.fractionBits);
    if (biased > 0) return biased << format.fractionBits | (kept & format.fractionMask());
    return biased < -60 ? 0 : kept >>> (1 - biased);
  }

  private void significand(int radix) {
    digits = 0;
    scale = 0;
    digitCount = 0;
    boolean fraction = false;
    for (; at < end; at++) {
      if (text[at] == '.' && !fraction) {
        fraction = true;
        continue;
      }
      int digit = IntegerParser.digit(text[at]);
      if (digit >= radix) return;
      digitCount++;
      if (fraction) scale--;
      if (digits >>> 58 == 0) {
        digits = digits * radix + digit;
      } else {
        scale++;
      }
    }
  }

  /** Adds a decimal exponent, which must end the token, to the scale. */
  private boolean exponent() {
    boolean negative = take('-');
    if (!negative) take('+');
    if (at == end) return false;
    long sum = 0;
    for (; at < end; at++) {
      int digit = IntegerParser.digit(text[at]);
      if (digit >= 10) return false;
      sum = Math.min(EXPONENT_LIMIT, sum * 10 + digit);
    }
    scale += negative ? -sum : sum;
    return true;
  }

  private boolean take(char expected) {
    if (at == end || text[at] != expected) return false;
    at++;
    return true;
  }

  private String rest(int from) {
    return new String(text, from, end - from, StandardCharsets.ISO_8859_1);
  }
}
