package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.vulkan.SourceLine;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import java.util.List;
import java.util.Optional;

/** Reads names and lines from a module, which need not be valid. */
public final class DebugSymbols {
  private DebugSymbols() {}

  /** The debug name of the first entry point's function, else the entry point's own. */
  static String programName(SpirvModule module, Optional<String> entryName) {
    try {
      for (Instruction entry : module.section(Section.ENTRY_POINTS)) {
        String own = entry.operandString(2);
        if (!entryName.orElse(own).equals(own)) continue;
        for (Instruction name : module.instructions()) {
          if (name.op() == Op.Function) break;
          if (name.op() == Op.Name && name.word(1) == entry.word(2)) return name.operandString(1);
        }
        return own;
      }
    } catch (SpirvException | IndexOutOfBoundsException malformed) {
      return "the module";
    }
    return "the module";
  }

  /** The line in force at the instruction with this index. */
  public static Optional<SourceLine> lineOf(SpirvModule module, long index) {
    List<Instruction> instructions = module.instructions();
    if (index >= instructions.size()) return Optional.empty();
    for (int i = (int) index - 1; i >= 0; i--) {
      Instruction earlier = instructions.get(i);
      switch (earlier.op()) {
        case Line -> {
          return module
              .definition(earlier.operandId(0))
              .filter(file -> file.op() == Op.String)
              .map(file -> new SourceLine(file.operandString(0), earlier.word(2)));
        }
        case NoLine,
            FunctionEnd,
            Branch,
            BranchConditional,
            Switch,
            Return,
            ReturnValue,
            Unreachable -> {
          return Optional.empty();
        }
        default -> {}
      }
    }
    return Optional.empty();
  }
}
