package dev.jspirv.conformance.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.spirv.reflect.DeclaredMode;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.PipelineReflection;
import dev.jspirv.spirv.reflect.StageVariable;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.vulkan.VK10;

class PipelineReflectionTest {
  private static final SpirvModule VERTEX =
      compile(
          Glslang.Option.VERTEX,
          """
          layout(location = 0) in vec3 at;
          layout(location = 1) in mat3 turn;
          layout(location = 4) in dvec4 unread;
          layout(location = 0) out Varyings { vec2 uv; flat int ids[2]; vec4 tint; };
          layout(binding = 0) readonly buffer Counts { float counts[]; };
          layout(set = 1, binding = 2) uniform texture2D heights[2];
          layout(push_constant) uniform Push { layout(offset = 16) float scale; };
          void main() { gl_Position = vec4(turn * at, scale * counts[0]) + texelFetch(heights[1], ivec2(0), 0); }
          """);

  private static SpirvModule compile(Glslang.Option stage, String source) {
    String head =
        """
        #version 460
        #extension GL_EXT_samplerless_texture_functions : enable
        #extension GL_EXT_shader_explicit_arithmetic_types : enable
        #extension GL_EXT_demote_to_helper_invocation : enable
        """;
    return Glslang.compile(head + source, "shader", "main", TargetEnv.VULKAN_1_1, stage);
  }

  private static SpirvModule fragment(String declarations, String colour) {
    return compile(
        Glslang.Option.FRAGMENT,
        declarations
            + " layout(location = 1) out vec4 colour; void main() { colour = vec4("
            + colour
            + "); }");
  }

  private static List<String> places(List<StageVariable> variables) {
    return variables.stream()
        .map(
            v ->
                "%s %d+%d%s%s"
                    .formatted(
                        v.name(),
                        v.location(),
                        v.locationCount(),
                        v.isFlat() ? " flat" : "",
                        v.isUsed() ? "" : " unused"))
        .toList();
  }

  @Test
  void theStagesOfAPairAreMerged() {
    PipelineReflection pipeline =
        PipelineReflection.of(
            VERTEX,
            fragment(
                """
                layout(early_fragment_tests) in;
                layout(location = 0) in vec2 uv;
                layout(location = 9) in vec2 unread;
                layout(binding = 0) buffer Counts { float counts[]; };
                layout(binding = 1) uniform Light { vec4 light; };
                layout(set = 1, binding = 2) uniform sampler2D images[3];
                layout(push_constant) uniform Push { layout(offset = 32) vec3 fog; };
                """,
                "texture(images[2], uv) * light * fog.x * counts[1]++"));
    assertThat(places(pipeline.inputs()))
        .containsExactly("at 0+1", "turn 1+3", "unread 4+2 unused");
    assertThat(places(pipeline.stages().getFirst().outputs()))
        .containsExactly("uv 0+1 unused", "ids 1+2 flat unused", "tint 3+1 unused");
    assertThat(places(pipeline.outputs())).containsExactly("colour 1+1");
    assertThat(pipeline.stages().getLast().executionModes())
        .contains(new DeclaredMode(ExecutionMode.EarlyFragmentTests, List.of()));
    int both = VK10.VK_SHADER_STAGE_VERTEX_BIT | VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
    assertThat(pipeline.descriptors())
        .map(
            d ->
                List.of(
                    d.binding().set(),
                    d.binding().binding(),
                    d.descriptorType(),
                    d.binding().count(),
                    d.stageFlags()))
        .containsExactly(
            List.of(0, 0, VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, both),
            List.of(
                0, 1, VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1, VK10.VK_SHADER_STAGE_FRAGMENT_BIT),
            List.of(1, 2, VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 3, both));
    assertThat(pipeline.descriptors().getFirst().binding().used()).isEqualTo(Access.READ_WRITE);
    assertThat(pipeline.pushConstantRange().map(r -> List.of(r.stageFlags(), r.offset(), r.size())))
        .contains(List.of(both, 16, 28));
    assertThat(pipeline.features())
        .containsExactlyInAnyOrder(
            DeviceFeature.SHADER_FLOAT64, DeviceFeature.FRAGMENT_STORES_AND_ATOMICS);
  }

  @Test
  void extensionsFallAwayAsVulkanTakesThemIn() {
    PipelineReflection pipeline =
        PipelineReflection.of(
            VERTEX,
            fragment(
                "layout(location = 3) in vec2 tint; float f() { demote; return 1; }",
                "float16_t(tint.x) * float16_t(f())"));
    assertThat(pipeline.extensions(TargetEnv.VULKAN_1_1))
        .containsExactly(
            "VK_EXT_shader_demote_to_helper_invocation",
            "VK_KHR_maintenance4",
            "VK_KHR_shader_float16_int8");
    assertThat(pipeline.extensions(TargetEnv.VULKAN_1_2)).hasSize(2);
    assertThat(pipeline.extensions(TargetEnv.VULKAN_1_3)).isEmpty();
    assertThatThrownBy(() -> pipeline.extensions(TargetEnv.OPENGL_4_5))
        .hasMessageContaining("not Vulkan");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          layout(location = 7) in float x;             | the fragment shader reads `x` as f32 at location 7, where the vertex shader has no output
          layout(location = 0) flat in int x;          | reads `x` as i32 at location 0, where the vertex shader writes `uv` as f32x2
          layout(location = 0) in vec3 x;              | reads `x` as f32x3 at location 0, where
          layout(binding = 0) uniform U { float x; };  | set 0, binding 0 is the storage buffer `Counts` in the vertex shader, but the uniform buffer `U` in the fragment shader
          """)
  void stagesThatDoNotFitAreRefused(String declaration, String message) {
    SpirvModule fragment = fragment(declaration, "x.x");
    assertThatThrownBy(() -> PipelineReflection.of(VERTEX, fragment))
        .isInstanceOf(SpirvException.class)
        .hasMessageContaining(message);
  }

  @Test
  void swappedStagesAreRefused() {
    assertThatThrownBy(() -> PipelineReflection.of(fragment("", "1"), VERTEX))
        .hasMessage("expected one vertex entry point, but the module has [main (fragment)]");
  }
}
