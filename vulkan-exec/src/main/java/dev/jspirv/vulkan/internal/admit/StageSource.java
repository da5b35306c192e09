package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.internal.backend.ShaderStage;

/** A module, the stage that is wanted of it, and how to make that. */
public record StageSource(ShaderStage stage, SpirvModule module, ProgramSettings settings) {
  /** What messages call it. A bare {@code main} would not tell two stages apart. */
  String name() {
    return settings
        .name()
        .orElseGet(
            () -> {
              String own = DebugSymbols.programName(module, stage, settings.entryPoint());
              return stage != ShaderStage.COMPUTE && own.equals("main")
                  ? "the " + stage + " shader"
                  : own;
            });
  }
}
