package dev.jspirv.vulkan.internal.tools;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.ShaderLanguage;
import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.spvc.Spvc;

/** The Khronos translator. It must be given valid modules only: others can crash it. */
public final class SpirvCross {
  private static final int METAL_3_0 = 30000;

  private SpirvCross() {}

  /** Source text, or else why there is none. */
  public record Translation(boolean succeeded, String text) {}

  public static Translation translate(SpirvModule module, ShaderLanguage language) {
    NativeLibrary.SPIRV_CROSS.load();
    return Natives.withWords(module, words -> translate(words, language));
  }

  private static Translation translate(IntBuffer words, ShaderLanguage language) {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      if (Spvc.spvc_context_create(out) != Spvc.SPVC_SUCCESS) {
        return new Translation(false, "spirv-cross is out of memory");
      }
      long context = out.get(0);
      try {
        return compile(context, words, language, out)
            ? new Translation(true, MemoryUtil.memUTF8(out.get(0)))
            : new Translation(
                false, String.valueOf(Spvc.spvc_context_get_last_error_string(context)));
      } finally {
        Spvc.spvc_context_destroy(context);
      }
    }
  }

  private static boolean compile(
      long context, IntBuffer words, ShaderLanguage language, PointerBuffer out) {
    int backend =
        switch (language) {
          case GLSL -> Spvc.SPVC_BACKEND_GLSL;
          case HLSL -> Spvc.SPVC_BACKEND_HLSL;
          case MSL -> Spvc.SPVC_BACKEND_MSL;
        };
    int owning = Spvc.SPVC_CAPTURE_MODE_TAKE_OWNERSHIP;
    if (Spvc.spvc_context_parse_spirv(context, words, words.remaining(), out) != 0
        || Spvc.spvc_context_create_compiler(context, backend, out.get(0), owning, out) != 0) {
      return false;
    }
    long compiler = out.get(0);
    return Spvc.spvc_compiler_create_compiler_options(compiler, out) == 0
        && configure(out.get(0), language)
        && Spvc.spvc_compiler_install_compiler_options(compiler, out.get(0)) == 0
        && Spvc.spvc_compiler_compile(compiler, out) == 0;
  }

  private static boolean configure(long options, ShaderLanguage language) {
    return switch (language) {
      case GLSL ->
          set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_VERSION, 460)
              && set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_ES, 0)
              && set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_VULKAN_SEMANTICS, 1);
      case HLSL ->
          set(options, Spvc.SPVC_COMPILER_OPTION_HLSL_SHADER_MODEL, 66)
              && set(options, Spvc.SPVC_COMPILER_OPTION_HLSL_ENABLE_16BIT_TYPES, 1);
      case MSL -> set(options, Spvc.SPVC_COMPILER_OPTION_MSL_VERSION, METAL_3_0);
    };
  }

  private static boolean set(long options, int option, int value) {
    return Spvc.spvc_compiler_options_set_uint(options, option, value) == 0;
  }
}
