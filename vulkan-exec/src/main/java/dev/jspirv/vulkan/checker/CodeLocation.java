package dev.jspirv.vulkan.checker;

import java.util.Optional;

/**
 * An instruction of a module, and the source line that it came from.
 *
 * @param line the source line, where the module has one
 * @param instruction the opcode's name and the result's id, such as {@code %25 = OpLoad}
 * @param wordOffset where the instruction starts, in words from the start of the module
 * @param caller the call that led here, unless this is in the entry point's own function
 */
public record CodeLocation(
    Optional<SourceLine> line, String instruction, int wordOffset, Optional<CodeLocation> caller) {

  /**
   * A line of a source file.
   *
   * @param file the file's name, as the module has it
   * @param number counted from 1
   */
  public record SourceLine(String file, int number) {
    /** The line as {@code File.java:12}. */
    @Override
    public String toString() {
      return file + ":" + number;
    }
  }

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
