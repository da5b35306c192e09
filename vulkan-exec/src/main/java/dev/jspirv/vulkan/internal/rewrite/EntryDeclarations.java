package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpEntryPoint;
import dev.jspirv.spirv.view.View.OpExecutionMode;
import java.util.ArrayList;
import java.util.List;

/** Finds the instructions that make a function an entry point. */
final class EntryDeclarations {
  private EntryDeclarations() {}

  /** From SPIR-V 1.4, an entry point lists all the global variables that it uses. */
  static boolean listsEveryVariable(SpirvModule module) {
    return module.version().minor() >= 4;
  }

  static List<OpEntryPoint> entryPoints(SpirvModule module, Id function) {
    List<OpEntryPoint> found = new ArrayList<>();
    for (Instruction at : module.section(Section.ENTRY_POINTS)) {
      OpEntryPoint entry = new OpEntryPoint(at);
      if (entry.function().equals(function)) found.add(entry);
    }
    return found;
  }

  static List<OpExecutionMode> modes(SpirvModule module, Id function) {
    List<OpExecutionMode> found = new ArrayList<>();
    for (Instruction at : module.section(Section.EXECUTION_MODES)) {
      OpExecutionMode mode = new OpExecutionMode(at);
      if (mode.entryPoint().equals(function)) found.add(mode);
    }
    return found;
  }

  /** Its entry points and their execution modes. */
  static List<Instruction> of(SpirvModule module, Id function) {
    List<Instruction> found = new ArrayList<>();
    for (View entry : entryPoints(module, function)) found.add(entry.instruction());
    for (View mode : modes(module, function)) found.add(mode.instruction());
    return found;
  }
}
