package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.SourceLine;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import java.util.List;
import java.util.Optional;

/** Reads names and lines from a module, which need not be valid. */
public final class DebugSymbols {
  private DebugSymbols() {}

  /** The debug name of the first entry point's function, else the entry point's own. */
  static String programName(SpirvModule module, ShaderStage stage, Optional<String> entryName) {
    try {
      for (Instruction declaration : module.section(Section.ENTRY_POINTS)) {
        View.OpEntryPoint entry = new View.OpEntryPoint(declaration);
        if (!entryName.orElse(entry.name()).equals(entry.name())) continue;
        if (!entry.is(stage.model()) && module.section(Section.ENTRY_POINTS).size() > 1) continue;
        for (Instruction at : module.instructions()) {
          if (at.op() == Op.Function) break;
          if (at.op() != Op.Name) continue;
          View.OpName name = new View.OpName(at);
          if (name.target().equals(entry.function())) return name.name();
        }
        return entry.name();
      }
    } catch (SpirvException | IndexOutOfBoundsException | IllegalArgumentException malformed) {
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
          View.OpLine line = new View.OpLine(earlier);
          return module
              .definition(line.file())
              .filter(file -> file.op() == Op.String)
              .map(file -> new SourceLine(new View.OpString(file).string(), line.line()));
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
