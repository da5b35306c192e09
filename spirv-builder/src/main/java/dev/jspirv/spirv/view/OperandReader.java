package dev.jspirv.spirv.view;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.SwitchCase;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.ExtInstSet;
import dev.jspirv.spirv.grammar.ExtInstruction;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the generated views read with. Each {@code at} is the index of an operand word. */
final class OperandReader {
  private OperandReader() {}

  static IllegalArgumentException mismatch(Instruction instruction, String view) {
    return new IllegalArgumentException(view + " is not a view of '" + instruction + "'");
  }

  static Optional<Id> optionalId(Instruction instruction, int at) {
    return has(instruction, at) ? Optional.of(instruction.operandId(at)) : Optional.empty();
  }

  static Optional<String> optionalString(Instruction instruction, int at) {
    return has(instruction, at) ? Optional.of(instruction.operandString(at)) : Optional.empty();
  }

  static List<Id> ids(Instruction instruction, int at) {
    return ids(instruction, at, 1);
  }

  private static List<Id> ids(Instruction instruction, int at, int step) {
    Id[] ids = new Id[Math.ceilDiv(Math.max(0, instruction.operandWordCount() - at), step)];
    for (int i = 0; i < ids.length; i++) ids[i] = instruction.operandId(at + i * step);
    return List.of(ids);
  }

  static List<Id> everyOtherId(Instruction instruction, int at) {
    return ids(instruction, at, 2);
  }

  static List<Integer> literals(Instruction instruction, int at) {
    List<Integer> literals = new ArrayList<>();
    for (int i = at; has(instruction, i); i++) literals.add(instruction.operandWord(i));
    return List.copyOf(literals);
  }

  static int literal(Instruction instruction, int at, int index) {
    if (index < 0) throw new IndexOutOfBoundsException(index);
    return instruction.operandWord(at + 1 + index);
  }

  static long bits(Instruction instruction, int at) {
    long high = has(instruction, at + 1) ? (long) instruction.operandWord(at + 1) << 32 : 0;
    return high | Integer.toUnsignedLong(instruction.operandWord(at));
  }

  static int mask(Instruction instruction, int at) {
    return has(instruction, at) ? instruction.operandWord(at) : 0;
  }

  static int afterString(Instruction instruction, int at) {
    int last = at;
    while (Words.zeroBytes(instruction.operandWord(last)) == 0) last++;
    return last + 1;
  }

  static <E extends Enumerant> E known(Instruction instruction, int at, Optional<E> found) {
    if (found.isPresent()) return found.get();
    throw new BinaryException(
        instruction.wordOffset(),
        "%s has the enumerant %s, which is newer than the grammar"
            .formatted(
                instruction.op().spelling(),
                Integer.toUnsignedString(instruction.operandWord(at))));
  }

  /** The operands after the one at {@code at}. Each of those before it must have one word. */
  static List<Operand> after(Instruction instruction, int at) {
    List<Operand> all = instruction.operands();
    return all.subList(at + 1, all.size());
  }

  /** The parameters of a mask's bits follow it, the lowest bit's first. */
  @SuppressWarnings("EnumOrdinal") // The generator numbers kinds in the order of their enum.
  static List<Operand> parameters(Instruction instruction, int at, Enumerant bit) {
    int mask = mask(instruction, at);
    if ((mask & bit.value()) == 0) return List.of();
    int start = 0;
    for (int rest = mask; ; rest &= rest - 1) {
      GrammarEntry entry = Grammar.kind(bit.kind().ordinal()).find(Integer.lowestOneBit(rest));
      if (entry == null) {
        throw new BinaryException(
            instruction.wordOffset(),
            instruction.op().spelling() + " has a bit that is newer than the grammar");
      }
      int end = start + entry.operands.length;
      if (entry.value == bit.value()) return after(instruction, at).subList(start, end);
      start = end;
    }
  }

  static List<SwitchCase> cases(Instruction instruction, int at) {
    List<Operand> all = instruction.operands();
    List<SwitchCase> cases = new ArrayList<>();
    for (int i = at; i < all.size(); i += 2) {
      if (!(all.get(i) instanceof Operand.Literal value && all.get(i + 1) instanceof Id target)) {
        throw new BinaryException(
            instruction.wordOffset(), "the selector of OpSwitch is no integer of up to 64 bits");
      }
      cases.add(new SwitchCase(value.bits(), target));
    }
    return List.copyOf(cases);
  }

  static boolean isExtended(Instruction call, ExtInstruction extended) {
    if (call.operandWord(1) != extended.value()) return false;
    Optional<Instruction> set = call.module().definition(call.operandId(0));
    return set.isPresent()
        && set.get().op() == Op.ExtInstImport
        && ExtInstSet.fromImportName(set.get().operandString(0))
            .equals(Optional.of(extended.set()));
  }

  private static boolean has(Instruction instruction, int at) {
    return at < instruction.operandWordCount();
  }
}
