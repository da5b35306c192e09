package dev.jspirv.spirv.internal;

/** A scalar type packed in an int: its width, its class and, for a float, its encoding. */
public final class NumberType {
  public static final int NONE = 0;
  public static final int UNSIGNED = 1 << 24;
  public static final int SIGNED = 2 << 24;
  public static final int IEEE_FLOAT = 3 << 24;
  public static final int BFLOAT16 = 4 << 24;
  public static final int FLOAT8_E4M3 = 5 << 24;
  public static final int FLOAT8_E5M2 = 6 << 24;
  public static final int UNKNOWN_FLOAT = 7 << 24;

  /** No literal of this width fits an instruction, so wider types need not be told apart. */
  private static final int MAX_WIDTH = (1 << 24) - 1;

  private NumberType() {}

  /** The type that the instruction at {@code at} declares, or {@link #NONE}. */
  public static int declaredAt(int[] words, int at) {
    int opcode = words[at] & 0xFFFF;
    int count = words[at] >>> 16;
    if (opcode == Codes.OP_TYPE_INT && count >= 4) {
      return (words[at + 3] != 0 ? SIGNED : UNSIGNED) | clamp(words[at + 2]);
    }
    if (opcode != Codes.OP_TYPE_FLOAT || count < 3) return NONE;
    return (count == 3 ? IEEE_FLOAT : encoding(words[at + 3])) | clamp(words[at + 2]);
  }

  public static int width(int type) {
    return type & MAX_WIDTH;
  }

  public static int family(int type) {
    return type & ~MAX_WIDTH;
  }

  public static int wordCount(int type) {
    return (width(type) + 31) / 32;
  }

  public static boolean isInteger(int type) {
    return family(type) == UNSIGNED || family(type) == SIGNED;
  }

  private static int clamp(int width) {
    return width < 0 ? MAX_WIDTH : Math.min(width, MAX_WIDTH);
  }

  private static int encoding(int fpEncoding) {
    if (fpEncoding == FloatLiteralFormat.BFLOAT16.encoding) return BFLOAT16;
    if (fpEncoding == FloatLiteralFormat.E4M3.encoding) return FLOAT8_E4M3;
    return fpEncoding == FloatLiteralFormat.E5M2.encoding ? FLOAT8_E5M2 : UNKNOWN_FLOAT;
  }
}
