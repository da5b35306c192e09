package dev.jspirv.vulkan.checker;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.util.HashMap;
import java.util.Map;

/** Compiles test kernels. Line 1 of the text is line 1 of {@code k.comp}. */
final class Glsl {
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
      #extension GL_EXT_demote_to_helper_invocation : enable
      #define IN(n) layout(location = n) in
      #define OUT(n) layout(location = n) out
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
    return COMPILED.computeIfAbsent(text, unused -> compile(text, Glslang.Option.DEBUG_INFO));
  }

  /** A vertex shader, whose lines are in k.vert. */
  static synchronized SpirvModule vertex(String text) {
    return COMPILED.computeIfAbsent(text, unused -> stage(text, "k.vert", Glslang.Option.VERTEX));
  }

  /** A fragment shader, whose lines are in k.frag. */
  static synchronized SpirvModule fragment(String text) {
    return COMPILED.computeIfAbsent(text, unused -> stage(text, "k.frag", Glslang.Option.FRAGMENT));
  }

  private static SpirvModule stage(String text, String file, Glslang.Option stage) {
    return Glslang.compile(
        PRELUDE + text, file, "main", TargetEnv.VULKAN_1_1, stage, Glslang.Option.DEBUG_INFO);
  }

  /** Optimized: without names or lines, and with phis. */
  static synchronized SpirvModule optimize(String text) {
    return compile(text, Glslang.Option.OPTIMIZE);
  }

  private static SpirvModule compile(String text, Glslang.Option option) {
    return Glslang.compile(PRELUDE + text, "k.comp", "main", TargetEnv.VULKAN_1_1, option);
  }
}
