package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Runs.kinds;
import static dev.jspirv.vulkan.checker.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.checker.Report.Kind;
import dev.jspirv.vulkan.checker.internal.decode.ComputeDecoder;
import dev.jspirv.vulkan.checker.internal.decode.Freedoms;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What GLSL cannot say, and programs of extreme shapes. */
class AssemblyTest {
  private static final String FRAME =
      """
      OpCapability Shader
      OpCapability VariablePointers
      OpCapability DotProduct
      OpCapability DotProductInput4x8BitPacked
      OpExtension "SPV_KHR_integer_dot_product"
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" %indexIn
      OpExecutionMode %main LocalSize 4 1 1
      OpName %a "a"
      OpName %b "b"
      OpDecorate %indexIn BuiltIn LocalInvocationIndex
      OpDecorate %ints ArrayStride 4
      OpDecorate %element ArrayStride 4
      OpDecorate %block Block
      OpMemberDecorate %block 0 Offset 0
      OpDecorate %a DescriptorSet 0
      OpDecorate %a Binding 0
      OpDecorate %b DescriptorSet 0
      OpDecorate %b Binding 1
      OpDecorate %spec SpecId 0
      %void = OpTypeVoid
      %procedure = OpTypeFunction %void
      %bool = OpTypeBool
      %int = OpTypeInt 32 0
      %ints = OpTypeRuntimeArray %int
      %block = OpTypeStruct %ints
      %buffer = OpTypePointer StorageBuffer %block
      %element = OpTypePointer StorageBuffer %int
      %input = OpTypePointer Input %int
      %zero = OpConstant %int 0
      %one = OpConstant %int 1
      %two = OpConstant %int 2
      %spec = OpSpecConstant %int 1
      %quotient = OpSpecConstantOp %int UDiv %two %spec
      %null = OpConstantNull %element
      %undefined = OpUndef %int
      %three = OpConstant %int 3
      %triple = OpTypeArray %int %three
      %privateTriple = OpTypePointer Private %triple
      %privateInt = OpTypePointer Private %int
      %entries = OpConstantComposite %triple %two %one %two
      %table = OpVariable %privateTriple Private %entries
      %a = OpVariable %buffer StorageBuffer
      %b = OpVariable %buffer StorageBuffer
      %indexIn = OpVariable %input Input
      %main = OpFunction %void None %procedure
      %entry = OpLabel
      %index = OpLoad %int %indexIn
      %low = OpULessThan %bool %index %two
      %inA = OpAccessChain %element %a %zero %index
      %inB = OpAccessChain %element %b %zero %index
      """;

  private static SpirvModule kernel(String body, String functions) {
    return Assembler.standard()
        .withTarget(TargetEnv.VULKAN_1_1)
        .assemble(FRAME + body + "\nOpReturn\nOpFunctionEnd\n" + functions);
  }

  private static List<Report> reports(String body, int[] a, int[] b) {
    return run(Runs.QUICK.withSchedule(Schedule.SEQUENTIAL), kernel(body, ""), 1, a, b);
  }

  @Test
  void pointersAreChosenAndMovedAtRunTime() {
    String body =
        """
        %chosen = OpSelect %element %low %inA %inB
        %moved = OpPtrAccessChain %element %chosen %one
        OpStore %moved %index
        """;
    int[] a = {9, 9, 9, 9};
    int[] b = {9, 9, 9, 9, 9};
    assertThat(reports(body, a, b)).isEmpty();
    assertThat(a).containsExactly(9, 0, 1, 9);
    assertThat(b).containsExactly(9, 9, 9, 2, 3);
    assertThat(reports(body, a, new int[4]))
        .extracting(Report::summary)
        .containsExactly("b[4] needs bytes 16 to 19, but its buffer has 16");
  }

  @Test
  void accessesThroughChosenPointersAreChecked() {
    String first = "%first = OpAccessChain %element %a %zero %zero\n";
    String store = "\nOpStore %chosen %index";
    int[] four = new int[4];
    assertThat(
            kinds(
                reports(
                    first + "%chosen = OpSelect %element %low %first %inB" + store,
                    four,
                    four.clone())))
        .containsExactly(Kind.DATA_RACE);
    assertThat(reports("%chosen = OpSelect %element %low %null %inB" + store, four, four.clone()))
        .extracting(Report::summary)
        .containsExactly("the pointer is null");
  }

  @Test
  void aPointerOutOfBoundsIsNoFaultUntilItIsUsed() {
    assertThat(reports("", new int[0], new int[1])).isEmpty();
  }

  @Test
  void phisSwapTogetherAndLanesKeepWhatTheyLeftTheLoopWith() {
    String body =
        """
        OpBranch %header
        %header = OpLabel
        %x = OpPhi %int %one %entry %y %again
        %y = OpPhi %int %two %entry %x %again
        %pass = OpPhi %int %zero %entry %next %again
        %more = OpULessThan %bool %pass %index
        OpLoopMerge %after %again None
        OpBranchConditional %more %again %after
        %again = OpLabel
        %next = OpIAdd %int %pass %one
        OpBranch %header
        %after = OpLabel
        OpStore %inA %x
        OpStore %inB %pass
        """;
    int[] a = new int[4];
    int[] b = new int[4];
    assertThat(reports(body, a, b)).isEmpty();
    assertThat(a).containsExactly(1, 2, 1, 2);
    assertThat(b).containsExactly(0, 1, 2, 3);
  }

  @ParameterizedTest
  @CsvSource({
    "OpUDot %int %x %x, 0, 65039",
    "OpSDot %int %x %x, 0, 15",
    "OpSUDot %int %x %x, 0, -241",
    "OpUDotAccSat %int %x %x %y, -9, -1",
    "OpSDotAccSat %int %x %x %y, -9, 6",
    "OpSDotAccSat %int %x %x %y, 2147483640, 2147483647",
    "OpSUDotAccSat %int %x %x %y, -2147483640, -2147483648"
  })
  void packedDotProducts(String operation, int accumulator, int expected) {
    int[] a = {0xFF010203, 0, 0, 0};
    String loads = "%x = OpLoad %int %inA\n%y = OpLoad %int %inB\n";
    String body = loads + "%dot = " + operation + " PackedVectorFormat4x8Bit\nOpStore %inA %dot";
    assertThat(reports(body, a, new int[] {accumulator, 0, 0, 0})).isEmpty();
    assertThat(a[0]).isEqualTo(expected);
  }

  @Test
  void anInitializedTableIsCheckedAndIsEachInvocationsOwnOnceWritten() {
    String chain = "%at = OpAccessChain %privateInt %table %index\n";
    String copy = "%found = OpLoad %int %at\nOpStore %inA %found\n";
    int[] a = new int[4];
    assertThat(kinds(reports(chain + copy, a, new int[4]))).containsExactly(Kind.OUT_OF_BOUNDS);
    assertThat(a).containsExactly(2, 1, 2, 0);
    String write = "%first = OpAccessChain %privateInt %table %zero\nOpStore %first %index\n";
    reports(chain + write + copy + "OpStore %inB %two", a, new int[4]);
    assertThat(a).containsExactly(0, 1, 2, 0);
  }

  @Test
  void undefAndUnreachableAreReported() {
    assertThat(kinds(reports("OpStore %inA %undefined", new int[4], new int[4])))
        .containsExactly(Kind.UNINITIALIZED);
    assertThat(kinds(reports("OpUnreachable\n%never = OpLabel", new int[4], new int[4])))
        .containsExactly(Kind.UNDEFINED_RESULT);
  }

  @Test
  void specializationConstantsAreFoldedAndMayBeUndefined() {
    SpirvModule module = kernel("OpStore %inA %quotient", "");
    try (Device device = Device.checker()) {
      int[] a = new int[4];
      device
          .program(module, ProgramOptions.defaults().withConstant(0, 2))
          .groups(1)
          .run(a, new int[4]);
      assertThat(a).containsOnly(1);
      Program byZero = device.program(module, ProgramOptions.defaults().withConstant(0, 0));
      assertThatThrownBy(() -> byZero.groups(1).run(a, new int[4]))
          .hasMessageStartingWith("undefined result")
          .hasMessageContaining("division by zero");
    }
  }

  @Test
  void longChainsOfBlocksAndValuesNeedNoDeepStackAndFewRegisters() {
    int length = 20_000;
    StringBuilder body = new StringBuilder("%v0 = OpCopyObject %int %index\n");
    for (int i = 1; i <= length; i++) {
      body.append(
          "OpBranch %%l%d\n%%l%d = OpLabel\n%%v%d = OpIAdd %%int %%v%d %%one\n"
              .formatted(i, i, i, i - 1));
    }
    SpirvModule module = kernel(body + "OpStore %inA %v" + length, "");
    assertThat(
            ComputeDecoder.decode("chain", module, "main", Map.of(), 64, Freedoms.NONE)
                .workgroupBytes())
        .isLessThan(100_000);
  }

  /** Functions of which each calls the next a number of times. */
  private static SpirvModule callChain(int depth, int calls) {
    StringBuilder functions = new StringBuilder();
    for (int i = 1; i <= depth; i++) {
      functions.append(
          "%%f%d = OpFunction %%void None %%procedure\n%%e%d = OpLabel\n".formatted(i, i));
      for (int k = 0; k < calls && i < depth; k++) {
        functions.append("%%c%d_%d = OpFunctionCall %%void %%f%d\n".formatted(i, k, i + 1));
      }
      functions.append("OpReturn\nOpFunctionEnd\n");
    }
    return kernel("%call = OpFunctionCall %void %f1", functions.toString());
  }

  @Test
  void programsBeyondTheLimitsAreRefusedBeforeTheyStart() {
    try (Device device = Device.checker()) {
      device.program(callChain(256, 1));
      assertThatThrownBy(() -> device.program(callChain(257, 1)))
          .isInstanceOf(DeviceException.class)
          .hasMessageContaining("calls nested more than 256 deep");
      assertThatThrownBy(() -> device.program(callChain(8, 20)))
          .hasMessageContaining("instructions, once calls are inlined");
      String huge =
          "SIZE(1024) BUFFER(0, int, v) void main() { int all[200000]; all[GID] = 1; v[0] = all[0]; }";
      assertThatThrownBy(() -> device.program(Glsl.compile(huge))).hasMessageContaining("1 GiB");
    }
  }

  @Test
  void whatTheCheckerLacksIsRefusedByNameAndLine() {
    SpirvModule unusual =
        Glsl.fragment(
            """
            layout(location = 0, index = 1) out vec4 second;
            void main() { second = vec4(1); }
            """);
    SpirvModule vertex = Glsl.vertex("void main() { gl_Position = vec4(0); }");
    try (Device device = Device.checker()) {
      assertThatThrownBy(() -> device.drawProgram(vertex, unusual))
          .isInstanceOf(DeviceException.class)
          .hasMessageEndingWith("which has an output for dual-source blending, at k.frag:2");
    }
  }
}
