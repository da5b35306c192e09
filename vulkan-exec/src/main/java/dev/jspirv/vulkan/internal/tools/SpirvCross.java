package dev.jspirv.vulkan.internal.tools;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.ShaderLanguage;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.spvc.Spvc;
import org.lwjgl.util.spvc.SpvcCombinedImageSampler;

/** The Khronos translator. It must be given valid modules only: others can crash it. */
public final class SpirvCross {
  private static final int METAL_3_0 = 30000;
  private static final Pattern LEFT_OUT = Pattern.compile("(?m)^ *// unimplemented op (\\d+)$");

  private SpirvCross() {}

  /** Source text, or else why there is none. */
  public record Translation(boolean succeeded, String text) {}

  /** Readies a compiler and its options, and says whether it could. */
  private interface Setup {
    boolean apply(long compiler, long options);
  }

  /** Translates for Vulkan, Direct3D or Metal. */
  public static Translation translate(SpirvModule module, ShaderLanguage language) {
    return switch (language) {
      case GLSL ->
          translate(
              ReservedNames.escape(module, ReservedNames.VULKAN_GLSL),
              Spvc.SPVC_BACKEND_GLSL,
              (compiler, options) ->
                  set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_VERSION, 460)
                      && set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_ES, false)
                      && set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_VULKAN_SEMANTICS, true));
      case HLSL ->
          translate(
              module,
              Spvc.SPVC_BACKEND_HLSL,
              (compiler, options) ->
                  set(options, Spvc.SPVC_COMPILER_OPTION_HLSL_SHADER_MODEL, 66)
                      && set(options, Spvc.SPVC_COMPILER_OPTION_HLSL_ENABLE_16BIT_TYPES, true));
      case MSL ->
          translate(
              ReservedNames.escape(module, ReservedNames.METAL),
              Spvc.SPVC_BACKEND_MSL,
              (compiler, options) ->
                  set(options, Spvc.SPVC_COMPILER_OPTION_MSL_VERSION, METAL_3_0));
      case GLSL_330, GLSL_ES_300 -> throw new IllegalArgumentException(language + " is for OpenGL");
    };
  }

  /** Translates to GLSL 330 or GLSL ES 300, leaving out what the entry point does not use. */
  public static Translation translateForOpenGl(
      SpirvModule module, boolean es, boolean widensDepth, boolean flipsY) {
    return translate(
        ReservedNames.escape(module, ReservedNames.GLSL),
        Spvc.SPVC_BACKEND_GLSL,
        (compiler, options) ->
            set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_VERSION, es ? 300 : 330)
                && set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_ES, es)
                && set(
                    options, Spvc.SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP, true)
                && set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_INT_PRECISION_HIGHP, true)
                && set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_ENABLE_420PACK_EXTENSION, false)
                && set(options, Spvc.SPVC_COMPILER_OPTION_GLSL_SUPPORT_NONZERO_BASE_INSTANCE, false)
                && set(options, Spvc.SPVC_COMPILER_OPTION_FIXUP_DEPTH_CONVENTION, widensDepth)
                && set(options, Spvc.SPVC_COMPILER_OPTION_FLIP_VERTEX_Y, flipsY)
                && hideUnused(compiler)
                && combineSamplers(compiler));
  }

  private static boolean hideUnused(long compiler) {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer used = stack.mallocPointer(1);
      return Spvc.spvc_compiler_get_active_interface_variables(compiler, used) == 0
          && Spvc.spvc_compiler_set_enabled_interface_variables(compiler, used.get(0)) == 0;
    }
  }

  /** Each pair takes its texture's name, and its sampler's too if the texture has several. */
  private static boolean combineSamplers(long compiler) {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer list = stack.mallocPointer(1);
      PointerBuffer count = stack.mallocPointer(1);
      if (Spvc.spvc_compiler_build_dummy_sampler_for_combined_images(compiler, stack.mallocInt(1))
              != 0
          || Spvc.spvc_compiler_build_combined_image_samplers(compiler) != 0
          || Spvc.spvc_compiler_get_combined_image_samplers(compiler, list, count) != 0) {
        return false;
      }
      if (count.get(0) == 0) return true;
      List<SpvcCombinedImageSampler> pairs =
          SpvcCombinedImageSampler.create(list.get(0), (int) count.get(0)).stream().toList();
      for (SpvcCombinedImageSampler pair : pairs) {
        String name = String.valueOf(Spvc.spvc_compiler_get_name(compiler, pair.image_id()));
        if (pairs.stream().filter(other -> other.image_id() == pair.image_id()).count() > 1) {
          name += "_" + Spvc.spvc_compiler_get_name(compiler, pair.sampler_id());
        }
        Spvc.spvc_compiler_set_name(compiler, pair.combined_id(), name);
      }
      return true;
    }
  }

  private static Translation translate(SpirvModule module, int backend, Setup setup) {
    NativeLibrary.SPIRV_CROSS.load();
    Translation translation = Natives.withWords(module, words -> translate(words, backend, setup));
    return leftOut(module, translation)
        .map(op -> new Translation(false, "it cannot translate Op" + op))
        .orElse(translation);
  }

  /**
   * spirv-cross writes a comment in place of an instruction that it does not know, and goes on. It
   * fails only if the result is used, and then does not say why.
   */
  private static Optional<Op> leftOut(SpirvModule module, Translation translation) {
    if (translation.succeeded()) {
      return LEFT_OUT
          .matcher(translation.text())
          .results()
          .findFirst()
          .map(found -> Op.of(Integer.parseInt(found.group(1))));
    }
    return module.instructions().stream()
        .map(Instruction::op)
        .filter(op -> op == Op.AtomicFMinEXT || op == Op.AtomicFMaxEXT)
        .findFirst();
  }

  private static Translation translate(IntBuffer words, int backend, Setup setup) {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      if (Spvc.spvc_context_create(out) != Spvc.SPVC_SUCCESS) {
        return new Translation(false, "spirv-cross is out of memory");
      }
      long context = out.get(0);
      try {
        return compile(context, words, backend, setup, out)
            ? new Translation(true, MemoryUtil.memUTF8(out.get(0)))
            : new Translation(
                false, String.valueOf(Spvc.spvc_context_get_last_error_string(context)));
      } finally {
        Spvc.spvc_context_destroy(context);
      }
    }
  }

  private static boolean compile(
      long context, IntBuffer words, int backend, Setup setup, PointerBuffer out) {
    int owning = Spvc.SPVC_CAPTURE_MODE_TAKE_OWNERSHIP;
    if (Spvc.spvc_context_parse_spirv(context, words, words.remaining(), out) != 0
        || Spvc.spvc_context_create_compiler(context, backend, out.get(0), owning, out) != 0) {
      return false;
    }
    long compiler = out.get(0);
    return Spvc.spvc_compiler_create_compiler_options(compiler, out) == 0
        && setup.apply(compiler, out.get(0))
        && Spvc.spvc_compiler_install_compiler_options(compiler, out.get(0)) == 0
        && Spvc.spvc_compiler_compile(compiler, out) == 0;
  }

  private static boolean set(long options, int option, boolean on) {
    return set(options, option, on ? 1 : 0);
  }

  private static boolean set(long options, int option, int value) {
    return Spvc.spvc_compiler_options_set_uint(options, option, value) == 0;
  }
}
