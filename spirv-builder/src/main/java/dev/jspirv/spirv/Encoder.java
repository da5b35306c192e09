package dev.jspirv.spirv;

import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Expected;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.SpecConstantOps;
import dev.jspirv.spirv.internal.Words;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Encodes one instruction at a time. Nothing leaves it until all operands have been accepted. */
@SuppressWarnings("EnumOrdinal") // The generator numbers kinds in the order of their enum.
final class Encoder {
  /** Takes the instructions, and knows the ids of the module that they are for. */
  interface Target {
    /** Notes a reference, and throws if the id is not the module's. */
    void use(Id id);

    /** The set that an id imports, as {@link Grammar#setNamed} numbers it. */
    int setOf(int importId);

    /** The {@link NumberType} that a type id stands for. */
    int numberType(int typeId);

    /** The {@link NumberType} of the cases of a switch on a value; none if that is not known. */
    int selectorType(int valueId);

    /** Takes an instruction, whose result is 0 if yet to be chosen; returns that result. */
    int accept(GrammarEntry entry, int[] words);
  }

  private final Target target;
  private final Expected expected = new Expected();
  private GrammarEntry entry = Grammar.known(Codes.OP_NOP);
  private int[] words = new int[32];
  private int size;
  private boolean tookUnchecked;

  Encoder(Target target) {
    this.target = target;
  }

  /** Whether it has ever passed on words that it could not check against the grammar. */
  boolean tookUnchecked() {
    return tookUnchecked;
  }

  Encoder begin(int opcode) {
    entry = Grammar.known(opcode);
    size = 1;
    return this;
  }

  void end() {
    finish();
  }

  Id define() {
    return new Id(finish());
  }

  private int finish() {
    if (size > Words.MAX_INSTRUCTION) {
      throw misuse("would have " + size + " words; the limit is " + Words.MAX_INSTRUCTION);
    }
    words[0] = size << 16 | entry.value;
    return target.accept(entry, words);
  }

  Encoder word(int word) {
    if (size == words.length) words = Arrays.copyOf(words, size * 2);
    words[size++] = word;
    return this;
  }

  Encoder words(int[] literals) {
    for (int literal : literals) word(literal);
    return this;
  }

  Encoder number(long bits, int wordCount) {
    word((int) bits);
    return wordCount == 2 ? word((int) (bits >>> 32)) : this;
  }

  Encoder result() {
    return word(0);
  }

  Encoder id(Id id) {
    target.use(id);
    return word(id.value());
  }

  Encoder ids(Id[] ids) {
    for (Id id : ids) id(id);
    return this;
  }

  Encoder ids(List<Id> ids) {
    for (Id id : ids) id(id);
    return this;
  }

  Encoder idPairs(Id[] ids) {
    return idPairs(Arrays.asList(ids));
  }

  Encoder idPairs(List<Id> ids) {
    if (ids.size() % 2 != 0) throw misuse("takes ids two by two, not " + ids.size() + " of them");
    return ids(ids);
  }

  Encoder idLiteralPairs(Operand[] operands) {
    expected.clear();
    expected.push(Codes.KIND_PAIR_ID_REF_LITERAL_INTEGER | Expected.ANY_NUMBER);
    return match(operands);
  }

  Encoder string(String text) {
    if (text.indexOf(0) >= 0) throw misuse("cannot hold a string with U+0000 in it");
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i)) && text.codePointAt(i++) <= Character.MAX_VALUE) {
        throw misuse("cannot hold a string with half a surrogate pair in it");
      }
    }
    int end = size + bytes.length / 4 + 1;
    if (end > words.length) words = Arrays.copyOf(words, Math.max(end, size * 2));
    Words.pack(bytes, bytes.length, words, size);
    size = end;
    return this;
  }

  Encoder choice(Enumerant choice) {
    return word(choice.value());
  }

  Encoder choices(Enumerant[] choices) {
    for (Enumerant choice : choices) choice(choice);
    return this;
  }

  Encoder choice(int kind, Enumerant choice, Operand[] parameters) {
    return withParameters(kind, choice.value(), parameters);
  }

  Encoder mask(Set<? extends Enumerant> bits) {
    return word(Enumerant.mask(bits));
  }

  Encoder mask(int kind, Set<? extends Enumerant> bits, Operand[] parameters) {
    return withParameters(kind, Enumerant.mask(bits), parameters);
  }

  Encoder mask(int kind, Set<? extends Enumerant> bits, List<? extends Operand> parameters) {
    return mask(kind, bits, parameters.toArray(new Operand[0]));
  }

  private Encoder withParameters(int kind, int value, Operand[] parameters) {
    expected.clear();
    expected.pushParameters(kind, value);
    return word(value).match(parameters);
  }

  /** Encodes all the operands that remain, checking them against the grammar. */
  Encoder rest(Operand[] operands) {
    int done = size - 1;
    if (entry.isAllIds(size + operands.length)) {
      for (Operand operand : operands) {
        if (operand instanceof Id id) id(id);
      }
      if (size == done + 1 + operands.length) return this;
      size = done + 1;
    }
    expected.clear();
    expected.push(entry.operands, done);
    return match(operands);
  }

  /** Encodes the number and operands of an extended instruction, or an OpSpecConstantOp's. */
  Encoder operation(int kind, int number, Operand[] operands) {
    expected.clear();
    boolean known = expectParameters(kind, number);
    word(number);
    return known ? match(operands) : unchecked(operands, 0);
  }

  private Encoder match(Operand[] operands) {
    for (int i = 0; i < operands.length; i++) {
      Operand operand = operands[i];
      if (operand instanceof Operand.Raw) return unchecked(operands, i);
      if (expected.isEmpty()) throw misuse("has no place for the operand " + operand);
      int kind = expected.take();
      if (!fits(operand, kind)) {
        throw misuse("needs " + Expected.describe(kind) + " where it was given " + operand);
      }
      if (kind == Codes.KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER) {
        requireWidth((Operand.Literal) operand);
      }
      if (!expectParameters(kind, valueOf(operand))) return unchecked(operands, i);
      put(operand);
    }
    if (!expected.isSatisfied()) throw misuse("also needs " + Expected.describe(expected.take()));
    return this;
  }

  private void requireWidth(Operand.Literal literal) {
    int type =
        entry.value == Codes.OP_SWITCH
            ? target.selectorType(words[1])
            : target.numberType(words[1]);
    if (type == NumberType.NONE) {
      tookUnchecked = true;
    } else if (literal.wordCount() != NumberType.wordCount(type)) {
      throw misuse(
          "needs a %d-bit literal where it was given %s"
              .formatted(
                  NumberType.width(type),
                  literal.wordCount() == 1 ? "an int or a float" : "a long or a double"));
    }
  }

  /** False if the grammar does not know what follows this operand. */
  private boolean expectParameters(int kind, int value) {
    if (kind == Codes.KIND_LITERAL_EXT_INST_INTEGER) {
      return expected.pushExtended(target.setOf(words[size - 1]), value);
    }
    if (kind == Codes.KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER) {
      if (!SpecConstantOps.allows(value)) throw misuse("cannot perform opcode " + value);
      expected.push(Grammar.known(value).operands, 2);
    }
    return !Grammar.isEnum(kind) || expected.pushParameters(kind, value);
  }

  private Encoder unchecked(Operand[] operands, int from) {
    tookUnchecked = true;
    for (int i = from; i < operands.length; i++) put(operands[i]);
    return this;
  }

  // Here and below, instanceof: a pattern switch costs a cold process tens of milliseconds.
  private void put(Operand operand) {
    if (operand instanceof Id id) {
      id(id);
    } else if (operand instanceof Operand.Literal literal) {
      number(literal.bits(), literal.wordCount());
    } else if (operand instanceof Operand.Text text) {
      string(text.value());
    } else {
      word(valueOf(operand));
    }
  }

  private static int valueOf(Operand operand) {
    if (operand instanceof Operand.Literal literal) return literal.intValue();
    if (operand instanceof Operand.Choice choice) return choice.value();
    if (operand instanceof Operand.Mask mask) return mask.bits();
    return operand instanceof Operand.Raw raw ? raw.word() : 0;
  }

  private static boolean fits(Operand operand, int kind) {
    if (Grammar.isId(kind)) return operand instanceof Id;
    if (kind == Codes.KIND_LITERAL_STRING) return operand instanceof Operand.Text;
    if (operand instanceof Operand.Choice choice) return choice.kind().ordinal() == kind;
    if (operand instanceof Operand.Mask mask) return mask.kind().ordinal() == kind;
    return operand instanceof Operand.Literal literal
        && !Grammar.isEnum(kind)
        && (literal.wordCount() == 1 || kind == Codes.KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER);
  }

  private IllegalArgumentException misuse(String problem) {
    return new IllegalArgumentException(entry.name + " " + problem);
  }
}
