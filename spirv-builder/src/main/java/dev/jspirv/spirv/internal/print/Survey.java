package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Decoder;
import dev.jspirv.spirv.internal.Definitions;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.IdMap;
import dev.jspirv.spirv.internal.Imports;
import dev.jspirv.spirv.internal.Kinds;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.Plain;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The pass before printing: it finds every fault, so that printing cannot fail halfway. As a
 * context it knows only what is defined above the current instruction, as an assembler would.
 */
final class Survey implements Decoder.Context {
  final Kinds kinds;
  private final int[] words;
  private final Decoder decoder;

  /** If present, parsing has already found all that a visit would. */
  private final @Nullable Definitions plain;

  private final IdMap offsets;
  private final Imports imports = new Imports();

  /** By offset. An assembler learns nothing of the ids that such an instruction defines. */
  private final BitSet unexplained = new BitSet();

  private int current;
  private boolean hasUnknown;

  Survey(int[] words, @Nullable Plain parsed) {
    this.words = words;
    plain = parsed == null ? null : parsed.definitions();
    kinds = parsed == null ? new Kinds(0, words.length) : parsed.kinds();
    decoder = new Decoder(words, this, kinds);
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
    return (plain != null ? plain.offsetOf(id) : offsets.get(id)) != 0;
  }

  /** Checks the next instruction; true if the grammar explains all of it. */
  boolean visit(int at, int end) {
    if (plain != null) return true;
    GrammarEntry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry == null) {
      hasUnknown = true;
      return false;
    }
    boolean known = decode(entry, at, end);
    hasUnknown |= !known;
    if (!known) unexplained.set(at);
    if (entry.hasResult) {
      int id = words[at + entry.resultIndex];
      if (offsets.get(id) != 0) throw definedTwice(id, at);
      offsets.put(id, at);
    }
    return known;
  }

  private boolean decode(GrammarEntry entry, int at, int end) {
    current = at;
    Decoder.Fit fit = decoder.decode(entry, at, end);
    for (int word = at + 1; word < end; word++) {
      if (words[word] == 0 && kinds.isId(word)) {
        throw new BinaryException(word, entry.name.concat(" has the id 0"));
      }
    }
    if (entry.value == Codes.OP_EXT_INST_IMPORT
        && imports.add(words, at, end) == Grammar.UNKNOWN_SET) {
      kinds.set(at, Kinds.NAMELESS);
      return false;
    }
    if (fit == Decoder.Fit.WHOLE) return true;
    if (!InstructionWriter.hasName(words, at, fit, this)) kinds.set(at, Kinds.NAMELESS);
    return false;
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
    int set = plain != null ? plain.setOf(importId) : imports.setOf(importId);
    if (above(importId) == 0) return Grammar.UNKNOWN_SET;
    return set < 0 || Grammar.isPrintedByName(set) ? set : Grammar.UNKNOWN_NON_SEMANTIC_SET;
  }

  private int above(int id) {
    if (plain != null) return plain.offsetOf(id);
    int at = offsets.get(id);
    return at < current && !unexplained.get(at) ? at : 0;
  }
}
