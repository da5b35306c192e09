package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.vulkan.checker.internal.execute.DecodedProgram;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A decoded vertex or fragment shader.
 *
 * @param inputs those that its code refers to
 * @param stores the entry point's last instruction, and then each store to an output
 */
public record ShaderProgram(
    DecodedProgram code,
    List<StageScalar> inputs,
    List<StageScalar> outputs,
    List<InstructionSite> stores,
    Set<ExecutionMode> modes) {
  /** The place of an output in {@link #outputs}, or -1. */
  int output(StageScalar.Address address) {
    for (int i = 0; i < outputs.size(); i++) {
      if (outputs.get(i).address().equals(address)) return i;
    }
    return -1;
  }

  /** The places in {@link #outputs} of the scalars of a built-in, in order. */
  int[] outputs(BuiltIn builtIn) {
    return IntStream.range(0, outputs.size()).filter(i -> outputs.get(i).is(builtIn)).toArray();
  }

  /** Where a fault is placed that has no instruction of its own. */
  InstructionSite end() {
    return stores.getFirst();
  }
}
