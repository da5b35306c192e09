package dev.jspirv.spirv;

import java.util.List;

/**
 * A function of a module.
 *
 * @param id what its OpFunction defines
 * @param instructions all of it, from OpFunction to OpFunctionEnd
 * @param parameters its OpFunctionParameter instructions
 * @param blocks in the module's order; none if it is only declared
 */
public record SpirvFunction(
    Id id, List<Instruction> instructions, List<Instruction> parameters, List<SpirvBlock> blocks) {
  /** Its OpFunction. */
  public Instruction definition() {
    return instructions.getFirst();
  }
}
