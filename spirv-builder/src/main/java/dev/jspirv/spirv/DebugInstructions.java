package dev.jspirv.spirv;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.Grammar;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds the instructions that only a debugger needs. */
final class DebugInstructions {
  private DebugInstructions() {}

  static List<Instruction> of(SpirvModule module) {
    List<Instruction> debug = new ArrayList<>();
    List<Instruction> strings = new ArrayList<>();
    BitSet used = new BitSet();
    for (Instruction instruction : module.instructions()) {
      if (instruction.op() == Op.String) {
        strings.add(instruction);
      } else if (isDebug(module, instruction)) {
        debug.add(instruction);
      } else if (!strings.isEmpty()) {
        noteUses(instruction, used, module.bound());
      }
    }
    for (Instruction string : strings) {
      if (!used.get(string.word(1))) debug.add(string);
    }
    return debug;
  }

  private static boolean isDebug(SpirvModule module, Instruction instruction) {
    return switch (instruction.op()) {
      case Source, SourceContinued, SourceExtension, Name, MemberName -> true;
      case Line, NoLine, ModuleProcessed -> true;
      case ExtInstImport -> Grammar.isDebugInfo(module.definitions().setOf(instruction.word(1)));
      case ExtInst, ExtInstWithForwardRefsKHR ->
          Grammar.isDebugInfo(module.definitions().setOf(instruction.word(3)));
      default -> false;
    };
  }

  /** A raw word counts as a use, since it may be an id. */
  private static void noteUses(Instruction instruction, BitSet used, int bound) {
    for (Operand operand : instruction.operands()) {
      if (operand instanceof Id id) used.set(id.value());
      if (operand instanceof Operand.Raw(int word) && word > 0 && word < bound) used.set(word);
    }
  }
}
