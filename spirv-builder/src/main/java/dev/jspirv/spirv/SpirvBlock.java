package dev.jspirv.spirv;

import java.util.List;

/**
 * A basic block of a function.
 *
 * @param label what its OpLabel defines
 * @param instructions those after the OpLabel, ending with the terminator
 */
public record SpirvBlock(Id label, List<Instruction> instructions) {
  /** Its last instruction. */
  public Instruction terminator() {
    return instructions.getLast();
  }
}
