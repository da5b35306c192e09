package dev.jspirv.vulkan;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.vulkan.internal.tools.SpirvCross;

/** The languages that spirv-cross translates modules to. */
public enum ShaderLanguage {
  /** GLSL 4.60 for Vulkan. */
  GLSL,
  /** HLSL for shader model 6.6. */
  HLSL,
  /** The Metal Shading Language 3.0. */
  MSL;

  /**
   * Validates a module, then gives its first entry point as source text.
   *
   * @throws DeviceException if the module is invalid, or uses what this language cannot say
   */
  public String translate(SpirvSource source) {
    SpirvModule module = source.module();
    Validator.forAnyTarget(module).orThrow();
    SpirvCross.Translation translation = SpirvCross.translate(module, this);
    if (translation.succeeded()) return translation.text();
    throw new DeviceException(
        DeviceException.Reason.UNSUPPORTED,
        "cannot translate to " + this + ": " + translation.text());
  }
}
