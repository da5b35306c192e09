package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.vulkan.internal.tools.Natives;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.Shaderc;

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
    return glsl(source, Shaderc.shaderc_env_version_vulkan_1_1);
  }

  static SpirvModule glsl(String source, int vulkanVersion) {
    return COMPILED.computeIfAbsent(
        vulkanVersion + source,
        key -> Natives.call(() -> compile(PRELUDE + source, vulkanVersion)));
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

  private static SpirvModule compile(String source, int vulkanVersion) {
    long compiler = Shaderc.shaderc_compiler_initialize();
    long options = Shaderc.shaderc_compile_options_initialize();
    Shaderc.shaderc_compile_options_set_target_env(
        options, Shaderc.shaderc_target_env_vulkan, vulkanVersion);
    ByteBuffer text = MemoryUtil.memUTF8(source, false);
    try (MemoryStack stack = stackPush()) {
      long result =
          Shaderc.shaderc_compile_into_spv(
              compiler,
              text,
              Shaderc.shaderc_compute_shader,
              stack.UTF8("test"),
              stack.UTF8("main"),
              options);
      assertThat(Shaderc.shaderc_result_get_compilation_status(result))
          .as(Shaderc.shaderc_result_get_error_message(result))
          .isZero();
      byte[] bytes = new byte[(int) Shaderc.shaderc_result_get_length(result)];
      Shaderc.shaderc_result_get_bytes(result).get(bytes);
      Shaderc.shaderc_result_release(result);
      return SpirvModule.parse(bytes);
    } finally {
      MemoryUtil.memFree(text);
      Shaderc.shaderc_compile_options_release(options);
      Shaderc.shaderc_compiler_release(compiler);
    }
  }
}
