package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Decoder;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.GrammarTable;
import dev.jspirv.spirv.internal.Kinds;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.Words;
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
  private final Kinds kinds;
  private final IdNames names;
  private final TextBuffer out;
  private final boolean color;
  private final boolean unknownAsNumbers;

  /** Whether every id is an uncoloured number. */
  private final boolean bareIds;

  /** An id that only raw words define: printing it as an id keeps the bound. */
  private int lastId;

  InstructionWriter(
      int[] words, Decoder.Context context, Kinds kinds, IdNames names, TextBuffer out, int style) {
    this.words = words;
    this.context = context;
    this.names = names;
    this.out = out;
    this.kinds = kinds;
    color = (style & Style.COLOR) != 0;
    unknownAsNumbers = (style & Style.HANDLE_UNKNOWN_OPCODES) != 0;
    bareIds = !color && names.isEmpty();
  }

  public static String toString(int[] words, Decoder.Context context, int at) {
    TextBuffer out = new TextBuffer(64);
    int end = Words.endOf(words, at);
    Kinds kinds = new Kinds(at, end);
    GrammarEntry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry != null) {
      Decoder.Fit fit = new Decoder(words, context, kinds).decode(entry, at, end);
      boolean unknownImport =
          entry.value == Codes.OP_EXT_INST_IMPORT
              && context.setOf(words[at + 1]) == Grammar.UNKNOWN_SET;
      if (unknownImport || !hasName(words, at, fit, context)) kinds.set(at, Kinds.NAMELESS);
    }
    new InstructionWriter(words, context, kinds, new IdNames(0), out, 0).write(at, 0, 0);
    return out.toString();
  }

  /** Whether an assembler would take the instruction by name, with {@code !} for unknown words. */
  static boolean hasName(int[] words, int at, Decoder.Fit fit, Decoder.Context context) {
    if (fit != Decoder.Fit.UNKNOWN_VALUE) return fit == Decoder.Fit.WHOLE;
    int opcode = words[at] & 0xFFFF;
    if (Grammar.isExtended(opcode)) return context.setOf(words[at + 3]) != Grammar.UNKNOWN_SET;
    return opcode != Codes.OP_TYPE_FLOAT;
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
    GrammarEntry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry == null
        || kinds.at(at) == Kinds.NAMELESS
        || (unknownAsNumbers && kinds.at(end - 1) == Kinds.RAW)) {
      unknown(entry, at, end, indent + nesting);
      return false;
    }
    if (entry.hasResult) {
      result(words[at + entry.resultIndex], indent);
      out.spaces(nesting);
    } else {
      out.spaces(indent + nesting);
    }
    out.name(entry);
    if (entry.hasResultType) id(words[at + 1]);
    operands(at, at + 1 + entry.resultIndex, end);
    return true;
  }

  /** Prints what an OpDecorate says of its target. */
  void decoration(int at) {
    operands(at, at + 2, at + (words[at] >>> 16));
  }

  private void result(int id, int indent) {
    if (bareIds) {
      out.result(id, indent);
      return;
    }
    paint(BLUE);
    names.write(out.spaces(indent - 4 - names.length(id)).add('%'), id);
    paint(RESET);
    out.add(' ', '=').add(' ');
  }

  private void id(int id) {
    if (bareIds) {
      out.id(id);
      return;
    }
    out.add(' ');
    paint(YELLOW);
    names.write(out.add('%'), id);
    paint(RESET);
  }

  private void operands(int at, int from, int end) {
    int word = from;
    while (word < end) {
      int kind = kinds.at(word);
      if (Grammar.isId(kind)) {
        id(words[word++]);
      } else {
        word = literal(kind, at, word);
      }
    }
  }

  /** Prints an operand that is not an id, and returns where it ends. */
  private int literal(int kind, int at, int word) {
    int end = word + 1;
    out.add(' ');
    switch (kind) {
      case Kinds.RAW -> raw(word);
      case Codes.KIND_LITERAL_INTEGER -> {
        paint(RED);
        out.unsigned(words[word]);
        paint(RESET);
      }
      case Codes.KIND_LITERAL_FLOAT -> number(NumberType.IEEE_FLOAT | 32, word);
      case Codes.KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER -> {
        int type = Decoder.literalType(words, at, context);
        number(type, word);
        end = word + NumberType.wordCount(type);
      }
      case Codes.KIND_LITERAL_STRING -> end = string(word);
      case Codes.KIND_LITERAL_EXT_INST_INTEGER -> extendedInstruction(word);
      case Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER -> {
        paint(RED);
        byte[] name = Grammar.known(words[word]).spelling;
        out.add(name, 2, name.length - 2);
      }
      default -> enumerant(kind, words[word]);
    }
    paint(RESET);
    return end;
  }

  private void raw(int at) {
    out.add('!').unsigned(words[at]);
  }

  private void number(int type, int at) {
    paint(RED);
    if (NumberPrinter.hasLiteralForm(type)) {
      NumberPrinter.write(out, type, words, at);
    } else {
      for (int i = 0; i < NumberType.wordCount(type); i++) {
        if (i > 0) out.add(' ');
        raw(at + i);
      }
    }
    paint(RESET);
  }

  private int string(int at) {
    out.add('"');
    paint(GREEN);
    int end = out.packedString(words, at, true);
    paint(RESET);
    out.add('"');
    return end;
  }

  private void extendedInstruction(int word) {
    paint(RED);
    int set = context.setOf(words[word - 1]);
    GrammarEntry entry = set < 0 ? null : Grammar.set(set).find(words[word]);
    if (entry == null) {
      out.unsigned(words[word]);
    } else {
      out.name(entry);
    }
  }

  private void enumerant(int kind, int value) {
    GrammarTable table = Grammar.kind(kind);
    if (value == 0 || !Grammar.isMask(kind)) {
      GrammarEntry entry = table.find(value);
      // A mask with no name for zero.
      if (entry == null) out.add("!0");
      if (entry != null) out.name(entry);
      return;
    }
    for (int rest = value; rest != 0; rest &= rest - 1) {
      if (rest != value) out.add('|');
      out.add(table.entry(table.rowOf(Integer.lowestOneBit(rest))).spelling);
    }
  }

  private void unknown(@Nullable GrammarEntry entry, int at, int end, int indent) {
    out.spaces(indent).add("OpUnknown(").unsigned(words[at] & 0xFFFF);
    out.add(", ").unsigned(end - at).add(')');
    int leadingIds = entry == null ? 0 : entry.resultIndex;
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
