package dev.jspirv.spirv.internal;

import dev.jspirv.spirv.BinaryException;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Kinds} of an instruction's words, by the grammar. Allocates nothing. */
public final class Decoder {
  /** How much of an instruction the grammar explains. */
  public enum Fit {
    WHOLE,
    /** An operand has a value that it does not know, so the words from there on are raw. */
    UNKNOWN_VALUE,
    /** Raw words follow the last operand. */
    SURPLUS
  }

  /** What the rest of the module says about an id. */
  public interface Context {
    /** The {@link NumberType} that a type id stands for. */
    int numberType(int typeId);

    /** The type of a value, or 0. */
    int typeOf(int valueId);

    /** The set that an id imports, as {@link Grammar#setNamed} numbers it. */
    int setOf(int importId);
  }

  private final int[] words;
  private final Context context;
  private final Kinds kinds;
  private final Expected expected = new Expected();

  public Decoder(int[] words, Context context, Kinds kinds) {
    this.words = words;
    this.context = context;
    this.kinds = kinds;
  }

  /** The {@link NumberType} of the context-dependent literals of the instruction at {@code at}. */
  public static int literalType(int[] words, int at, Context context) {
    if ((words[at] & 0xFFFF) != Codes.OP_SWITCH) return context.numberType(words[at + 1]);
    int type = context.numberType(context.typeOf(words[at + 1]));
    return NumberType.isInteger(type) ? type : NumberType.NONE;
  }

  public Fit decode(GrammarEntry entry, int at, int end) {
    if (entry.isAllIds(end - at) || decodeFlat(entry, at, end)) return Fit.WHOLE;
    return decodeNested(entry, at, end);
  }

  /**
   * Decodes without a stack, as nearly every instruction allows. False if this one does not: if an
   * operand with parameters is not the last, or if the fit is not whole.
   */
  private boolean decodeFlat(GrammarEntry entry, int at, int end) {
    int[] slots = entry.operands;
    int next = entry.leadingIds;
    int word = at + 1 + next;
    while (word < end) {
      if (next == slots.length) return false;
      int slot = slots[next];
      int kind = slot & Expected.KIND_BITS;
      if (slot < Expected.ANY_NUMBER) next++;
      kinds.set(word, kind);
      if (kind <= Codes.KIND_LITERAL_INTEGER) {
        word++;
      } else if (kind < Codes.KIND_LITERAL_EXT_INST_INTEGER) {
        int size = literalSize(kind, entry, at, word, end);
        if (size == 0) return false;
        word += size;
      } else {
        GrammarEntry chosen = chosen(kind, word++);
        if (chosen == null) return false;
        if (chosen.operands.length == 0) continue;
        if (next < slots.length) return false;
        slots = chosen.operands;
        next = Math.min(chosen.leadingIds, end - word);
        word += next;
      }
    }
    return word == end && (next == slots.length || (slots[next] & Expected.OPTIONAL) != 0);
  }

  /** The one enumerant or extended instruction that a word names, if it names one. */
  private @Nullable GrammarEntry chosen(int kind, int word) {
    if (Grammar.isEnum(kind)) return Grammar.kind(kind).find(words[word]);
    if (kind != Codes.KIND_LITERAL_EXT_INST_INTEGER) return null;
    int set = context.setOf(words[word - 1]);
    return set < 0 ? null : Grammar.set(set).find(words[word]);
  }

  private Fit decodeNested(GrammarEntry entry, int at, int end) {
    expected.clear();
    expected.push(entry.operands, 0);
    int word = at + 1;
    while (word < end) {
      if (expected.isEmpty()) return raw(word, end, Fit.SURPLUS);
      int kind = expected.take();
      int size = kind <= Codes.KIND_LITERAL_INTEGER ? 1 : size(kind, entry, at, word, end);
      if (size == 0) return raw(word, end, Fit.UNKNOWN_VALUE);
      kinds.set(word, kind);
      word += size;
    }
    if (expected.isSatisfied()) return Fit.WHOLE;
    throw new BinaryException(
        at, entry.name + " ends where it needs " + Expected.describe(expected.take()));
  }

  private Fit raw(int from, int end, Fit fit) {
    for (int word = from; word < end; word++) kinds.set(word, Kinds.RAW);
    return fit;
  }

  /** The operand's words, or 0 if the grammar does not know it. */
  private int size(int kind, GrammarEntry entry, int at, int word, int end) {
    if (kind < Codes.KIND_LITERAL_EXT_INST_INTEGER) return literalSize(kind, entry, at, word, end);
    if (kind == Codes.KIND_LITERAL_EXT_INST_INTEGER) {
      return expected.pushExtended(context.setOf(words[word - 1]), words[word]) ? 1 : 0;
    }
    if (kind != Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER) {
      return expected.pushParameters(kind, words[word]) ? 1 : 0;
    }
    GrammarEntry operation = Grammar.instruction(words[word]);
    if (operation == null || !SpecConstantOps.allows(operation.value)) return 0;
    expected.push(operation.operands, 2);
    return 1;
  }

  /** The words of a string, a float or a typed number; 0 if its type is not known. */
  private int literalSize(int kind, GrammarEntry entry, int at, int word, int end) {
    if (kind == Codes.KIND_LITERAL_STRING) return stringSize(entry, word, end);
    return kind == Codes.KIND_LITERAL_FLOAT ? 1 : numberSize(entry, at, word, end);
  }

  private int stringSize(GrammarEntry entry, int word, int end) {
    int last = word;
    while (Words.zeroBytes(words[last]) == 0) {
      if (++last == end) throw new BinaryException(word, "unterminated string in " + entry.name);
      kinds.set(last, Kinds.CONTINUED);
    }
    return last + 1 - word;
  }

  private int numberSize(GrammarEntry entry, int at, int word, int end) {
    int type = literalType(words, at, context);
    int size = NumberType.wordCount(type);
    if (size > end - word) {
      throw new BinaryException(
          word, entry.name + " ends inside a " + NumberType.width(type) + "-bit literal");
    }
    for (int i = 1; i < size; i++) kinds.set(word + i, Kinds.CONTINUED);
    return size;
  }
}
