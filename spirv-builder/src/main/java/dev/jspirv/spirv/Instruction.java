package dev.jspirv.spirv;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.OperandKind;
import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Decoder;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Kinds;
import dev.jspirv.spirv.internal.Words;
import dev.jspirv.spirv.internal.print.InstructionWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A view of one instruction of a module. Two are equal when they are the same place in the same
 * module object.
 *
 * <p>{@link #operands} decodes by the grammar. The {@code operand...} methods are the cheap way:
 * they index <em>words</em>, from 0 at the first one after the result type and the result. To read
 * operands by name, use {@code dev.jspirv.spirv.view.View}.
 */
public final class Instruction {
  private static final OperandKind[] KINDS = OperandKind.values();

  private final SpirvModule module;
  private final int[] words;
  private final int offset;

  Instruction(SpirvModule module, int[] words, int offset) {
    this.module = module;
    this.words = words;
    this.offset = offset;
  }

  /** What it does; {@link Op#Unknown} if the grammar lacks its opcode. */
  public Op op() {
    return Op.of(opcode());
  }

  /** Its opcode, known or not. */
  public int opcode() {
    return words[offset] & 0xFFFF;
  }

  /** Where it starts, in words from the module's magic number. */
  public int wordOffset() {
    return offset;
  }

  /** Its length in words, the first included. */
  public int wordCount() {
    return words[offset] >>> 16;
  }

  /**
   * One of its words, as the specification numbers them: word 0 holds the opcode.
   *
   * @throws BinaryException if the instruction is shorter
   */
  public int word(int index) {
    if (index < 0 || index >= wordCount()) {
      throw new BinaryException(offset, op().spelling() + " has no word " + index);
    }
    return words[offset + index];
  }

  /** A copy of all its words. */
  public int[] words() {
    return Arrays.copyOfRange(words, offset, offset + wordCount());
  }

  /** The type of its result, if it has one. */
  public Optional<Id> resultType() {
    GrammarEntry entry = entry();
    return entry != null && entry.hasResultType ? Optional.of(idAt(1)) : Optional.empty();
  }

  /** The id that it defines, if it defines one. */
  public Optional<Id> result() {
    GrammarEntry entry = entry();
    if (entry == null || !entry.hasResult) return Optional.empty();
    return Optional.of(idAt(entry.resultIndex));
  }

  /** How many words follow the result type and the result. */
  public int operandWordCount() {
    return wordCount() - firstOperand();
  }

  /** An operand word, such as a literal or the value of an enumerant. */
  public int operandWord(int index) {
    return word(firstOperand() + index);
  }

  /** An operand word as an id. */
  public Id operandId(int index) {
    return idAt(firstOperand() + index);
  }

  /** The string that starts at an operand word. */
  public String operandString(int index) {
    if (index < 0) throw new IndexOutOfBoundsException(index);
    return Words.string(words, offset + firstOperand() + index, offset + wordCount());
  }

  /** Its operands after the result type and the result. A literal over 64 bits is raw words. */
  public List<Operand> operands() {
    List<Operand> operands = new ArrayList<>();
    GrammarEntry entry = entry();
    if (entry == null) {
      addRaw(operands, offset + 1, offset + wordCount());
      return List.copyOf(operands);
    }
    int end = offset + wordCount();
    Kinds kinds = kinds(entry);
    for (int word = offset + entry.firstOperand(); word < end; word = kinds.endOf(word, end)) {
      add(operands, kinds.at(word), word, kinds.endOf(word, end));
    }
    return List.copyOf(operands);
  }

  /** The module that it is part of. */
  public SpirvModule module() {
    return module;
  }

  /** The indices of the words that refer to an id. Its own result is not among them. */
  List<Integer> referencesTo(Id id) {
    GrammarEntry entry = entry();
    if (entry == null) return List.of();
    Kinds kinds = kinds(entry);
    List<Integer> found = new ArrayList<>();
    for (int i = 1; i < wordCount(); i++) {
      if (i != entry.resultIndex && word(i) == id.value() && kinds.isId(offset + i)) found.add(i);
    }
    return found;
  }

  private Kinds kinds(GrammarEntry entry) {
    int end = offset + wordCount();
    Kinds kinds = new Kinds(offset, end);
    new Decoder(words, module.definitions(), kinds).decode(entry, offset, end);
    return kinds;
  }

  @Nullable GrammarEntry entry() {
    return Grammar.instruction(opcode());
  }

  private void add(List<Operand> operands, int kind, int from, int to) {
    int word = words[from];
    if (kind == Codes.KIND_LITERAL_STRING) {
      operands.add(new Operand.Text(Words.string(words, from, to)));
    } else if (kind == Kinds.RAW || to - from > 2) {
      addRaw(operands, from, to);
    } else if (Grammar.isId(kind)) {
      operands.add(new Id(word));
    } else if (Grammar.isMask(kind)) {
      operands.add(new Operand.Mask(KINDS[kind], word));
    } else if (Grammar.isEnum(kind)) {
      operands.add(new Operand.Choice(KINDS[kind], word));
    } else {
      long high = to - from == 2 ? (long) words[from + 1] << 32 : 0;
      operands.add(new Operand.Literal(high | Integer.toUnsignedLong(word), to - from));
    }
  }

  private void addRaw(List<Operand> operands, int from, int to) {
    for (int at = from; at < to; at++) operands.add(new Operand.Raw(words[at]));
  }

  private int firstOperand() {
    GrammarEntry entry = entry();
    return entry == null ? 1 : entry.firstOperand();
  }

  private Id idAt(int index) {
    if (word(index) == 0) throw new BinaryException(offset + index, "0 is not an id");
    return new Id(word(index));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Instruction that && that.words == words && that.offset == offset;
  }

  @Override
  public int hashCode() {
    return offset;
  }

  /** The instruction as assembly text, with ids as numbers. */
  @Override
  public String toString() {
    return InstructionWriter.toString(words, module.definitions(), offset);
  }
}
