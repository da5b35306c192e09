package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Decoder;
import dev.jspirv.spirv.internal.Definitions;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Kinds;
import dev.jspirv.spirv.internal.Placement;
import dev.jspirv.spirv.internal.Plain;
import dev.jspirv.spirv.internal.Words;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The checks that make parsed words safe to walk. Validity beyond that is a validator's job. */
final class ModuleCheck implements Decoder.Context {
  /** The specification's universal limit. A module long enough to need more may pass it. */
  private static final int BOUND_LIMIT = 4_194_303;

  final Definitions definitions;
  private final int[] words;
  private final Kinds kinds;
  private final Decoder decoder;

  /** By offset, the pointer types that may close a cycle. */
  private final BitSet forwardPointers = new BitSet();

  /** By offset, the types and constants that refer to a later one: each cycle has one. */
  private final BitSet lookingAhead = new BitSet();

  private int current;
  private boolean plain = true;

  private ModuleCheck(int[] words) {
    this.words = words;
    definitions = new Definitions(words);
    kinds = new Kinds(0, words.length);
    decoder = new Decoder(words, this, kinds);
  }

  static ModuleCheck run(int[] words) {
    if (words[3] < 0 || words[3] > Math.max(BOUND_LIMIT, words.length)) {
      throw new BinaryException(
          3,
          "the id bound is %s; the limit is %d"
              .formatted(Integer.toUnsignedString(words[3]), BOUND_LIMIT));
    }
    ModuleCheck check = new ModuleCheck(words);
    for (int at = Words.HEADER; at < words.length; at += words[at] >>> 16) check.operands(at);
    check.cycles();
    return check;
  }

  @Nullable Plain plain() {
    return plain ? new Plain(definitions, kinds) : null;
  }

  private void operands(int at) {
    GrammarEntry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry == null) {
      plain = false;
      return;
    }
    int end = at + (words[at] >>> 16);
    current = at;
    if (decoder.decode(entry, at, end) != Decoder.Fit.WHOLE) plain = false;
    for (int word = at + 1; word < end; word++) {
      if (!definitions.isWithinBound(words[word]) && kinds.isId(word)) {
        throw definitions.outOfBounds(word, entry);
      }
    }
    if (entry.placement == Placement.BODY) return;
    if (isDeclaration(entry)) {
      declaration(entry, at, end);
    } else if (entry.placement == Placement.IMPORT) {
      plain &= definitions.setOf(words[at + 1]) != Grammar.UNKNOWN_SET;
    } else if (entry.value == Codes.OP_TYPE_FORWARD_POINTER) {
      int pointer = definitions.offsetOf(words[at + 1]);
      if ((words[pointer] & 0xFFFF) == Codes.OP_TYPE_POINTER) forwardPointers.set(pointer);
    }
  }

  private void declaration(GrammarEntry entry, int at, int end) {
    for (int word = at + 1; word < end; word++) {
      if (targetOf(entry, at, word) >= at) lookingAhead.set(at);
    }
  }

  /** The offset of the instruction that a word refers to, or 0. */
  private int targetOf(GrammarEntry entry, int at, int word) {
    boolean reference = word != at + entry.resultIndex && kinds.isId(word);
    return reference ? definitions.offsetOf(words[word]) : 0;
  }

  @Override
  public int numberType(int typeId) {
    return definitions.numberType(consulted(typeId));
  }

  @Override
  public int typeOf(int valueId) {
    return definitions.typeOf(consulted(valueId));
  }

  @Override
  public int setOf(int importId) {
    return definitions.setOf(consulted(importId));
  }

  private int consulted(int id) {
    if (definitions.offsetOf(id) >= current) plain = false;
    return id;
  }

  private record Visit(int at, PrimitiveIterator.OfInt references) {}

  private void cycles() {
    if (lookingAhead.isEmpty()) return;
    BitSet finished = (BitSet) forwardPointers.clone();
    BitSet entered = new BitSet();
    Deque<Visit> path = new ArrayDeque<>();
    path.push(new Visit(0, lookingAhead.stream().iterator()));
    while (!path.isEmpty()) {
      if (!path.peek().references().hasNext()) {
        finished.set(path.pop().at());
        continue;
      }
      int at = path.peek().references().nextInt();
      if (finished.get(at)) continue;
      if (entered.get(at)) throw cyclic(at);
      entered.set(at);
      path.push(new Visit(at, references(at)));
    }
  }

  private PrimitiveIterator.OfInt references(int at) {
    GrammarEntry entry = Grammar.known(words[at] & 0xFFFF);
    int[] targets =
        IntStream.range(at + 1, Words.endOf(words, at))
            .map(word -> targetOf(entry, at, word))
            .filter(target -> target != 0 && isDeclaration(Grammar.known(words[target] & 0xFFFF)))
            .toArray();
    return IntStream.of(targets).iterator();
  }

  private static boolean isDeclaration(GrammarEntry entry) {
    return entry.placement == Placement.TYPE || entry.placement.isConstant();
  }

  private BinaryException cyclic(int at) {
    GrammarEntry entry = Grammar.known(words[at] & 0xFFFF);
    return new BinaryException(
        at,
        "cyclic definition: %s %%%d is made of itself"
            .formatted(entry.name, words[at + entry.resultIndex]));
  }
}
