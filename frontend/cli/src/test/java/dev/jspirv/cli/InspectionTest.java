package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.support.Outcome;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that read a module or the machine, and the help. */
class InspectionTest extends Cli {
  @BeforeEach
  void writeModule() throws IOException {
    write("sum.spvasm", RunCommandTest.NAMELESS);
  }

  @Test
  void reflectPrintsTablesOrJson() {
    assertThat(jspirv("reflect ~/sum.spvasm").orThrow())
        .containsPattern("sum +GLCompute +1x1x1")
        .containsPattern("1 +2 +- +storage-buffer +2 +read-write +read-write +u32");
    assertThat(jspirv("reflect ~/sum.spvasm --json").orThrow())
        .contains(
            "\"workgroupSize\": [1, 1, 1]",
            "{\"id\": 5, \"name\": \"\", \"type\": \"u32\", \"default\": 0}",
            "\"offset\": 8");
  }

  @Test
  void reflectShowsThePipelineOfTwoStagesOrWhyTheyDoNotFit() throws IOException {
    writeStage(
        "v.spv",
        Glslang.Option.VERTEX,
        "layout(location = 2) in mat2 turn; layout(location = 0) flat out vec2 uv;",
        "uv = turn[0] * gain;");
    writeStage(
        "f.spv",
        Glslang.Option.FRAGMENT,
        "layout(location = 0) in vec2 uv; layout(location = 0) out vec2 colour;",
        "colour = uv * float(float16_t(gain) * 2.0hf);");
    writeStage(
        "g.spv",
        Glslang.Option.FRAGMENT,
        "layout(location = 5) in float fog; layout(location = 0) out float grey;",
        "grey = fog;");
    assertThat(jspirv("reflect ~/v.spv ~/f.spv").orThrow())
        .containsPattern("device extensions +VK_KHR_shader_float16_int8")
        .containsPattern("Vertex +in +2-3 +turn")
        .containsPattern("Vertex +out +0 +uv +f32x2 +Flat")
        .containsPattern("0 +1 +Shared +uniform-buffer +1 +Vertex, Fragment")
        .contains("OriginUpperLeft");
    assertThat(jspirv("reflect ~/v.spv ~/f.spv --json").orThrow())
        .contains("\"stages\": [\"Vertex\", \"Fragment\"]", "\"locations\": 2");
    assertFails(jspirv("reflect ~/v.spv ~/g.spv"), 1, "reads `fog` as f32 at location 5");
    assertFails(jspirv("cross ~/sum.spvasm --to glsl330"), 1, "takes vertex and fragment shaders");
    assertFails(jspirv("cross ~/v.spv --to glsl120"), 2, "glsl330 or glsl-es300");
  }

  private void writeStage(String name, Glslang.Option stage, String declarations, String code)
      throws IOException {
    String source =
        "#version 460\n#extension GL_EXT_shader_explicit_arithmetic_types : enable\n%s layout(binding = 1) uniform Shared { float gain; }; void main() { %s }"
            .formatted(declarations, code);
    Glslang.compile(source, name, "main", TargetEnv.VULKAN_1_1, stage).write(folder.resolve(name));
  }

  @Test
  void valShowsTheInstructionAndItsLineForEveryBadFile() throws IOException {
    write(
        "bad.spvasm",
        RunCommandTest.NAMELESS
            .replace(
                "OpDecorate %block Buffer",
                "%file = OpString \"Sum.java\" OpDecorate %block Buffer")
            .replace("OpStore %to %abc", "OpLine %file 12 0 OpStore %to %all"));
    write("typo.spvasm", "OpCapability Shadr");
    assertFails(
        jspirv("val ~/bad.spvasm ~/sum.spvasm ~/typo.spvasm"),
        1,
        "bad.spvasm: Sum.java:12: ",
        "\n  OpStore %",
        "typo.spvasm:1:14: ");
    assertFails(jspirv("run ~/bad.spvasm --groups 1"), 1, "bad.spvasm: Sum.java:12: ");
  }

  @Test
  void valHoldsALibraryToVulkansRulesOnlyIfAsked() throws IOException {
    write(
        "library.spvasm", "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450");
    assertThat(jspirv("val ~/library.spvasm")).isEqualTo(new Outcome(0, "", ""));
    assertFails(jspirv("val ~/library.spvasm --target-env vulkan1.3"), 1, "Linkage");
  }

  @Test
  void valAcceptsAValidModuleThatSpirvCrossCannotTranslate() throws IOException {
    write(
        "stepping.spvasm",
        """
        ; Version: 1.3
        OpCapability Shader OpCapability VariablePointers OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
        %void = OpTypeVoid %procedure = OpTypeFunction %void %int = OpTypeInt 32 1
        %one = OpConstant %int 1 %cells = OpTypeArray %int %one %zero = OpConstant %int 0
        %toCells = OpTypePointer Workgroup %cells %toInt = OpTypePointer Workgroup %int
        %tile = OpVariable %toCells Workgroup %nowhere = OpConstantNull %toInt
        %bool = OpTypeBool %true = OpConstantTrue %bool
        %main = OpFunction %void None %procedure %start = OpLabel
        %first = OpAccessChain %toInt %tile %zero
        %either = OpSelect %toInt %true %first %nowhere
        OpStore %either %one OpReturn OpFunctionEnd
        """);
    Outcome both = jspirv("val ~/stepping.spvasm");
    assertThat(both.status()).as(both.err()).isZero();
    assertThat(both.err()).contains("warning: the module is valid", "--spirv-tools-only");
    assertThat(jspirv("val ~/stepping.spvasm --spirv-tools-only"))
        .isEqualTo(new Outcome(0, "", ""));
    write("empty.spvasm", "OpCapability Shader");
    assertFails(jspirv("val ~/empty.spvasm --spirv-tools-only"), 1, "empty.spvasm: ");
  }

  @Test
  void reflectTellsFloatEncodingsApart() throws IOException {
    write(
        "narrow.spvasm",
        """
        OpCapability Shader OpMemoryModel Logical GLSL450
        OpDecorate %a SpecId 0 OpDecorate %b SpecId 1 OpDecorate %c SpecId 2 OpDecorate %d SpecId 3
        %half = OpTypeFloat 16 %brain = OpTypeFloat 16 BFloat16KHR
        %e4m3 = OpTypeFloat 8 Float8E4M3EXT %e5m2 = OpTypeFloat 8 Float8E5M2EXT
        %a = OpSpecConstant %half 1.5 %b = OpSpecConstant %brain 1.5
        %c = OpSpecConstant %e4m3 1.5 %d = OpSpecConstant %e5m2 1.5
        """);
    assertThat(jspirv("reflect ~/narrow.spvasm").orThrow())
        .containsPattern("(?s) f16 +1.5.* bf16 +1.5.* f8e4m3 +1.5.* f8e5m2 +1.5");
  }

  @Test
  void valAllowsTheScalarLayoutOnlyIfAsked() throws IOException {
    write(
        "packed.spvasm",
        RunCommandTest.NAMELESS
            .replace(
                "%block = OpTypeStruct %uint",
                "%v = OpTypeVector %uint 4 %block = OpTypeStruct %uint %v")
            .replace("%block 0 Offset 0", "%block 0 Offset 0 OpMemberDecorate %block 1 Offset 4"));
    assertFails(jspirv("val ~/packed.spvasm"), 1, "layout rules");
    assertThat(jspirv("val ~/packed.spvasm --scalar-block-layout"))
        .isEqualTo(new Outcome(0, "", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"val", "reflect", "cross --to glsl", "run --groups 1"})
  void aTruncatedOrMissingModuleGetsOneMessage(String command) throws IOException {
    jspirv("as ~/sum.spvasm -o ~/sum.spv").orThrow();
    for (int length : new int[] {0, 3, 24, 51}) {
      Files.write(folder.resolve("cut.spv"), Arrays.copyOf(read("sum.spv"), length));
      Outcome outcome = jspirv(command + " ~/cut.spv");
      assertFails(outcome, 1, "cut.spv: ");
      assertThat(outcome.err()).hasLineCount(1);
    }
    assertFails(jspirv(command + " ~/none.spv"), 1, "none.spv: no such file");
  }

  @ParameterizedTest
  @CsvSource({"glsl, local_size_x = 1", "hlsl, numthreads(1", "msl, kernel void"})
  void crossWritesEachLanguage(String language, String mark) throws IOException {
    write("sum.spvasm", RunCommandTest.NAMELESS.replace("0 Offset 8", "0 Offset 0"));
    assertThat(jspirv("cross ~/sum.spvasm --to " + language).orThrow()).contains(mark);
  }

  @Test
  void devicesEndsWithTheChecker() {
    assertThat(jspirv("devices").orThrow().lines().toList().getLast()).startsWith("checker ");
    assertThat(jspirv("devices --verbose").orThrow()).contains("workgroup memory", "shaderInt64");
  }

  @Test
  void helpVersionAndCompletionKnowEveryCommand() {
    String help = jspirv("--help").orThrow();
    String completion = jspirv("completion").orThrow();
    for (String command : "compile run java as dis val reflect cross devices amber".split(" ")) {
      assertThat(help).contains("\n  " + command + " ");
      assertThat(completion).contains("_picocli_jspirv_" + command);
      assertThat(jspirv("help " + command).orThrow()).contains("jspirv " + command);
    }
    assertThat(jspirv("--version").orThrow()).startsWith("jspirv ");
    assertFails(jspirv(""), 2, "Usage: jspirv");
    assertFails(jspirv("compil"), 2, "jspirv compile");
    assertFails(jspirv("cross ~/sum.spvasm"), 2, "--to", "jspirv cross --help");
  }

  @Test
  void reflectLoadsNoNativeLibrary() {
    String loaded =
        Outcome.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "reflect",
                folder.resolve("sum.spvasm"))
            .orThrow();
    assertThat(loaded).contains("dev.jspirv.spirv.reflect.Reflection").doesNotContain("org.lwjgl");
  }
}
