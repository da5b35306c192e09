package dev.jspirv.bench.twins;

import dev.jspirv.spirv.SpirvModule;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.util.shaderc.Shaderc;

/** shaderc, for Vulkan 1.1, optimising for performance. */
final class Glsl {
  private Glsl() {}

  static SpirvModule optimised(String source) {
    long compiler = Shaderc.shaderc_compiler_initialize();
    long options = Shaderc.shaderc_compile_options_initialize();
    Shaderc.shaderc_compile_options_set_target_env(
        options, Shaderc.shaderc_target_env_vulkan, Shaderc.shaderc_env_version_vulkan_1_1);
    Shaderc.shaderc_compile_options_set_optimization_level(
        options, Shaderc.shaderc_optimization_level_performance);
    long result =
        Shaderc.shaderc_compile_into_spv(
            compiler, source, Shaderc.shaderc_compute_shader, "twin.comp", "main", options);
    try {
      if (Shaderc.shaderc_result_get_compilation_status(result) != 0) {
        throw new IllegalArgumentException(Shaderc.shaderc_result_get_error_message(result));
      }
      ByteBuffer binary = Objects.requireNonNull(Shaderc.shaderc_result_get_bytes(result));
      byte[] bytes = new byte[binary.remaining()];
      binary.get(bytes);
      return SpirvModule.parse(bytes);
    } finally {
      Shaderc.shaderc_result_release(result);
      Shaderc.shaderc_compile_options_release(options);
      Shaderc.shaderc_compiler_release(compiler);
    }
  }
}
