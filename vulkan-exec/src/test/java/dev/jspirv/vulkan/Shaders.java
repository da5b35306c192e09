package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Modules for the runtime's tests, from glslang, which knows nothing of this project. */
public final class Shaders {
  private static final Map<String, SpirvModule> COMPILED = new ConcurrentHashMap<>();

  private static final String PRELUDE =
      """
      #version 460
      #extension GL_EXT_shader_explicit_arithmetic_types : enable
      #extension GL_EXT_shader_8bit_storage : enable
      #extension GL_EXT_scalar_block_layout : enable
      #extension GL_EXT_nonuniform_qualifier : enable
      #extension GL_EXT_buffer_reference : enable
      #extension GL_KHR_shader_subgroup_arithmetic : enable
      #define ID gl_GlobalInvocationID
      """;

  /** Multiplies {@code values} by {@code factor}. */
  public static final SpirvModule SCALE =
      glsl(
          """
          layout(local_size_x = 64) in;
          layout(binding = 0) buffer Values { int values[]; };
          layout(push_constant) uniform Push { int factor; } push;
          void main() { if (ID.x < values.length()) values[ID.x] *= push.factor; }
          """);

  /** Adds {@code source} to {@code target}. */
  public static final SpirvModule ADD =
      glsl(
          """
          layout(local_size_x = 64) in;
          layout(binding = 0) readonly buffer Source { int source[]; };
          layout(binding = 1) buffer Target { int target[]; };
          void main() { if (ID.x < target.length()) target[ID.x] += source[ID.x]; }
          """);

  private Shaders() {}

  public static SpirvModule glsl(String source) {
    return glsl(source, TargetEnv.VULKAN_1_1);
  }

  static SpirvModule glsl(String source, TargetEnv target) {
    return COMPILED.computeIfAbsent(
        target + source, key -> Glslang.compile(PRELUDE + source, "test", "main", target));
  }

  static SpirvModule assemble(String text) {
    return Assembler.standard().withTarget(TargetEnv.VULKAN_1_1).assemble(text);
  }

  /** A module with one passage of its assembly text replaced. */
  static SpirvModule edited(SpirvModule module, String regex, String replacement) {
    String text = Disassembler.standard().disassemble(module);
    assertThat(text).containsPattern(regex);
    return assemble(text.replaceFirst(regex, replacement));
  }
}
