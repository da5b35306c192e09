package dev.jspirv.spirv.internal;

import dev.jspirv.spirv.BinaryException;
import java.util.Arrays;

/** Splits one instruction at a time into operands, by the grammar. Reusable; allocates nothing. */
public final class Decoder {
  /** The kind of each word that the grammar cannot explain, and of every word after it. */
  public static final int RAW = -1;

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
  private final Expected expected = new Expected();
  private int[] kinds = new int[16];
  private int[] starts = new int[17];
  private int count;
  private int literalType;
  private int set;
  private boolean surplus;

  public Decoder(int[] words, Context context) {
    this.words = words;
    this.context = context;
  }

  public int count() {
    return count;
  }

  public int kind(int operand) {
    return kinds[operand];
  }

  /** Where an operand starts; {@code start(count())} is the instruction's end. */
  public int start(int operand) {
    return starts[operand];
  }

  /** The type of this instruction's context-dependent literals. */
  public int literalType() {
    return literalType;
  }

  /** The set of this extended instruction. */
  public int set() {
    return set;
  }

  /** Whether any word is {@link #RAW}. */
  public boolean hasRaw() {
    return count > 0 && kinds[count - 1] == RAW;
  }

  /** Whether the instruction went on after its last operand. */
  public boolean hasSurplus() {
    return surplus;
  }

  public void decode(Entry entry, int at, int end) {
    if (end - at > kinds.length) {
      kinds = new int[(end - at) * 2];
      starts = Arrays.copyOf(starts, kinds.length + 1);
    }
    count = 0;
    surplus = true;
    expected.clear();
    expected.push(entry.operands, 0);
    int word = at + 1;
    while (word < end && !expected.isEmpty()) {
      int kind = expected.take();
      int size = kind <= Codes.KIND_LITERAL_INTEGER ? 1 : size(kind, entry, at, word, end);
      if (size == 0) {
        surplus = false;
        break;
      }
      kinds[count] = kind;
      starts[count++] = word;
      word += size;
    }
    if (word == end && !expected.isSatisfied()) {
      throw new BinaryException(
          at, entry.name + " ends where it needs " + Expected.describe(expected.take()));
    }
    surplus &= word < end;
    for (; word < end; word++) {
      kinds[count] = RAW;
      starts[count++] = word;
    }
    starts[count] = end;
  }

  /** The operand's words, or 0 if the grammar does not know it. */
  private int size(int kind, Entry entry, int at, int word, int end) {
    switch (kind) {
      case Codes.KIND_LITERAL_FLOAT -> {
        return 1;
      }
      case Codes.KIND_LITERAL_STRING -> {
        int length = Words.stringLength(words, word, end);
        if (length < 0) throw new BinaryException(word, "unterminated string in " + entry.name);
        return length / 4 + 1;
      }
      case Codes.KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER -> {
        int first = words[at + 1];
        literalType =
            context.numberType(entry.value == Codes.OP_SWITCH ? context.typeOf(first) : first);
        if (entry.value == Codes.OP_SWITCH && !NumberType.isInteger(literalType)) return 0;
        int size = NumberType.wordCount(literalType);
        if (size <= end - word) return size;
        throw new BinaryException(
            word, entry.name + " ends inside a " + NumberType.width(literalType) + "-bit literal");
      }
      case Codes.KIND_LITERAL_EXT_INST_INTEGER -> {
        set = context.setOf(words[word - 1]);
        return expected.pushExtended(set, words[word]) ? 1 : 0;
      }
      case Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER -> {
        Entry operation = Grammar.instruction(words[word]);
        if (operation == null || !SpecConstantOps.allows(operation.value)) return 0;
        expected.push(operation.operands, 2);
        return 1;
      }
      default -> {
        return expected.pushParameters(kind, words[word]) ? 1 : 0;
      }
    }
  }
}
