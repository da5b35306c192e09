package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.checker.internal.execute.LaneInput;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import java.util.Optional;

/** Supplies the built-in inputs that belong to one shader stage. */
@FunctionalInterface
interface StageInputs {
  /** One component of a built-in, or nothing if the stage lacks it. */
  Optional<LaneInput> builtIn(BuiltIn builtIn, int component);

  /**
   * Offers an Input or Output variable, at its first use. Returns whether the stage itself fills or
   * reads its slots, outside the program.
   */
  default boolean claims(SourceInstruction declaration, ModuleVariable variable, int[] slots) {
    return false;
  }
}
