package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.Map;

/**
 * A valid module that the device has the features and limits for.
 *
 * @param name what to call it in messages
 * @param entry the entry point to run, with its stage and its interface
 * @param reflection the whole module's interface. In it and in {@code entry}, the constants are
 *     applied
 * @param constants the bits of the specialization constants that were set, by SpecId; 0 or 1 for a
 *     bool
 * @param subgroupSize one of the device's subgroup sizes
 * @param fullSubgroups whether it must be refused unless every subgroup has that many lanes. The
 *     width of its workgroups is then a multiple of that
 */
public record PipelineRequest(
    String name,
    SpirvModule module,
    EntryPoint entry,
    Reflection reflection,
    Map<Integer, Long> constants,
    int subgroupSize,
    boolean fullSubgroups) {
  public boolean usesSubgroups() {
    for (Capability capability : reflection.capabilities()) {
      String name = capability.name();
      if (name.startsWith("GroupNonUniform")
          || name.startsWith("Subgroup")
          || capability == Capability.CooperativeMatrixKHR) {
        return true;
      }
    }
    return false;
  }

  public ShaderStage stage() {
    return ShaderStage.of(entry).orElseThrow();
  }

  /** The same request for a module that has the same interface. */
  public PipelineRequest with(SpirvModule rewritten) {
    return new PipelineRequest(
        name, rewritten, entry, reflection, constants, subgroupSize, fullSubgroups);
  }
}
