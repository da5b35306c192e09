package dev.jspirv.vulkan;

import java.util.Optional;

/** What {@link Validator} found. */
public sealed interface Validation {
  /** Whether nothing is wrong. */
  default boolean isValid() {
    return this instanceof Valid;
  }

  /**
   * Returns if nothing is wrong.
   *
   * @throws DeviceException otherwise, with the {@link Invalid#describe() description}
   */
  default void orThrow() {
    if (this instanceof Invalid invalid) {
      throw new DeviceException(DeviceException.Reason.INVALID_MODULE, invalid.describe());
    }
  }

  /** The tools that judge a module. */
  enum Tool {
    /** The Khronos validator. */
    SPIRV_TOOLS,
    /** The Khronos translator, which must be able to write the module as GLSL. */
    SPIRV_CROSS
  }

  /** Nothing is wrong. */
  record Valid() implements Validation {}

  /**
   * The first thing that is wrong.
   *
   * @param tool which tool found it
   * @param message what the tool said
   * @param instruction the failing instruction, as assembly text
   * @param line the source line of that instruction, where the module has lines
   */
  record Invalid(Tool tool, String message, Optional<String> instruction, Optional<SourceLine> line)
      implements Validation {
    /** The line and the message, then the instruction on a line of its own. */
    public String describe() {
      return line.map(where -> where + ": ").orElse("")
          + (tool == Tool.SPIRV_CROSS ? "spirv-cross: " : "")
          + message
          + instruction.map(text -> "\n  " + text).orElse("");
    }
  }
}
