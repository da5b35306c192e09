package dev.jspirv.vulkan.checker.internal.program;

import dev.jspirv.vulkan.SourceLine;
import dev.jspirv.vulkan.checker.CodeLocation;
import java.util.ArrayDeque;
import java.util.Deque;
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
    Deque<InstructionSite> chain = new ArrayDeque<>();
    for (InstructionSite site = this; site != null; site = site.caller) chain.push(site);
    Optional<CodeLocation> location = Optional.empty();
    for (InstructionSite site : chain) {
      String instruction = site.result == 0 ? site.opcode : "%" + site.result + " = " + site.opcode;
      location =
          Optional.of(
              new CodeLocation(
                  Optional.ofNullable(site.line), instruction, site.wordOffset, location));
    }
    return location.orElseThrow();
  }

  /** Equal for the sites whose reports are folded together. */
  public Object place() {
    return line != null ? line : wordOffset;
  }
}
