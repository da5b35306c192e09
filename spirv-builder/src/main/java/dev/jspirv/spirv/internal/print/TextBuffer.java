package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Words;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Growing UTF-8 text. It stores eight bytes at a time; later text covers what is too much. */
final class TextBuffer {
  private static final int LIMIT = Integer.MAX_VALUE - 16;

  private static final long BLANKS = 0x2020202020202020L;
  private static final long ZERO_DIGITS = 0x3030303030303030L;
  private static final long EQUALS = ' ' << 16 | '=' << 8 | ' ';

  /** The digits of each number below 10,000, or 0 until they are first needed. */
  private static final int[] SHORT_NUMBERS = new int[10_000];

  byte[] bytes;
  int size;

  TextBuffer(int capacity) {
    bytes = new byte[capacity];
  }

  TextBuffer add(int character) {
    reserve(1);
    bytes[size++] = (byte) character;
    return this;
  }

  TextBuffer add(char first, char second) {
    reserve(2);
    bytes[size] = (byte) first;
    bytes[size + 1] = (byte) second;
    size += 2;
    return this;
  }

  /** The first {@code length} bytes of {@code packed}, lowest first. */
  TextBuffer packed(long packed, int length) {
    reserve(Long.BYTES);
    store(bytes, size, packed);
    size += length;
    return this;
  }

  /** The string at {@code at}, its quotes and backslashes escaped if asked. Returns its end. */
  int packedString(int[] words, int at, boolean escape) {
    for (int next = at; ; next++) {
      int word = words[next];
      int length = Integer.numberOfTrailingZeros(Words.zeroBytes(word)) >> 3;
      if (escape
          && (Words.zeroBytes(word ^ 0x22222222) | Words.zeroBytes(word ^ 0x5C5C5C5C)) != 0) {
        escaped(word, length);
      } else {
        packed(word, length);
      }
      if (length < Integer.BYTES) return next + 1;
    }
  }

  private void escaped(int word, int length) {
    for (int i = 0; i < length; i++) {
      int c = word >>> (8 * i) & 0xFF;
      if (c == '"' || c == '\\') add('\\');
      add(c);
    }
  }

  TextBuffer add(byte[] text, int from, int length) {
    reserve(length);
    System.arraycopy(text, from, bytes, size, length);
    size += length;
    return this;
  }

  TextBuffer add(byte[] text) {
    return add(text, 0, text.length);
  }

  TextBuffer add(String text) {
    return add(text.getBytes(StandardCharsets.UTF_8));
  }

  TextBuffer spaces(int count) {
    if (count <= 0) return this;
    reserve(count + 2 * Long.BYTES);
    store(bytes, size, BLANKS);
    store(bytes, size + Long.BYTES, BLANKS);
    if (count > 2 * Long.BYTES) Arrays.fill(bytes, size, size + count, (byte) ' ');
    size += count;
    return this;
  }

  TextBuffer name(GrammarEntry entry) {
    int length = entry.spelling.length;
    if (length > 2 * Long.BYTES) return add(entry.spelling);
    reserve(2 * Long.BYTES);
    store(bytes, size, entry.spellingLow);
    store(bytes, size + Long.BYTES, entry.spellingHigh);
    size += length;
    return this;
  }

  /** An id as an operand, with the space before it. */
  void id(int id) {
    if (id >= 0 && id < SHORT_NUMBERS.length) {
      int digits = shortNumber(id);
      packed((long) digits << 16 | '%' << 8 | ' ', 2 + lengthOf(digits));
    } else {
      add(' ', '%').unsigned(id);
    }
  }

  /** An id as a result, with its equals sign, so as to end at a column if there is room. */
  void result(int id, int column) {
    if (id < 0 || id >= SHORT_NUMBERS.length) {
      spaces(column - 4 - digitCount(id)).add('%').unsigned(id).packed(EQUALS, 3);
      return;
    }
    int digits = shortNumber(id);
    int length = lengthOf(digits);
    spaces(column - 4 - length).packed((EQUALS << (8 * length) | digits) << 8 | '%', 4 + length);
  }

  TextBuffer unsigned(int value) {
    if (value < 0 || value >= SHORT_NUMBERS.length) return longNumber(value);
    int digits = shortNumber(value);
    return packed(digits, lengthOf(digits));
  }

  private TextBuffer longNumber(int value) {
    if (value < 0 || value >= 100_000_000) return add(Integer.toUnsignedString(value));
    long digits = digitsOf(value);
    return packed(digits, 8 - (Long.numberOfLeadingZeros(digits) >> 3));
  }

  private static int shortNumber(int value) {
    int digits = SHORT_NUMBERS[value];
    if (digits == 0) SHORT_NUMBERS[value] = digits = (int) digitsOf(value);
    return digits;
  }

  private static int lengthOf(int digits) {
    return 4 - (Integer.numberOfLeadingZeros(digits) >> 3);
  }

  private static long digitsOf(int value) {
    long digits = eightDigits(value);
    return (digits | ZERO_DIGITS) >>> (Long.numberOfTrailingZeros(digits | 1L << 56) & ~7);
  }

  /** One digit a byte, the first lowest. It halves every group at once, so needs no branch. */
  private static long eightDigits(int value) {
    long upper = (value * 109_951_163L) >>> 40; // value / 10,000
    long fours = upper | (value - upper * 10_000) << 32;
    long hundreds = (fours * 10_486) >>> 20 & 0x0000007F_0000007FL;
    long twos = hundreds | (fours - hundreds * 100) << 16;
    long tens = (twos * 103) >>> 10 & 0x000F_000F_000F_000FL;
    return tens | (twos - tens * 10) << 8;
  }

  /** The JIT makes one store of these. A VarHandle would cost a cold process milliseconds. */
  private static void store(byte[] target, int at, long packed) {
    target[at] = (byte) packed;
    target[at + 1] = (byte) (packed >> 8);
    target[at + 2] = (byte) (packed >> 16);
    target[at + 3] = (byte) (packed >> 24);
    target[at + 4] = (byte) (packed >> 32);
    target[at + 5] = (byte) (packed >> 40);
    target[at + 6] = (byte) (packed >> 48);
    target[at + 7] = (byte) (packed >> 56);
  }

  TextBuffer signed(long value) {
    if (value >>> 31 == 0) return unsigned((int) value);
    return add(Long.toString(value));
  }

  /** Lower-case hexadecimal, in exactly this many digits. */
  TextBuffer hex(long value, int digits) {
    for (int i = digits - 1; i >= 0; i--) {
      add(Character.forDigit((int) (value >>> (4 * i)) & 15, 16));
    }
    return this;
  }

  /** How many digits an unsigned number has. */
  static int digitCount(int value) {
    if (value < 0) return 10;
    if (value < 10_000) return value < 100 ? (value < 10 ? 1 : 2) : (value < 1000 ? 3 : 4);
    if (value < 1_000_000) return value < 100_000 ? 5 : 6;
    if (value < 100_000_000) return value < 10_000_000 ? 7 : 8;
    return value < 1_000_000_000 ? 9 : 10;
  }

  private void reserve(int count) {
    if (count > bytes.length - size) grow(count);
  }

  private void grow(int count) {
    if (count > LIMIT - size) {
      throw new SpirvException("the text is over 2 GiB; disassemble to a stream, or with raw ids");
    }
    bytes = Arrays.copyOf(bytes, (int) Math.min(LIMIT, 2L * size + count));
  }

  @Override
  public String toString() {
    return new String(bytes, 0, size, StandardCharsets.UTF_8);
  }
}
