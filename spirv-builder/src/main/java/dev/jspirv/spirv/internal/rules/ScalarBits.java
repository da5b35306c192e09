package dev.jspirv.spirv.internal.rules;

import java.nio.ByteBuffer;

/** The bits of a scalar of any width, held zero-extended in a long. */
public final class ScalarBits {
  private ScalarBits() {}

  /** The low {@code width} bits. */
  public static long truncate(long value, int width) {
    return width >= Long.SIZE ? value : value & ((1L << width) - 1);
  }

  /** The low {@code width} bits, read as a two's complement integer. */
  public static long signExtend(long bits, int width) {
    int spare = Math.max(0, Long.SIZE - width);
    return bits << spare >> spare;
  }

  /** Whether {@link #load} and {@link #store} take this width. */
  public static boolean isStorable(int width) {
    return width == 8 || width == 16 || width == 32 || width == 64;
  }

  /** Reads a scalar at byte {@code at}, in the buffer's byte order. */
  public static long load(ByteBuffer memory, int at, int width) {
    return switch (width) {
      case 8 -> Byte.toUnsignedLong(memory.get(at));
      case 16 -> Short.toUnsignedLong(memory.getShort(at));
      case 32 -> Integer.toUnsignedLong(memory.getInt(at));
      case 64 -> memory.getLong(at);
      default -> throw notStorable(width);
    };
  }

  /** Writes a scalar at byte {@code at}, in the buffer's byte order. */
  public static void store(ByteBuffer memory, int at, int width, long bits) {
    switch (width) {
      case 8 -> memory.put(at, (byte) bits);
      case 16 -> memory.putShort(at, (short) bits);
      case 32 -> memory.putInt(at, (int) bits);
      case 64 -> memory.putLong(at, bits);
      default -> throw notStorable(width);
    }
  }

  private static IllegalArgumentException notStorable(int width) {
    return new IllegalArgumentException("memory holds no scalar of " + width + " bits");
  }
}
