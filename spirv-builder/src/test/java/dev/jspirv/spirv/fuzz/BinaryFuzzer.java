package dev.jspirv.spirv.fuzz;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.AssemblyException;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.spirv.text.Disassembler.Option;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A Jazzer target: any bytes are refused with an offset, or can be walked, printed and written. */
public final class BinaryFuzzer {
  private static final Disassembler ORNATE =
      Disassembler.standard()
          .with(Option.COMMENTS, Option.OFFSETS, Option.NESTED_INDENT, Option.REORDER_BLOCKS);

  private BinaryFuzzer() {}

  public static void fuzzerTestOneInput(byte[] binary) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    boolean printable = true;
    try {
      Disassembler.standard().with(Option.RAW_IDS).disassemble(binary, text);
    } catch (BinaryException refusal) {
      printable = false;
      require(refusal.wordOffset() <= binary.length / 4, "the offset is inside the input");
    }
    if (printable) {
      ORNATE.disassemble(binary, OutputStream.nullOutputStream());
      ORNATE
          .with(Option.HANDLE_UNKNOWN_OPCODES)
          .disassemble(binary, OutputStream.nullOutputStream());
      assemblesBack(text.toByteArray(), binary.length);
    }
    SpirvModule module;
    try {
      module = SpirvModule.parse(binary);
    } catch (BinaryException refusal) {
      return;
    }
    require(printable, "a module that parses can be printed");
    require(Arrays.equals(module.toBytes(), binary), "it is written word for word");
    printsAlike(Disassembler.standard().with(Option.RAW_IDS), module, binary);
    printsAlike(ORNATE, module, binary);
    walk(module);
  }

  private static void printsAlike(Disassembler disassembler, SpirvModule module, byte[] binary)
      throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    disassembler.disassemble(binary, text);
    require(
        disassembler.disassemble(module).equals(text.toString(StandardCharsets.UTF_8)),
        "a parsed module prints as its bytes do");
  }

  private static void assemblesBack(byte[] text, int length) {
    try {
      require(Assembler.standard().assembleToBytes(text).length == length, "the length comes back");
    } catch (AssemblyException refusal) {
      // Two kinds of invalid module are printed as spirv-dis prints them, and no assembler takes
      // that:
      // a narrow integer with stray high bits, and a float encoding of the wrong width.
      if (!refusal.problem().matches(".*(does not fit|of this encoding has).*")) throw refusal;
    }
  }

  private static void walk(SpirvModule module) {
    for (Instruction instruction : module.instructions()) {
      require(instruction.operands().size() < instruction.wordCount(), "operands take words");
      require(instruction.toString().contains("Op"), "an instruction prints");
      instruction
          .result()
          .ifPresent(
              id -> require(module.definition(id).get().equals(instruction), "ids are found"));
    }
    int globals = module.section(Section.GLOBALS).size();
    require(globals <= module.instructions().size(), "a section is part of the module");
    try {
      module.functions();
      module.edit().stripDebugInfo().build();
    } catch (BinaryException refusal) {
      require(refusal.wordOffset() < module.wordCount(), "the offset is inside the module");
    }
  }

  static void require(boolean holds, String claim) {
    if (!holds) throw new AssertionError("it is not so that " + claim);
  }
}
