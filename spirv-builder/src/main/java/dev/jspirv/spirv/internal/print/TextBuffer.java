package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.internal.Words;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Growing UTF-8 text. */
final class TextBuffer {
  private static final int LIMIT = Integer.MAX_VALUE - 16;

  private static final int BLANK_RUN = 16;
  private static final byte[] BLANKS = " ".repeat(BLANK_RUN).getBytes(StandardCharsets.UTF_8);

  /** The tens digit and then the units digit of each number below 100. */
  private static final byte[] PAIRS = new byte[200];

  static {
    for (int i = 0; i < 100; i++) {
      PAIRS[2 * i] = (byte) ('0' + i / 10);
      PAIRS[2 * i + 1] = (byte) ('0' + i % 10);
    }
  }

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

  /** The string packed in words at {@code at}, with quotes and backslashes escaped if asked. */
  TextBuffer packedString(int[] words, int at, boolean escape) {
    int length = Words.stringLength(words, at, words.length);
    reserve(2 * length);
    byte[] target = bytes;
    int end = size;
    for (int i = 0; i < length; i++) {
      byte c = Words.byteAt(words, at, i);
      if (escape && (c == '"' || c == '\\')) target[end++] = '\\';
      target[end++] = c;
    }
    size = end;
    return this;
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
    // One copy of fixed length costs less than a loop; later text covers what is too much.
    reserve(count + BLANK_RUN);
    for (int done = 0; done < count; done += BLANK_RUN) {
      System.arraycopy(BLANKS, 0, bytes, size + done, BLANK_RUN);
    }
    size += count;
    return this;
  }

  TextBuffer unsigned(int value) {
    if (value < 0) return signed(Integer.toUnsignedLong(value));
    int length = digitCount(value);
    reserve(length);
    byte[] target = bytes;
    int at = size + length;
    size = at;
    int rest = value;
    while (rest >= 100) {
      int above = (int) ((rest * 0x51EB851FL) >>> 37); // rest / 100, quick before the JIT too
      int pair = (rest - above * 100) * 2;
      target[--at] = PAIRS[pair + 1];
      target[--at] = PAIRS[pair];
      rest = above;
    }
    target[--at] = PAIRS[rest * 2 + 1];
    if (rest >= 10) target[at - 1] = PAIRS[rest * 2];
    return this;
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
