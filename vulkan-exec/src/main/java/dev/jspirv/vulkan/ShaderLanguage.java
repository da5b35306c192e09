package dev.jspirv.vulkan;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.vulkan.internal.opengl.OpenGlTranslator;
import dev.jspirv.vulkan.internal.tools.SpirvCross;

/** The languages that spirv-cross translates modules to. */
public enum ShaderLanguage {
  /** GLSL 4.60 for Vulkan. */
  GLSL,
  /** HLSL for shader model 6.6. */
  HLSL,
  /** The Metal Shading Language 3.0. */
  MSL,
  /**
   * GLSL 3.30 for OpenGL, from a vertex or fragment shader. Push constants and uniform blocks
   * become loose uniforms, and a texture and its sampler one uniform with the texture's name.
   */
  GLSL_330,
  /** As {@link #GLSL_330}, for OpenGL ES 3.0 and WebGL 2. */
  GLSL_ES_300;

  /**
   * Validates a module, then gives its first entry point as source text. For OpenGL it converts by
   * {@link ClipConversion#SCREEN}.
   *
   * @throws DeviceException if the module is invalid, or uses what this language cannot say
   */
  public String translate(SpirvSource source) {
    return translate(source, isForOpenGl() ? ClipConversion.SCREEN : ClipConversion.NONE);
  }

  /**
   * As {@link #translate(SpirvSource)}, with a choice of how clip space is converted for OpenGL.
   *
   * @throws IllegalArgumentException if a conversion is asked of a language that is not OpenGL's
   */
  public String translate(SpirvSource source, ClipConversion clip) {
    if (!isForOpenGl() && clip != ClipConversion.NONE) {
      throw new IllegalArgumentException(
          "clip space is converted only for OpenGL, and not for " + this);
    }
    SpirvModule module = source.module();
    Validator.forAnyTarget(module).orThrow();
    SpirvCross.Translation translation =
        isForOpenGl()
            ? OpenGlTranslator.translate(module, this == GLSL_ES_300, clip)
            : SpirvCross.translate(module, this);
    if (translation.succeeded()) return translation.text();
    throw new DeviceException(
        DeviceException.Reason.UNSUPPORTED,
        "cannot translate to " + this + ": " + translation.text());
  }

  private boolean isForOpenGl() {
    return this == GLSL_330 || this == GLSL_ES_300;
  }
}
