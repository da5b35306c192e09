package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Decoder;
import dev.jspirv.spirv.internal.Entry;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.IdMap;
import dev.jspirv.spirv.internal.Imports;
import dev.jspirv.spirv.internal.NumberType;
import java.util.BitSet;

/**
 * The pass before printing: it finds every fault, so that printing cannot fail halfway. As a
 * context it knows only what is defined above the current instruction, as an assembler would.
 */
final class Survey implements Decoder.Context {
  private final int[] words;
  private final Decoder decoder;
  private final IdMap offsets;

  private final Imports imports = new Imports();

  /** By offset. An assembler learns nothing of the ids that such an instruction defines. */
  private final BitSet unexplained = new BitSet();

  private int current;
  private boolean hasUnknown;

  Survey(int[] words) {
    this.words = words;
    decoder = new Decoder(words, this);
    offsets = new IdMap(words.length);
  }

  void moveTo(int at) {
    current = at;
  }

  /** Whether any instruction so far has words that the grammar cannot explain. */
  boolean hasUnknown() {
    return hasUnknown;
  }

  boolean isDefined(int id) {
    return offsets.get(id) != 0;
  }

  /** Checks the next instruction; true if the grammar explains all of it. */
  boolean visit(int at, int end) {
    Entry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry == null) {
      hasUnknown = true;
      return false;
    }
    boolean known = true;
    if (entry.isAllIds(end - at)) {
      for (int word = at + 1; word < end; word++) checkId(entry, word);
    } else {
      known = decode(entry, at, end);
      hasUnknown |= !known;
      if (!known) unexplained.set(at);
    }
    if (entry.hasResult) {
      int id = words[entry.hasResultType ? at + 2 : at + 1];
      if (offsets.get(id) != 0) throw definedTwice(id, at);
      offsets.put(id, at);
    }
    return known;
  }

  private boolean decode(Entry entry, int at, int end) {
    current = at;
    decoder.decode(entry, at, end);
    for (int i = 0; i < decoder.count(); i++) {
      if (Grammar.isId(decoder.kind(i))) checkId(entry, decoder.start(i));
    }
    boolean imported = entry.value == Codes.OP_EXT_INST_IMPORT;
    if (imported && imports.add(words, at, end) == Grammar.UNKNOWN_SET) return false;
    return !decoder.hasRaw();
  }

  private void checkId(Entry entry, int word) {
    if (words[word] == 0) throw new BinaryException(word, entry.name.concat(" has the id 0"));
  }

  private BinaryException definedTwice(int id, int at) {
    return new BinaryException(
        at, "%" + Integer.toUnsignedString(id) + " was already defined at word " + offsets.get(id));
  }

  @Override
  public int numberType(int typeId) {
    int at = above(typeId);
    return at == 0 ? NumberType.NONE : NumberType.declaredAt(words, at);
  }

  @Override
  public int typeOf(int valueId) {
    int at = above(valueId);
    return at != 0 && Grammar.known(words[at] & 0xFFFF).hasResultType ? words[at + 1] : 0;
  }

  @Override
  public int setOf(int importId) {
    int set = above(importId) == 0 ? Grammar.UNKNOWN_SET : imports.setOf(importId);
    return set < 0 || Grammar.isPrintedByName(set) ? set : Grammar.UNKNOWN_NON_SEMANTIC_SET;
  }

  private int above(int id) {
    int at = offsets.get(id);
    return at < current && !unexplained.get(at) ? at : 0;
  }
}
