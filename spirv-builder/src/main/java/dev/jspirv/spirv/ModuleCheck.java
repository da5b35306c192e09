package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Decoder;
import dev.jspirv.spirv.internal.Entry;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.Placement;
import dev.jspirv.spirv.internal.Words;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** The checks that make parsed words safe to walk. Validity beyond that is a validator's job. */
final class ModuleCheck {
  /** The specification's universal limit. A module long enough to need more may pass it. */
  private static final int BOUND_LIMIT = 4_194_303;

  private final int[] words;
  private final Definitions definitions;
  private final Decoder decoder;

  /** By offset, the pointer types that may close a cycle. */
  private final BitSet forwardPointers = new BitSet();

  /** By offset, the types and constants that refer to a later one: each cycle has one. */
  private final BitSet lookingAhead = new BitSet();

  private ModuleCheck(int[] words) {
    this.words = words;
    definitions = new Definitions(words);
    decoder = new Decoder(words, definitions);
  }

  static Definitions run(int[] words) {
    if (words[3] < 0 || words[3] > Math.max(BOUND_LIMIT, words.length)) {
      throw new BinaryException(
          3,
          "the id bound is %s; the limit is %d"
              .formatted(Integer.toUnsignedString(words[3]), BOUND_LIMIT));
    }
    ModuleCheck check = new ModuleCheck(words);
    for (int at : check.definitions.starts) check.operands(at);
    check.cycles();
    return check.definitions;
  }

  static int id(int[] words, int at, Entry user) {
    int id = words[at];
    if (id > 0 && id < words[3]) return id;
    throw new BinaryException(
        at,
        "%s has the id %s, but ids are above 0 and below the bound, %d"
            .formatted(user.name, Integer.toUnsignedString(id), words[3]));
  }

  private void operands(int at) {
    Entry entry = Grammar.instruction(words[at] & 0xFFFF);
    if (entry == null) return;
    int count = words[at] >>> 16;
    boolean declaration = isDeclaration(entry);
    if (!declaration && entry.isAllIds(count)) {
      for (int i = 1; i < count; i++) id(words, at + i, entry);
      return;
    }
    decoder.decode(entry, at, Words.endOf(words, at));
    for (int i = 0; i < decoder.count(); i++) {
      if (!Grammar.isId(decoder.kind(i))) continue;
      int id = id(words, decoder.start(i), entry);
      if (declaration && isReference(i) && definitions.offsetOf(id) >= at) lookingAhead.set(at);
    }
    if (entry.value == Codes.OP_TYPE_FORWARD_POINTER) {
      int pointer = definitions.offsetOf(words[at + 1]);
      if ((words[pointer] & 0xFFFF) == Codes.OP_TYPE_POINTER) forwardPointers.set(pointer);
    }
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
    decoder.decode(Grammar.known(words[at] & 0xFFFF), at, Words.endOf(words, at));
    int[] targets =
        IntStream.range(0, decoder.count())
            .filter(this::isReference)
            .map(operand -> definitions.offsetOf(words[decoder.start(operand)]))
            .filter(target -> target != 0 && isDeclaration(Grammar.known(words[target] & 0xFFFF)))
            .toArray();
    return IntStream.of(targets).iterator();
  }

  private boolean isReference(int operand) {
    return Grammar.isId(decoder.kind(operand)) && decoder.kind(operand) != Codes.KIND_ID_RESULT;
  }

  private static boolean isDeclaration(Entry entry) {
    return entry.placement == Placement.TYPE || entry.placement.isConstant();
  }

  private BinaryException cyclic(int at) {
    Entry entry = Grammar.known(words[at] & 0xFFFF);
    return new BinaryException(
        at,
        "cyclic definition: %s %%%d is made of itself"
            .formatted(entry.name, words[at + entry.firstOperand() - 1]));
  }
}
