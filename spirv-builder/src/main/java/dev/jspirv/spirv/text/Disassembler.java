package dev.jspirv.spirv.text;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.internal.Contents;
import dev.jspirv.spirv.internal.Words;
import dev.jspirv.spirv.internal.print.ModulePrinter;
import dev.jspirv.spirv.internal.print.Style;
import java.io.IOException;
import java.io.OutputStream;

/** Prints the text that {@code spirv-dis} prints. Immutable, and safe to share between threads. */
public final class Disassembler {
  /** A change to the text, named after the flag of {@code spirv-dis}. */
  public enum Option {
    /** Shows ids as numbers rather than by friendly names. */
    RAW_IDS(Style.RAW_IDS),
    /** Leaves out the header comment, and so the version. */
    NO_HEADER(Style.NO_HEADER),
    /** Starts each instruction in the first column. */
    NO_INDENT(Style.NO_INDENT),
    /** Indents blocks by their depth in structured control flow. */
    NESTED_INDENT(Style.NESTED_INDENT),
    /** Prints blocks in the order of structured control flow. */
    REORDER_BLOCKS(Style.REORDER_BLOCKS),
    /** Comments each instruction with its byte offset. */
    OFFSETS(Style.OFFSETS),
    /** Adds headings, and comments each id with its decorations. */
    COMMENTS(Style.COMMENTS),
    /** Colours the text with ANSI escapes. */
    COLOR(Style.COLOR),
    /**
     * Prints an instruction that is newer than the grammar wholly as numbers. Without this, as much
     * of it as is known is spelt out, and the whole module's ids stay numbers so that the raw words
     * still refer to them.
     */
    HANDLE_UNKNOWN_OPCODES(Style.HANDLE_UNKNOWN_OPCODES);

    private final int bit;

    Option(int bit) {
      this.bit = bit;
    }
  }

  private final int style;

  private Disassembler(int style) {
    this.style = style;
  }

  /** A disassembler with a header, indentation and friendly names. */
  public static Disassembler standard() {
    return new Disassembler(0);
  }

  /** One with these options as well. */
  public Disassembler with(Option... options) {
    int bits = style;
    for (Option option : options) bits |= option.bit;
    return new Disassembler(bits);
  }

  /** The text of a module. Bytes of a string that are not UTF-8 become U+FFFD. */
  public String disassemble(SpirvSource source) {
    return new ModulePrinter(Contents.of(source.module()), style).toText();
  }

  /**
   * Writes the text of a binary of either byte order, as UTF-8, and keeps each string's bytes. It
   * also takes what {@link SpirvModule} refuses but can be shown: a wrong bound, or a cyclic type.
   *
   * @throws BinaryException if the binary is malformed; nothing has then been written
   */
  public void disassemble(byte[] binary, OutputStream out) throws IOException {
    new ModulePrinter(new Contents(Words.fromBytes(binary), null), style).writeTo(out);
  }
}
