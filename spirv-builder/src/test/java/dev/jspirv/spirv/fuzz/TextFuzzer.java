package dev.jspirv.spirv.fuzz;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.AssemblyException;
import dev.jspirv.spirv.text.Disassembler;

/** A Jazzer target: any bytes are refused with a position, or give a module that prints. */
public final class TextFuzzer {
  private TextFuzzer() {}

  public static void fuzzerTestOneInput(byte[] text) {
    Assembler assembler =
        text.length % 2 == 0 ? Assembler.standard() : Assembler.standard().withRenumberedIds();
    SpirvModule module;
    try {
      module = assembler.assemble(text);
    } catch (AssemblyException refusal) {
      BinaryFuzzer.require(refusal.line() >= 1 && refusal.column() >= 1, "there is a position");
      BinaryFuzzer.require(refusal.getMessage().endsWith("^"), "there is a caret");
      return;
    }
    BinaryFuzzer.require(
        Disassembler.standard().disassemble(module).startsWith("; SPIR-V"), "the module prints");
  }
}
