package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import java.util.Map;

/** Rewrites a module so that the run-time arrays of some variables have a constant length. */
final class KnownLengths {
  private KnownLengths() {}

  /** {@code bytes} has the size of the range that each variable is bound to. */
  static SpirvModule apply(SpirvModule module, Map<Id, Long> bytes) {
    WordWriter out = new WordWriter(module);
    for (Instruction instruction : module.instructions()) {
      Long size = instruction.op() == Op.ArrayLength ? bytes.get(instruction.operandId(0)) : null;
      if (size == null) {
        out.copy(instruction);
        continue;
      }
      int type = instruction.word(1);
      int constant = out.constant(type, length(module, out, instruction, size));
      out.emit(Op.CopyObject, type, instruction.word(2), constant);
    }
    return out.finish();
  }

  private static int length(SpirvModule module, WordWriter ids, Instruction query, long bytes) {
    int block = ids.typeOf(query.word(3)).word(3);
    int member = query.word(4);
    int array = ids.definition(block).word(2 + member);
    long offset = 0;
    long stride = 1;
    for (Instruction note : module.section(Section.ANNOTATIONS)) {
      if (note.op() == Op.Decorate
          && note.word(1) == array
          && note.word(2) == Decoration.ArrayStride.value()) {
        stride = note.word(3);
      }
      if (note.op() == Op.MemberDecorate
          && note.word(1) == block
          && note.word(2) == member
          && note.word(3) == Decoration.Offset.value()) {
        offset = note.word(4);
      }
    }
    return (int) (Math.max(0, bytes - offset) / stride);
  }
}
