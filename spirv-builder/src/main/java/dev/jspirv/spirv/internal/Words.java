package dev.jspirv.spirv.internal;

import dev.jspirv.spirv.BinaryException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The physical layout of a binary: its header, byte order, instruction frames and strings. */
public final class Words {
  public static final int MAGIC = 0x07230203;
  public static final int HEADER = 5;
  public static final int MAX_INSTRUCTION = 0xFFFF;

  private Words() {}

  /** The order in which the magic number is stored; little-endian if it is absent. */
  public static ByteOrder orderOf(byte[] bytes) {
    boolean big = bytes.length >= 4 && ByteBuffer.wrap(bytes).getInt() == MAGIC;
    return big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
  }

  public static int[] fromBytes(byte[] bytes) {
    int[] words = new int[bytes.length / 4];
    ByteBuffer.wrap(bytes).order(orderOf(bytes)).asIntBuffer().get(words);
    checkHeader(words);
    if (bytes.length % 4 != 0) {
      throw new BinaryException(
          words.length, "truncated: " + bytes.length + " bytes are not a whole number of words");
    }
    return words;
  }

  public static byte[] toBytes(int[] words, ByteOrder order) {
    byte[] bytes = new byte[Math.multiplyExact(words.length, 4)];
    ByteBuffer.wrap(bytes).order(order).asIntBuffer().put(words);
    return bytes;
  }

  /** A copy, with its bytes swapped if they are in the other order. */
  public static int[] nativeCopy(int[] words) {
    int[] copy = words.clone();
    if (copy.length > 0 && copy[0] == Integer.reverseBytes(MAGIC)) {
      for (int i = 0; i < copy.length; i++) copy[i] = Integer.reverseBytes(copy[i]);
    }
    checkHeader(copy);
    return copy;
  }

  public static void checkHeader(int[] words) {
    if (words.length > 0 && words[0] != MAGIC) {
      throw new BinaryException(
          0,
          "not a SPIR-V binary: it starts with 0x%08x, not with the magic number 0x07230203"
              .formatted(words[0]));
    }
    if (words.length < HEADER) {
      throw new BinaryException(
          words.length, "truncated: a SPIR-V header has 5 words, and this has " + words.length);
    }
  }

  /** Where the instruction at {@code at} ends. */
  public static int endOf(int[] words, int at) {
    int count = words[at] >>> 16;
    if (count == 0 || count > words.length - at) throw badFrame(words, at);
    return at + count;
  }

  /** The offset of each instruction, in words whose frames are sound. */
  public static int[] starts(int[] words) {
    int count = 0;
    for (int at = HEADER; at < words.length; at += words[at] >>> 16) count++;
    int[] starts = new int[count];
    for (int i = 0, at = HEADER; i < count; at += words[at] >>> 16) starts[i++] = at;
    return starts;
  }

  private static BinaryException badFrame(int[] words, int at) {
    int count = words[at] >>> 16;
    GrammarEntry entry = Grammar.instruction(words[at] & 0xFFFF);
    String name = entry == null ? "opcode " + (words[at] & 0xFFFF) : entry.name;
    if (count == 0) return new BinaryException(at, name + " has a word count of 0");
    return new BinaryException(
        at,
        "truncated: %s has %d words, but only %d remain".formatted(name, count, words.length - at));
  }

  /** The length in bytes of the string at {@code at}, or -1 if it has not ended by {@code end}. */
  public static int stringLength(int[] words, int at, int end) {
    for (int i = at; i < end; i++) {
      int zeroBytes = zeroBytes(words[i]);
      if (zeroBytes != 0) return (i - at) * 4 + Integer.numberOfTrailingZeros(zeroBytes) / 8;
    }
    return -1;
  }

  /** Zero if no byte of the word is; otherwise its lowest set bit is in the first zero byte. */
  public static int zeroBytes(int word) {
    return (word - 0x01010101) & ~word & 0x80808080;
  }

  public static byte byteAt(int[] words, int at, int index) {
    return (byte) (words[at + (index >> 2)] >>> (index << 3));
  }

  public static String string(int[] words, int at, int end) {
    int length = stringLength(words, at, end);
    if (length < 0) throw new BinaryException(at, "unterminated string");
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) bytes[i] = byteAt(words, at, i);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  /** Packs a string and its terminator into {@code length / 4 + 1} words. */
  public static void pack(byte[] bytes, int length, int[] words, int at) {
    for (int i = 0; i <= length / 4; i++) words[at + i] = 0;
    for (int i = 0; i < length; i++) words[at + (i >> 2)] |= (bytes[i] & 0xFF) << (i << 3);
  }
}
