package dev.jspirv.vulkan.internal.tools;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.Shaderc;

/** The Khronos compiler of GLSL and HLSL shaders, through shaderc. */
public final class Glslang {
  /** Departures from a compute shader in plain, unoptimised GLSL. */
  public enum Option {
    VERTEX,
    FRAGMENT,
    HLSL,
    OPTIMIZE,
    DEBUG_INFO
  }

  /** The source is wrong. Each line of the message starts with the file's name. */
  public static final class SourceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private SourceException(String message) {
      super(message);
    }
  }

  /** Kept for good: it is thread-safe, and its tables are slow to build. */
  private static final class Compiler {
    static final long HANDLE = Shaderc.shaderc_compiler_initialize();
  }

  private Glslang() {}

  /** Compiles for the first Vulkan that has the target's version of SPIR-V. */
  public static SpirvModule compile(
      String source, String file, String entryPoint, TargetEnv target, Option... chosen) {
    NativeLibrary.SHADERC.load();
    return Natives.call(
        () -> {
          long options = options(target, List.of(chosen));
          // Any of these can be larger than LWJGL's stack.
          ByteBuffer text = MemoryUtil.memUTF8(source, false);
          ByteBuffer fileName = MemoryUtil.memUTF8(file);
          ByteBuffer entryName = MemoryUtil.memUTF8(entryPoint);
          try {
            return take(
                Shaderc.shaderc_compile_into_spv(
                    Compiler.HANDLE, text, stage(List.of(chosen)), fileName, entryName, options));
          } finally {
            MemoryUtil.memFree(entryName);
            MemoryUtil.memFree(fileName);
            MemoryUtil.memFree(text);
            Shaderc.shaderc_compile_options_release(options);
          }
        });
  }

  private static int stage(List<Option> chosen) {
    if (chosen.contains(Option.VERTEX)) return Shaderc.shaderc_vertex_shader;
    return chosen.contains(Option.FRAGMENT)
        ? Shaderc.shaderc_fragment_shader
        : Shaderc.shaderc_compute_shader;
  }

  private static long options(TargetEnv target, List<Option> chosen) {
    int minor = target.spirvVersion().minor();
    int vulkanMinor = minor == 0 ? 0 : Math.max(1, minor - 3);
    long options = Shaderc.shaderc_compile_options_initialize();
    Shaderc.shaderc_compile_options_set_target_env(
        options, Shaderc.shaderc_target_env_vulkan, (1 << 22) | (vulkanMinor << 12));
    Shaderc.shaderc_compile_options_set_target_spirv(options, target.spirvVersion().word());
    for (Option option : chosen) {
      switch (option) {
        case VERTEX, FRAGMENT -> {}
        case HLSL ->
            Shaderc.shaderc_compile_options_set_source_language(
                options, Shaderc.shaderc_source_language_hlsl);
        case OPTIMIZE ->
            Shaderc.shaderc_compile_options_set_optimization_level(
                options, Shaderc.shaderc_optimization_level_performance);
        case DEBUG_INFO -> Shaderc.shaderc_compile_options_set_generate_debug_info(options);
      }
    }
    return options;
  }

  private static SpirvModule take(long result) {
    try {
      if (Shaderc.shaderc_result_get_compilation_status(result) != 0) {
        throw new SourceException(
            String.valueOf(Shaderc.shaderc_result_get_error_message(result)).strip());
      }
      ByteBuffer binary = Objects.requireNonNull(Shaderc.shaderc_result_get_bytes(result));
      byte[] bytes = new byte[binary.remaining()];
      binary.get(bytes);
      return SpirvModule.parse(bytes);
    } finally {
      Shaderc.shaderc_result_release(result);
    }
  }
}
