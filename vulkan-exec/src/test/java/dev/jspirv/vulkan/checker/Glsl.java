package dev.jspirv.vulkan.checker;

import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compute_shader;

import dev.jspirv.spirv.SpirvModule;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.util.shaderc.Shaderc;

/** Compiles test kernels. Line 1 of the text is line 1 of {@code k.comp}. */
final class Glsl {
  private static final long COMPILER = Shaderc.shaderc_compiler_initialize();
  private static final String PRELUDE =
      """
      #version 450
      #extension GL_KHR_memory_scope_semantics : enable
      #extension GL_KHR_shader_subgroup_arithmetic : enable
      #extension GL_KHR_shader_subgroup_ballot : enable
      #extension GL_KHR_shader_subgroup_clustered : enable
      #extension GL_KHR_shader_subgroup_quad : enable
      #extension GL_KHR_shader_subgroup_shuffle : enable
      #extension GL_KHR_shader_subgroup_shuffle_relative : enable
      #extension GL_KHR_shader_subgroup_vote : enable
      #extension GL_EXT_shader_explicit_arithmetic_types : enable
      #extension GL_EXT_shader_subgroup_extended_types_int64 : enable
      #extension GL_EXT_shader_atomic_int64 : enable
      #extension GL_EXT_shader_atomic_float : enable
      #define GID gl_GlobalInvocationID.x
      #define LID gl_LocalInvocationID.x
      #define GROUP gl_WorkGroupID.x
      #define LANE gl_SubgroupInvocationID
      #define SIZE(n) layout(local_size_x = n) in;
      #define BUFFER(n, type, name) layout(binding = n) coherent buffer name##Block { type name[]; };
      #define RELAXED gl_ScopeDevice, 0, 0
      #define ACQUIRE gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire
      #define RELEASE gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease
      #define ACQ_REL gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease
      #line 1
      """;
  private static final Map<String, SpirvModule> COMPILED = new HashMap<>();

  private Glsl() {}

  /** With names and lines, and not optimized. */
  static synchronized SpirvModule compile(String text) {
    return COMPILED.computeIfAbsent(text, unused -> compile(text, false));
  }

  /** Optimized: without names or lines, and with phis. */
  static synchronized SpirvModule optimize(String text) {
    return compile(text, true);
  }

  private static SpirvModule compile(String text, boolean optimized) {
    long options = Shaderc.shaderc_compile_options_initialize();
    Shaderc.shaderc_compile_options_set_target_env(
        options, Shaderc.shaderc_target_env_vulkan, Shaderc.shaderc_env_version_vulkan_1_1);
    if (optimized) {
      Shaderc.shaderc_compile_options_set_optimization_level(
          options, Shaderc.shaderc_optimization_level_performance);
    } else {
      Shaderc.shaderc_compile_options_set_generate_debug_info(options);
    }
    long result =
        shaderc_compile_into_spv(
            COMPILER, PRELUDE + text, shaderc_compute_shader, "k.comp", "main", options);
    try {
      if (Shaderc.shaderc_result_get_compilation_status(result) != 0) {
        throw new IllegalArgumentException(Shaderc.shaderc_result_get_error_message(result));
      }
      ByteBuffer words = Objects.requireNonNull(Shaderc.shaderc_result_get_bytes(result));
      byte[] bytes = new byte[words.remaining()];
      words.get(bytes);
      return SpirvModule.parse(bytes);
    } finally {
      Shaderc.shaderc_result_release(result);
      Shaderc.shaderc_compile_options_release(options);
    }
  }
}
