package dev.jspirv.spirv.reflect;

import static dev.jspirv.spirv.reflect.Samples.module;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.text.Assembler;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReflectionTest {
  private static final String BUFFERS =
      """
      OpName %a "a"
      OpName %b "b"
      OpName %view "view"
      OpDecorate %array ArrayStride 4
      OpMemberDecorate %block 0 Offset 0
      OpDecorate %group DescriptorSet 2
      %group = OpDecorationGroup
      OpGroupDecorate %group %a %b %view
      OpDecorate %a Binding 0
      OpDecorate %b Binding 1
      OpDecorate %view Binding 1
      OpDecorate %a NonWritable
      """;
  private static final String BUFFER_TYPES =
      """
      %array = OpTypeRuntimeArray %uint
      %block = OpTypeStruct %array
      %toBlock = OpTypePointer StorageBuffer %block
      %toUint = OpTypePointer StorageBuffer %uint
      %setter = OpTypeFunction %void %toUint
      %true = OpConstantTrue %bool
      %a = OpVariable %toBlock StorageBuffer
      %b = OpVariable %toBlock StorageBuffer
      %view = OpVariable %toBlock StorageBuffer
      """;
  private static final String SETTER =
      """
      %set = OpFunction %void None %setter
      %target = OpFunctionParameter %toUint
      %start = OpLabel
      OpStore %target %one
      OpReturn
      OpFunctionEnd
      """;

  private static WorkgroupSize sizeOf(SpirvModule module, Map<Integer, Long> constants) {
    return Reflection.of(module, constants).entryPoints().getFirst().workgroupSize().orElseThrow();
  }

  @Test
  void workgroupSizeComesFromLocalSize() {
    SpirvModule module = module("OpExecutionMode %main LocalSize 8 4 2\n", "", "");
    assertThat(sizeOf(module, Map.of())).isEqualTo(new WorkgroupSize(8, 4, 2));
  }

  @Test
  void localSizeIdFollowsSpecializationThroughOperations() {
    SpirvModule module =
        module(
            "OpExecutionModeId %main LocalSizeId %x %y %one\nOpDecorate %x SpecId 7\nOpName %x \"x\"\n",
            "%x = OpSpecConstant %uint 16\n%y = OpSpecConstantOp %uint UDiv %x %three\n", "");
    assertThat(sizeOf(module, Map.of())).isEqualTo(new WorkgroupSize(16, 5, 1));
    assertThat(sizeOf(module, Map.of(7, 30L))).isEqualTo(new WorkgroupSize(30, 10, 1));
    assertThat(Reflection.of(module, Map.of(7, 30L)).specConstants())
        .containsExactly(
            new SpecConstant(7, "x", new DataType.Scalar(DataType.Scalar.Kind.UNSIGNED, 32), 16));
  }

  @Test
  void aConstantThatIsDeclaredTwiceIsListedOnce() {
    SpirvModule module =
        module(
            """
            OpName %named "x"
            OpDecorate %a SpecId 1 OpDecorate %named SpecId 1
            OpDecorate %b SpecId 2 OpDecorate %c SpecId 2
            """,
            """
            %a = OpSpecConstant %uint 4 %named = OpSpecConstant %uint 4
            %b = OpSpecConstant %uint 4 %c = OpSpecConstant %uint 4
            """,
            "");
    assertThat(Reflection.of(module).specConstants())
        .map(constant -> constant.specId() + constant.name())
        .containsExactly("1x", "2");
  }

  @Test
  void eachEntryPointSeesItsOwnResourceOnASharedSlot() {
    SpirvModule module =
        Assembler.standard()
            .assemble(
                """
                OpEntryPoint GLCompute %one "one" OpEntryPoint GLCompute %two "two"
                OpName %ints "ints" OpName %floats "floats"
                OpDecorate %ints Binding 0 OpDecorate %floats Binding 0
                %void = OpTypeVoid %procedure = OpTypeFunction %void
                %int = OpTypeInt 32 1 %I = OpTypeStruct %int %toI = OpTypePointer Uniform %I
                %float = OpTypeFloat 32 %F = OpTypeStruct %float %toF = OpTypePointer Uniform %F
                %ints = OpVariable %toI Uniform %floats = OpVariable %toF Uniform
                %one = OpFunction %void None %procedure
                %a = OpLabel %i = OpLoad %I %ints OpReturn OpFunctionEnd
                %two = OpFunction %void None %procedure
                %b = OpLabel %f = OpLoad %F %floats OpReturn OpFunctionEnd
                """);
    assertThat(Reflection.of(module).entryPoints())
        .flatMap(EntryPoint::bindings)
        .map(Binding::name)
        .containsExactly("ints", "floats");
  }

  @Test
  void anAtomicCounterIsABinding() {
    SpirvModule module =
        module(
            "OpDecorate %counter Binding 3\n",
            """
            %toCounter = OpTypePointer AtomicCounter %uint
            %counter = OpVariable %toCounter AtomicCounter
            """,
            "");
    assertThat(Reflection.of(module).bindings())
        .map(binding -> binding.binding() + " " + binding.kind())
        .containsExactly("3 OTHER");
  }

  @Test
  void theBuiltInOverridesLocalSizeAndSizesWorkgroupMemory() {
    SpirvModule module =
        module(
            """
            OpExecutionMode %main LocalSize 1 1 1
            OpDecorate %x SpecId 0
            OpDecorate %size BuiltIn WorkgroupSize
            OpDecorate %id BuiltIn LocalInvocationId
            OpDecorate %unused BuiltIn WorkgroupId
            """,
            """
            %x = OpSpecConstant %uint 4
            %size = OpSpecConstantComposite %uint3 %x %three %one
            %length = OpSpecConstantOp %uint CompositeExtract %size 0
            %tile = OpTypeArray %uint3 %length
            %toTile = OpTypePointer Workgroup %tile
            %shared = OpVariable %toTile Workgroup
            %idle = OpVariable %toTile Workgroup
            %toId = OpTypePointer Input %uint3
            %id = OpVariable %toId Input
            %unused = OpVariable %toId Input
            """,
            "%t = OpLoad %tile %shared\n%i = OpLoad %uint3 %id\n");
    EntryPoint entry = Reflection.of(module, Map.of(0, 10L)).entryPoints().getFirst();
    assertThat(entry.workgroupSize()).contains(new WorkgroupSize(10, 3, 1));
    assertThat(entry.workgroupMemoryBytes()).isEqualTo(9 * 16 + 12);
    assertThat(entry.builtIns()).containsExactly(BuiltIn.LocalInvocationId);
  }

  @ParameterizedTest
  @CsvSource({
    "%v = OpLoad %uint %p, READ",
    "OpStore %p %one, WRITE",
    "%v = OpAtomicIAdd %uint %p %one %zero %one, READ_WRITE",
    "%v = OpAtomicLoad %uint %p %one %zero, READ",
    "%v = OpArrayLength %uint %b 0, NONE",
    "%v = OpFunctionCall %void %set %p, WRITE",
    "%q = OpSelect %toUint %true %p %p OpStore %q %one, WRITE",
    "%q = OpAccessChain %toUint %view %zero %one OpCopyMemory %q %p, READ_WRITE"
  })
  void useIsTracedThroughPointersCallsAndViews(String code, Access expected) {
    String body = "%p = OpAccessChain %toUint %b %zero %zero\n" + code + "\n";
    Reflection reflection = Reflection.of(module(BUFFERS, BUFFER_TYPES, body, SETTER));
    assertThat(reflection.bindings()).extracting(Binding::name).containsExactly("a", "b");
    assertThat(reflection.binding(2, 0).orElseThrow().declared()).isEqualTo(Access.READ);
    List<Binding> used = reflection.entryPoints().getFirst().bindings();
    assertThat(used).extracting(Binding::used).containsExactly(expected);
    assertThat(used.getFirst().variables()).hasSize(2);
  }

  @Test
  void eachEntryPointHasItsOwnBindings() {
    SpirvModule module =
        module(
            "OpEntryPoint GLCompute %other \"other\"\n" + BUFFERS,
            BUFFER_TYPES,
            "%n = OpArrayLength %uint %a 0\n",
            """
            %other = OpFunction %void None %procedure
            %begin = OpLabel
            %p = OpAccessChain %toUint %b %zero %zero
            %done = OpFunctionCall %void %set %p
            OpReturn
            OpFunctionEnd
            """
                + SETTER);
    assertThat(Reflection.of(module).entryPoints())
        .extracting(entry -> entry.bindings().stream().map(b -> b.name() + " " + b.used()).toList())
        .containsExactly(List.of("a NONE"), List.of("b WRITE"));
  }

  private static SpirvModule nested(int depth, String members) {
    StringBuilder types = new StringBuilder("%t0 = OpTypeStruct\n");
    for (int i = 1; i <= depth; i++) {
      types.append("%t" + i + " = OpTypeStruct " + members.replace("?", "%t" + (i - 1)) + "\n");
    }
    types.append("%p = OpTypePointer Uniform %t" + depth + "\n%v = OpVariable %p Uniform\n");
    return module("OpDecorate %v Binding 0\n", types.toString(), "");
  }

  @Test
  void typesThatDoubleAtEachLevelAreSharedNotExpanded() {
    SpirvModule module = nested(200, "? ?");
    assertThat(Reflection.of(module).bindings().getFirst().type().size()).isZero();
    assertThat(DeviceFeature.neededBy(module)).isEmpty();
  }

  @Test
  void typesBeyondTheLimitsAreRefused() {
    assertThatThrownBy(() -> Reflection.of(nested(20_000, "?")))
        .isInstanceOf(SpirvException.class)
        .hasMessageContaining("nest more than 512");
    assertThatThrownBy(() -> Reflection.of(nested(100, "%uint ? ?")))
        .isInstanceOf(SpirvException.class)
        .hasMessageContaining("larger than");
  }

  @Test
  void aDamagedModuleIsReflectedOrRefusedWithTheLibrarysException() {
    String body = "%p = OpAccessChain %toUint %b %zero %zero\n%v = OpFunctionCall %void %set %p\n";
    int[] words = module(BUFFERS, BUFFER_TYPES, body, SETTER).words();
    Random random = new Random(1);
    int reflected = 0;
    for (int i = 0; i < 5000; i++) {
      int[] damaged = words.clone();
      damaged[random.nextInt(5, words.length)] ^= 1 << random.nextInt(i % 2 == 0 ? 5 : 32);
      try {
        SpirvModule module = SpirvModule.parse(damaged);
        Reflection.of(module);
        DeviceFeature.neededBy(module);
        reflected++;
      } catch (SpirvException refused) {
        assertThat(refused).message().isNotBlank();
      }
    }
    assertThat(reflected).isGreaterThan(500);
  }
}
