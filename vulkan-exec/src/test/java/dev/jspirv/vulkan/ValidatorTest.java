package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorTest {
  private static final String FLOAT_THROUGH_UINT_POINTER =
      """
      OpCapability Shader
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main"
      OpExecutionMode %main LocalSize 1 1 1
      %file = OpString "Demo.java"
      %void = OpTypeVoid
      %procedure = OpTypeFunction %void
      %uint = OpTypeInt 32 0
      %float = OpTypeFloat 32
      %half = OpConstant %float 0.5
      %pointer = OpTypePointer Function %uint
      %main = OpFunction %void None %procedure
      %start = OpLabel
      %word = OpVariable %pointer Function
      OpLine %file 11 0
      %old = OpLoad %uint %word
      OpLine %file 12 0
      OpStore %word %half
      OpLine %file 13 0
      OpReturn
      OpFunctionEnd
      """;

  @Test
  void theFailingInstructionComesWithItsLine() {
    SpirvModule module = Shaders.assemble(FLOAT_THROUGH_UINT_POINTER);
    Validation.Invalid invalid = (Validation.Invalid) Validator.validate(module);
    assertThat(invalid.tool()).isEqualTo(Validation.Tool.SPIRV_TOOLS);
    assertThat(invalid.line()).contains(new SourceLine("Demo.java", 12));
    assertThat(invalid.instruction().orElseThrow()).startsWith("OpStore ");
    assertThat(invalid.describe())
        .startsWith("Demo.java:12: ")
        .contains("does not match")
        .hasLineCount(2);
    assertFails(Reason.INVALID_MODULE, () -> ShaderLanguage.MSL.translate(module));
  }

  @ParameterizedTest
  @ValueSource(strings = {"atomicMax(a, 2.0);", "b = atomicMax(a, 2.0);"})
  void whatSpirvCrossWouldLeaveOutIsAFailure(String statement) {
    SpirvModule module =
        Shaders.glsl(
            "#extension GL_EXT_shader_atomic_float2 : require\n"
                + "layout(binding = 0) buffer B { float a, b; }; void main() { "
                + statement
                + " }");

    assertThat(Validator.spirvTools(module).isValid()).isTrue();
    assertThat(((Validation.Invalid) Validator.validate(module)).describe())
        .isEqualTo("spirv-cross: it cannot translate OpAtomicFMaxEXT");
    for (ShaderLanguage language :
        List.of(ShaderLanguage.GLSL, ShaderLanguage.HLSL, ShaderLanguage.MSL)) {
      assertThatThrownBy(() -> language.translate(module)).hasMessageContaining("OpAtomicFMaxEXT");
    }
  }

  @Test
  void aLineEndsAtNoLine() {
    SpirvModule module =
        Shaders.assemble(FLOAT_THROUGH_UINT_POINTER.replace("OpLine %file 12 0", "OpNoLine"));
    assertThat(((Validation.Invalid) Validator.validate(module)).line()).isEmpty();
  }

  @Test
  void theTargetAndTheFeaturesDecide() {
    SpirvModule scalar =
        Shaders.glsl(
            "layout(binding = 0, scalar) buffer B { float b; vec4 close; }; void main() { b *= 2; }");
    assertThat(Validator.validate(Shaders.SCALE)).isEqualTo(new Validation.Valid());
    assertThat(Validator.validate(Shaders.SCALE, TargetEnv.VULKAN_1_0).isValid()).isFalse();
    assertThat(Validator.validate(scalar).isValid()).isFalse();
    assertThat(
            Validator.spirvTools(
                    scalar, TargetEnv.VULKAN_1_1, Set.of(DeviceFeature.SCALAR_BLOCK_LAYOUT))
                .isValid())
        .isTrue();
    for (TargetEnv target : TargetEnv.values()) {
      assertThat(Validator.validate(Shaders.assemble(FLOAT_THROUGH_UINT_POINTER), target).isValid())
          .isFalse();
    }
  }

  @Test
  void eachLanguageHasItsOwnWords() {
    assertThat(ShaderLanguage.GLSL.translate(Shaders.SCALE))
        .contains("#version 460", "local_size_x = 64", "push_constant");
    assertThat(ShaderLanguage.HLSL.translate(Shaders.SCALE)).contains("[numthreads(64, 1, 1)]");
    assertThat(ShaderLanguage.MSL.translate(Shaders.SCALE))
        .contains("kernel void", "thread_position_in_grid");
    SpirvModule doubles =
        Shaders.glsl("layout(binding = 0) buffer B { double b; }; void main() { b *= 2; }");
    assertFails(Reason.UNSUPPORTED, () -> ShaderLanguage.MSL.translate(doubles))
        .hasMessageContaining("double");
  }

  @Test
  void deepNestingDoesNotOverflowANativeStack() {
    int depth = 1000;
    StringBuilder body = new StringBuilder();
    for (int i = 0; i < depth; i++) {
      body.append(
          "OpSelectionMerge %%m%d None\nOpBranchConditional %%yes %%t%d %%m%d\n%%t%d = OpLabel\n"
              .formatted(i, i, i, i));
    }
    for (int i = depth - 1; i >= 0; i--) {
      body.append("OpBranch %%m%d\n%%m%d = OpLabel\n".formatted(i, i));
    }
    SpirvModule module =
        Shaders.assemble(
            FLOAT_THROUGH_UINT_POINTER
                .replace("OpStore %word %half", body)
                .replace("%uint = ", "%bool = OpTypeBool\n%yes = OpConstantTrue %bool\n%uint = "));
    assertThat(Validator.spirvCross(module).isValid()).isTrue();
  }

  @Test
  void aModuleWithAnyWordChangedGivesAVerdict() {
    Random random = new Random(5);
    int invalid = 0;
    for (int i = 0; i < 1500; i++) {
      int[] words = Shaders.SCALE.words();
      words[random.nextInt(words.length)] ^= 1 << random.nextInt(random.nextBoolean() ? 5 : 32);
      SpirvModule module;
      try {
        module = SpirvModule.parse(words);
      } catch (SpirvException malformed) {
        continue;
      }
      if (Validator.validate(module) instanceof Validation.Invalid verdict) {
        assertThat(verdict.describe()).isNotBlank();
        invalid++;
      }
    }
    assertThat(invalid).isGreaterThan(300);
  }
}
