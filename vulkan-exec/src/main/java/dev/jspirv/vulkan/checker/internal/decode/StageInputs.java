package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.checker.internal.execute.LaneInput;
import java.util.Optional;

/** Supplies the built-in inputs that belong to one shader stage. */
@FunctionalInterface
interface StageInputs {
  /** One component of a built-in, or nothing if the stage lacks it. */
  Optional<LaneInput> builtIn(BuiltIn builtIn, int component);
}
