package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;

/** Turns the instructions of one family into steps. */
@FunctionalInterface
interface InstructionDecoder {
  /** Translates the instruction, if it is of this family, and returns whether it was. */
  boolean translate(SourceInstruction instruction);
}
