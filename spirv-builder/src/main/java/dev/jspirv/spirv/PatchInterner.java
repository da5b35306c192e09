package dev.jspirv.spirv;

import dev.jspirv.spirv.Patch.Side;
import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Placement;
import dev.jspirv.spirv.internal.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Finds the type, constant or other declaration that an edited module has already. */
final class PatchInterner {
  private static final int DECORATION_ARRAY_STRIDE = 6;

  /** An instruction's words, with 0 for its result. Ordered, so that no input can collide. */
  @SuppressWarnings("ArrayRecordComponent") // Compared by compareTo alone.
  private record Form(int[] words) implements Comparable<Form> {
    static Form of(GrammarEntry entry, int[] instruction) {
      int[] words = instruction.clone();
      if (entry.hasResult) words[entry.resultIndex] = 0;
      return new Form(words);
    }

    @Override
    public int compareTo(Form other) {
      return Arrays.compare(words, other.words);
    }
  }

  /** A declaration and its place. Its offset is in the original, or else 0. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Declared(int[] words, long place, int offset) {}

  private final Patch patch;
  private final Map<Form, Declared> declared = new TreeMap<>();

  /** For each array type that has been handed out, whether anything else uses it too. */
  private final Map<Integer, Boolean> arrayIsShared = new HashMap<>();

  private final BitSet decorated = new BitSet();
  private boolean indexed;

  PatchInterner(Patch patch) {
    this.patch = patch;
  }

  static boolean interns(GrammarEntry entry) {
    return switch (entry.placement) {
      case TYPE -> entry.value != Codes.OP_TYPE_STRUCT;
      case CAPABILITY, EXTENSION, IMPORT, CONSTANT, UNDEFINED -> true;
      default -> entry.value == Codes.OP_STRING;
    };
  }

  /**
   * Adds an instruction at a place unless it has a twin, and returns the result of the one that is
   * kept. A twin that comes later moves up to the place, so that what follows can use it.
   */
  int intern(GrammarEntry entry, int[] instruction, long place) {
    index();
    Form form = Form.of(entry, instruction);
    Declared twin = declared.get(form);
    boolean found = twin != null && isShareable(entry, twin);
    int[] kept = twin != null && found ? twin.words : instruction;
    if (twin == null || !found || twin.place > place) {
      if (twin != null && found) withdraw(twin);
      if (!found && entry.hasResult) kept[entry.resultIndex] = patch.newId();
      patch.add(place, kept);
      patch.define(entry, kept);
      declared.put(form, new Declared(kept, place, 0));
    }
    if (isArray(entry)) arrayIsShared.put(kept[1], found);
    return entry.hasResult ? kept[entry.resultIndex] : 0;
  }

  /** Notes a new OpDecorate. */
  void decorate(int target, int decoration) {
    if (decoration == DECORATION_ARRAY_STRIDE && arrayIsShared.getOrDefault(target, false)) {
      throw Draft.sharedArray(target);
    }
    decorated.set(target);
  }

  private void withdraw(Declared twin) {
    if (twin.offset == 0) patch.withdraw(twin.place, twin.words);
    else patch.remove(twin.offset);
  }

  /** A decoration, such as a stride or a BuiltIn, makes an array or a value one of a kind. */
  private boolean isShareable(GrammarEntry entry, Declared twin) {
    boolean present =
        twin.offset == 0
            ? !entry.hasResult || patch.isDefinedBy(twin.words[entry.resultIndex], twin.words)
            : !patch.isRemoved(twin.offset);
    boolean sensitive = entry.hasResultType || isArray(entry);
    return present && !(sensitive && decorated.get(twin.words[entry.resultIndex]));
  }

  private static boolean isArray(GrammarEntry entry) {
    return entry.value == Codes.OP_TYPE_ARRAY || entry.value == Codes.OP_TYPE_RUNTIME_ARRAY;
  }

  /** Notes a declaration whose id the caller chose, if SPIR-V forbids it to have a twin. */
  void noteChosen(GrammarEntry entry, int[] instruction, long place) {
    if (entry.placement != Placement.TYPE || isArray(entry)) return;
    if (entry.value == Codes.OP_TYPE_STRUCT || entry.value == Codes.OP_TYPE_POINTER) return;
    if (entry.value == Codes.OP_TYPE_UNTYPED_POINTER_KHR) return;
    index();
    declared.put(Form.of(entry, instruction), new Declared(instruction, place, 0));
  }

  private void index() {
    if (indexed) return;
    indexed = true;
    int[] words = patch.original;
    for (int at = Words.HEADER; at < patch.codeStart(); at = patch.after(at)) {
      GrammarEntry entry = Grammar.instruction(words[at] & 0xFFFF);
      if (entry == null) continue;
      if (entry.value == Codes.OP_DECORATE || entry.value == Codes.OP_DECORATE_ID) {
        decorated.set(words[at + 1]);
      } else if (entry.value == Codes.OP_GROUP_DECORATE) {
        for (int target = at + 2; target < patch.after(at); target++) decorated.set(words[target]);
      } else if (interns(entry)) {
        int[] instruction = Arrays.copyOfRange(words, at, patch.after(at));
        Declared own = new Declared(instruction, Patch.place(at, Side.INSTEAD), at);
        if (isShareable(entry, own)) declared.putIfAbsent(Form.of(entry, instruction), own);
      }
    }
  }
}
