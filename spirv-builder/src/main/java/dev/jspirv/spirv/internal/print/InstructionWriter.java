package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Decoder;
import dev.jspirv.spirv.internal.Entry;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.Table;
import org.jspecify.annotations.Nullable;

/** Prints one instruction, without its comment or line end. */
public final class InstructionWriter {
  static final String GREY = "\033[1;30m";
  static final String RESET = "\033[0m";
  private static final String RED = "\033[31m";
  private static final String GREEN = "\033[32m";
  private static final String YELLOW = "\033[33m";
  private static final String BLUE = "\033[34m";

  private final int[] words;
  private final Decoder.Context context;
  private final Decoder decoder;
  private final Names names;
  private final TextBuffer out;
  private final boolean color;
  private final boolean unknownAsNumbers;

  /** An id that only raw words define: printing it as an id keeps the bound. */
  private int lastId;

  InstructionWriter(int[] words, Decoder.Context context, Names names, TextBuffer out, int style) {
    this.words = words;
    this.context = context;
    this.names = names;
    this.out = out;
    decoder = new Decoder(words, context);
    color = (style & Style.COLOR) != 0;
    unknownAsNumbers = (style & Style.HANDLE_UNKNOWN_OPCODES) != 0;
  }

  public static String toString(int[] words, Decoder.Context context, int at) {
    TextBuffer out = new TextBuffer(64);
    new InstructionWriter(words, context, new Names(0), out, 0).write(at, 0, 0);
    return out.toString();
  }

  void printAsId(int id) {
    lastId = id;
  }

  /**
   * Prints with the opcode at column {@code indent + nesting}, if the result's name leaves room.
   * Returns false if it had to print an OpUnknown.
   */
  boolean write(int at, int indent, int nesting) {
    int end = at + (words[at] >>> 16);
    Entry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry != null && entry.isAllIds(end - at)) {
      opcode(entry, at, indent, nesting);
      int result = entry.hasResult ? at + entry.firstOperand() - 1 : 0;
      for (int word = at + 1; word < end; word++) {
        if (word != result) id(words[word]);
      }
      return true;
    }
    if (entry != null) decoder.decode(entry, at, end);
    if (entry == null || !canSpell(entry, at)) {
      unknown(entry, at, end, indent + nesting);
      return false;
    }
    opcode(entry, at, indent, nesting);
    for (int i = 0; i < decoder.count(); i++) operand(i);
    return true;
  }

  /** Prints what an OpDecorate says of its target. */
  void decoration(int at) {
    decoder.decode(Grammar.known(Codes.OP_DECORATE), at, at + (words[at] >>> 16));
    for (int i = 1; i < decoder.count(); i++) operand(i);
  }

  /** Whether an assembler would take the instruction by name, with {@code !} for unknown words. */
  private boolean canSpell(Entry entry, int at) {
    boolean unknownSet =
        entry.value == Codes.OP_EXT_INST_IMPORT
            ? context.setOf(words[at + 1]) == Grammar.UNKNOWN_SET
            : Grammar.isExtended(entry.value) && decoder.set() == Grammar.UNKNOWN_SET;
    if (unknownSet || decoder.hasSurplus()) return false;
    return !decoder.hasRaw() || !(unknownAsNumbers || entry.value == Codes.OP_TYPE_FLOAT);
  }

  private void opcode(Entry entry, int at, int indent, int nesting) {
    if (entry.hasResult) {
      int id = words[entry.hasResultType ? at + 2 : at + 1];
      paint(BLUE);
      names.write(out.spaces(indent - 4 - names.length(id)).add('%'), id);
      paint(RESET);
      out.add(' ', '=').add(' ').spaces(nesting);
    } else {
      out.spaces(indent + nesting);
    }
    out.add(entry.spelling);
  }

  private void id(int id) {
    if (!color) {
      names.write(out.add(' ', '%'), id);
      return;
    }
    out.add(' ');
    paint(YELLOW);
    names.write(out.add('%'), id);
    paint(RESET);
  }

  private void operand(int index) {
    int kind = decoder.kind(index);
    int at = decoder.start(index);
    if (Grammar.isId(kind)) {
      if (kind != Codes.KIND_ID_RESULT) id(words[at]);
      return;
    }
    out.add(' ');
    switch (kind) {
      case Decoder.RAW -> raw(at);
      case Codes.KIND_LITERAL_INTEGER -> number(NumberType.UNSIGNED | 32, at);
      case Codes.KIND_LITERAL_FLOAT -> number(NumberType.IEEE_FLOAT | 32, at);
      case Codes.KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER -> number(decoder.literalType(), at);
      case Codes.KIND_LITERAL_STRING -> string(at);
      case Codes.KIND_LITERAL_EXT_INST_INTEGER -> extendedInstruction(words[at]);
      case Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER -> {
        paint(RED);
        byte[] name = Grammar.known(words[at]).spelling;
        out.add(name, 2, name.length - 2);
      }
      default -> enumerant(kind, words[at]);
    }
    paint(RESET);
  }

  private void raw(int at) {
    out.add('!').unsigned(words[at]);
  }

  private void number(int type, int at) {
    paint(RED);
    if (Numbers.hasLiteralForm(type)) {
      Numbers.write(out, type, words, at);
    } else {
      for (int i = 0; i < NumberType.wordCount(type); i++) {
        if (i > 0) out.add(' ');
        raw(at + i);
      }
    }
    paint(RESET);
  }

  private void string(int at) {
    out.add('"');
    paint(GREEN);
    out.packedString(words, at, true);
    paint(RESET);
    out.add('"');
  }

  private void extendedInstruction(int number) {
    paint(RED);
    Entry entry = decoder.set() < 0 ? null : Grammar.set(decoder.set()).find(number);
    if (entry == null) {
      out.unsigned(number);
    } else {
      out.add(entry.spelling);
    }
  }

  private void enumerant(int kind, int value) {
    Table table = Grammar.kind(kind);
    if (value == 0 || !Grammar.isMask(kind)) {
      int row = table.rowOf(value);
      // A mask with no name for zero.
      if (row < 0) out.add("!0");
      if (row >= 0) out.add(table.entry(row).spelling);
      return;
    }
    for (int rest = value; rest != 0; rest &= rest - 1) {
      if (rest != value) out.add('|');
      out.add(table.entry(table.rowOf(Integer.lowestOneBit(rest))).spelling);
    }
  }

  private void unknown(@Nullable Entry entry, int at, int end, int indent) {
    out.spaces(indent).add("OpUnknown(").unsigned(words[at] & 0xFFFF);
    out.add(", ").unsigned(end - at).add(')');
    int leadingIds = entry == null ? 0 : entry.firstOperand() - 1;
    for (int word = at + 1; word < end; word++) {
      boolean isId =
          word - at <= leadingIds || (entry == null && lastId != 0 && words[word] == lastId);
      out.add(isId && !unknownAsNumbers ? " %" : " ").unsigned(words[word]);
    }
  }

  void paint(String escape) {
    if (color) out.add(escape);
  }
}
