package dev.jspirv.vulkan.checker;

import dev.jspirv.vulkan.SourceLine;
import java.util.Optional;

/**
 * An instruction of a module, and the source line that it came from.
 *
 * @param line the source line, where the module has one
 * @param instruction the opcode's name and the result's id, such as {@code %25 = OpLoad}
 * @param wordOffset where the instruction starts, in words from the start of the module
 * @param caller the call that led here, unless this is in the entry point's own code. A call that
 *     the compiler inlined has its own line, and the instruction of the inlined code
 */
public record CodeLocation(
    Optional<SourceLine> line, String instruction, int wordOffset, Optional<CodeLocation> caller) {

  /** The source line, or else the instruction, without the callers. */
  public String place() {
    return line.map(SourceLine::toString).orElse(instruction + " (word " + wordOffset + ")");
  }

  /** The place, and then that of each caller. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(place());
    for (var call = caller; call.isPresent(); call = call.get().caller()) {
      text.append(", called from ").append(call.get().place());
    }
    return text.toString();
  }
}
