package dev.jspirv.spirv.internal.print;

/** The disassembler's options, as bits. */
public final class Style {
  public static final int RAW_IDS = 1;
  public static final int NO_HEADER = 1 << 1;
  public static final int NO_INDENT = 1 << 2;
  public static final int NESTED_INDENT = 1 << 3;
  public static final int REORDER_BLOCKS = 1 << 4;
  public static final int OFFSETS = 1 << 5;
  public static final int COMMENTS = 1 << 6;
  public static final int COLOR = 1 << 7;
  public static final int HANDLE_UNKNOWN_OPCODES = 1 << 8;

  private Style() {}
}
