package dev.jspirv.vulkan.checker.internal.program;

import dev.jspirv.vulkan.SourceLine;
import dev.jspirv.vulkan.checker.CodeLocation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An instruction, at one place in the inlined program.
 *
 * @param opcode the opcode's name
 * @param result the result's id, or 0
 */
public record InstructionSite(
    String opcode,
    int result,
    int wordOffset,
    @Nullable SourceLine line,
    @Nullable InstructionSite caller) {

  public CodeLocation location() {
    return new CodeLocation(
        Optional.ofNullable(line),
        result == 0 ? opcode : "%" + result + " = " + opcode,
        wordOffset,
        Optional.ofNullable(caller).map(InstructionSite::location));
  }

  /** Equal for the sites whose reports are folded together. */
  public Object place() {
    return line != null ? line : wordOffset;
  }
}
