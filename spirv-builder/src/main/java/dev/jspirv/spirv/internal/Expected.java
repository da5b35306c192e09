package dev.jspirv.spirv.internal;

import java.util.Arrays;

/**
 * The operands that an instruction still expects, as a stack of slots. A slot is an operand kind
 * with flags. Enumerants, masks and extended instructions push their own operands as they are met.
 */
public final class Expected {
  public static final int KIND_BITS = 0xFF;
  public static final int OPTIONAL = 0x100;
  public static final int ANY_NUMBER = 0x200 | OPTIONAL;

  private int[] stack = new int[32];
  private int size;

  public void clear() {
    size = 0;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** Whether the instruction may end here. */
  public boolean isSatisfied() {
    return size == 0 || (stack[size - 1] & OPTIONAL) != 0;
  }

  /** Whether the next operand is the result id. */
  public boolean isAtResult() {
    return size > 0 && stack[size - 1] == Codes.KIND_ID_RESULT;
  }

  public void push(int slot) {
    if (size == stack.length) stack = Arrays.copyOf(stack, size * 2);
    stack[size++] = slot;
  }

  /** Expects {@code slots[from]} next, and then those that follow it. */
  public void push(int[] slots, int from) {
    for (int i = slots.length - 1; i >= from; i--) push(slots[i]);
  }

  /** Expects the parameters of a value or mask; false if the grammar lacks it or a bit of it. */
  public boolean pushParameters(int kind, int value) {
    GrammarTable table = Grammar.kind(kind);
    if (!Grammar.isMask(kind)) return pushOperands(table, value);
    for (int rest = value; rest != 0; rest ^= Integer.highestOneBit(rest)) {
      if (!pushOperands(table, Integer.highestOneBit(rest))) return false;
    }
    return true;
  }

  /** Expects the operands of a table's entry; false if it has none of that value. */
  public boolean pushOperands(GrammarTable table, int value) {
    GrammarEntry entry = table.find(value);
    if (entry != null) push(entry.operands, 0);
    return entry != null;
  }

  /** Expects an extended instruction's operands; false if nothing is known about them. */
  public boolean pushExtended(int set, int number) {
    // Any non-semantic instruction may go on with more ids than its grammar lists.
    boolean open = Grammar.isNonSemantic(set);
    if (open) push(Codes.KIND_ID_REF | ANY_NUMBER);
    return (set >= 0 && pushOperands(Grammar.set(set), number)) || open;
  }

  /** Takes the next operand's kind. A pair gives its first half and leaves its second. */
  public int take() {
    int slot = stack[size - 1];
    if ((slot & ANY_NUMBER) != ANY_NUMBER) size--;
    int kind = slot & KIND_BITS;
    switch (kind) {
      case Codes.KIND_PAIR_LITERAL_INTEGER_ID_REF -> {
        push(Codes.KIND_ID_REF);
        return Codes.KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER;
      }
      case Codes.KIND_PAIR_ID_REF_LITERAL_INTEGER -> {
        push(Codes.KIND_LITERAL_INTEGER);
        return Codes.KIND_ID_REF;
      }
      case Codes.KIND_PAIR_ID_REF_ID_REF -> {
        // SPIRV-Tools leaves an odd count to the validator.
        return Codes.KIND_ID_REF;
      }
      default -> {
        return kind;
      }
    }
  }

  /** The kind in words, for messages. */
  public static String describe(int kind) {
    return switch (kind) {
      case Codes.KIND_ID_RESULT_TYPE -> "a result type";
      case Codes.KIND_ID_RESULT -> "a result id";
      case Codes.KIND_ID_REF -> "an id";
      case Codes.KIND_ID_SCOPE -> "the id of a scope";
      case Codes.KIND_ID_MEMORY_SEMANTICS -> "the id of memory semantics";
      case Codes.KIND_LITERAL_INTEGER -> "a literal integer";
      case Codes.KIND_LITERAL_STRING -> "a string";
      case Codes.KIND_LITERAL_FLOAT -> "a literal float";
      case Codes.KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER -> "a literal number";
      case Codes.KIND_LITERAL_EXT_INST_INTEGER -> "an extended instruction";
      case Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER -> "an opcode";
      default -> {
        String name = Grammar.kindName(kind);
        yield ("AEIO".indexOf(name.charAt(0)) >= 0 ? "an " : "a ") + name;
      }
    };
  }
}
