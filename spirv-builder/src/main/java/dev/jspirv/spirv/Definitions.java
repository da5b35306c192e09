package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Decoder;
import dev.jspirv.spirv.internal.Entry;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.Imports;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.Words;
import java.util.Arrays;

/** Where each instruction starts and each id is defined. Its size follows the module's length. */
final class Definitions implements Decoder.Context {
  private final int[] words;

  /** The offset of each instruction. */
  final int[] starts;

  /** Offsets: indexed by id if ids are dense, and otherwise sorted by id. */
  private final int[] offsets;

  private final boolean dense;

  private final Imports imports = new Imports();

  Definitions(int[] words) {
    this.words = words;
    int count = 0;
    for (int at = Words.HEADER; at < words.length; at = Words.endOf(words, at)) count++;
    starts = new int[count];
    for (int i = 0, at = Words.HEADER; i < count; at += words[at] >>> 16) starts[i++] = at;
    dense = words[3] <= words.length / 2;
    offsets = dense ? byId() : sortedById();
    for (int at : starts) {
      if ((words[at] & 0xFFFF) == Codes.OP_EXT_INST_IMPORT) {
        imports.add(words, at, Words.endOf(words, at));
      }
    }
  }

  /** The offset of the instruction that defines the id, or 0. */
  int offsetOf(int id) {
    if (dense) return id > 0 && id < offsets.length ? offsets[id] : 0;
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
    int[] byId = new int[words[3]];
    for (int at : starts) {
      int id = resultAt(at);
      if (id == 0) continue;
      if (byId[id] != 0) throw definedTwice(id, byId[id], at);
      byId[id] = at;
    }
    return byId;
  }

  private int[] sortedById() {
    long[] pairs = new long[starts.length];
    int count = 0;
    for (int at : starts) {
      int id = resultAt(at);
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

  /** The id that an instruction defines, or 0 if it is not of a kind that does. */
  private int resultAt(int at) {
    Entry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry == null || !entry.hasResult) return 0;
    int index = entry.firstOperand() - 1;
    if (index >= words[at] >>> 16) {
      throw new BinaryException(at, entry.name + " ends where it needs a result id");
    }
    return ModuleCheck.id(words, at + index, entry);
  }

  private static BinaryException definedTwice(int id, int first, int second) {
    return new BinaryException(second, "%" + id + " was already defined at word " + first);
  }
}
