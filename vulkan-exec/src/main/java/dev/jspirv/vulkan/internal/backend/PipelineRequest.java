package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.Map;

/**
 * A valid module that the device has the features and limits for.
 *
 * @param name what to call it in messages
 * @param entryPoint the name of the compute entry point
 * @param reflection that entry point's interface, with the constants applied
 * @param constants the bits of the specialization constants that were set, by SpecId; 0 or 1 for a
 *     bool
 * @param subgroupSize one of the device's subgroup sizes
 */
public record PipelineRequest(
    String name,
    SpirvModule module,
    String entryPoint,
    Reflection reflection,
    Map<Integer, Long> constants,
    int subgroupSize) {}
