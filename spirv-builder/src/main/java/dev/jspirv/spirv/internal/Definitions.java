package dev.jspirv.spirv.internal;

import dev.jspirv.spirv.BinaryException;
import java.util.Arrays;

/** Where each id is defined. Its size follows the module's length. */
public final class Definitions implements Decoder.Context {
  private final int[] words;
  private final int bound;
  private final Imports imports = new Imports();
  private final boolean dense;

  /** Offsets: indexed by id if ids are dense, and otherwise sorted by id. */
  private final int[] offsets;

  /** Throws if an instruction does not fit, or if a result id is out of bounds or defined twice. */
  public Definitions(int[] words) {
    this.words = words;
    bound = words[3];
    dense = bound <= words.length / 2;
    offsets = dense ? byId() : sortedById();
  }

  public boolean isWithinBound(int id) {
    return id > 0 && id < bound;
  }

  /** The offset of the instruction that defines the id, or 0. */
  public int offsetOf(int id) {
    if (dense) return id > 0 && id < offsets.length ? offsets[id] : 0;
    return search(id);
  }

  private int search(int id) {
    int low = 0;
    int high = offsets.length - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int found = resultAt(offsets[middle]);
      if (found == id) return offsets[middle];
      if (found < id) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return 0;
  }

  @Override
  public int numberType(int typeId) {
    int at = offsetOf(typeId);
    return at == 0 ? NumberType.NONE : NumberType.declaredAt(words, at);
  }

  @Override
  public int typeOf(int valueId) {
    int at = offsetOf(valueId);
    return at != 0 && Grammar.known(words[at] & 0xFFFF).hasResultType ? words[at + 1] : 0;
  }

  @Override
  public int setOf(int importId) {
    return imports.setOf(importId);
  }

  private int[] byId() {
    int[] byId = new int[bound];
    for (int at = Words.HEADER; at < words.length; at += words[at] >>> 16) {
      int id = visit(at);
      if (id == 0) continue;
      if (byId[id] != 0) throw definedTwice(id, byId[id], at);
      byId[id] = at;
    }
    return byId;
  }

  private int[] sortedById() {
    long[] pairs = new long[words.length / 2];
    int count = 0;
    for (int at = Words.HEADER; at < words.length; at += words[at] >>> 16) {
      int id = visit(at);
      if (id != 0) pairs[count++] = (long) id << 32 | at;
    }
    Arrays.sort(pairs, 0, count);
    int[] sorted = new int[count];
    for (int i = 0; i < count; i++) {
      sorted[i] = (int) pairs[i];
      if (i > 0 && pairs[i] >>> 32 == pairs[i - 1] >>> 32) {
        throw definedTwice(resultAt(sorted[i]), sorted[i - 1], sorted[i]);
      }
    }
    return sorted;
  }

  /** Checks an instruction's frame and notes an import. Returns the id that it defines, or 0. */
  private int visit(int at) {
    int end = Words.endOf(words, at);
    GrammarEntry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry == null || !entry.hasResult) return 0;
    int result = at + entry.resultIndex;
    if (result >= end) throw noResult(at, entry);
    int id = words[result];
    if (!isWithinBound(id)) throw outOfBounds(result, entry);
    if (entry.value == Codes.OP_EXT_INST_IMPORT) imports.add(words, at, end);
    return id;
  }

  private int resultAt(int at) {
    return words[at + Grammar.known(words[at] & 0xFFFF).resultIndex];
  }

  private static BinaryException noResult(int at, GrammarEntry entry) {
    return new BinaryException(at, entry.name + " ends where it needs a result id");
  }

  public BinaryException outOfBounds(int at, GrammarEntry user) {
    return new BinaryException(
        at,
        "%s has the id %s, but ids are above 0 and below the bound, %d"
            .formatted(user.name, Integer.toUnsignedString(words[at]), bound));
  }

  private static BinaryException definedTwice(int id, int first, int second) {
    return new BinaryException(second, "%" + id + " was already defined at word " + first);
  }
}
