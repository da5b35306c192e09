package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import java.util.Set;

/** Rewrites a module so that the run-time arrays of some variables have length 0. */
final class EmptyArrays {
  private EmptyArrays() {}

  static SpirvModule apply(SpirvModule module, Set<Id> variables) {
    WordWriter out = new WordWriter(module);
    for (Instruction instruction : module.instructions()) {
      if (instruction.op() == Op.ArrayLength && variables.contains(instruction.operandId(0))) {
        int type = instruction.word(1);
        int length = out.value(Op.ArrayLength, type, instruction.word(3), instruction.word(4));
        out.emit(Op.ISub, type, instruction.word(2), length, length);
      } else {
        out.copy(instruction);
      }
    }
    return out.finish();
  }
}
