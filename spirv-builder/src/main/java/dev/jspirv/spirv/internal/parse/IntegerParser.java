package dev.jspirv.spirv.internal.parse;

import dev.jspirv.spirv.internal.NumberType;

/** Reads integers as C writes them: decimal, {@code 0x} hexadecimal, and octal after a zero. */
final class IntegerParser {
  private final byte[] text;

  /** The outcome of the last successful call. */
  long value;

  IntegerParser(byte[] text) {
    this.text = text;
  }

  /** Reads a 32-bit word that is no operand of a type, such as the one after {@code !}. */
  boolean readWord(int from, int to) {
    return magnitude(from, to) && value >>> 32 == 0 && (text[from] != '-' || value == 0);
  }

  /** Reads a literal of an integer type of up to 64 bits. Hexadecimal may set the sign bit. */
  boolean read(int from, int to, int type) {
    if (!magnitude(from, to)) return false;
    int width = NumberType.width(type);
    boolean signed = NumberType.family(type) == NumberType.SIGNED;
    if (width == 0) return value == 0;
    int spare = 64 - width;
    if (text[from] == '-') {
      value = -value;
      return signed && value <= 0 && value << spare >> spare == value;
    }
    if (value << spare >>> spare != value) return false;
    if (!signed) return true;
    value = value << spare >> spare;
    return value >= 0 || isHex(from, to);
  }

  /** Reads an optional sign and then digits, into an unsigned 64-bit magnitude. */
  boolean magnitude(int from, int to) {
    int at = from < to && (text[from] == '-' || text[from] == '+') ? from + 1 : from;
    if (at == to) return false;
    int radix = isHex(at, to) ? 16 : text[at] == '0' ? 8 : 10;
    if (radix == 16) at += 2;
    long sum = 0;
    for (; at < to; at++) {
      int digit = digit(text[at]);
      if (digit >= radix) return false;
      if (sum >>> 59 != 0 && overflows(sum, radix, digit)) return false;
      sum = sum * radix + digit;
    }
    value = sum;
    return true;
  }

  private static boolean overflows(long sum, int radix, int digit) {
    return Long.compareUnsigned(sum, Long.divideUnsigned(-1L - digit, radix)) > 0;
  }

  private boolean isHex(int at, int to) {
    return to - at > 2 && text[at] == '0' && (text[at + 1] | 0x20) == 'x';
  }

  /** The value of a hexadecimal digit, or 16. */
  static int digit(byte c) {
    if (c >= '0' && c <= '9') return c - '0';
    int letter = (c | 0x20) - 'a';
    return letter >= 0 && letter < 6 ? letter + 10 : 16;
  }
}
