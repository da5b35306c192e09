package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadUniformsFirstTest {
  @Test
  void aNewEntryReadsTheBlockAndThenCallsTheOld() {
    SpirvModule module =
        Listings.kernel(
            Listings.head("%settings"),
            """
            OpDecorate %block Block
            OpMemberDecorate %block 0 Offset 0
            OpDecorate %settings DescriptorSet 0
            OpDecorate %settings Binding 0
            """,
            """
            %no = OpConstantFalse %bool
            %block = OpTypeStruct %uint
            %to_block = OpTypePointer Uniform %block
            %settings = OpVariable %to_block Uniform
            """,
            """
            OpBranch %loop
            %loop = OpLabel
            %all = OpLoad %block %settings
            OpLoopMerge %done %loop None
            OpBranchConditional %no %loop %done
            %done = OpLabel
            """);
    SpirvModule early = ReadUniformsFirst.apply(module, Listings.entry(module), List.of(1));
    assertThat(Listings.entry(early).function()).isEqualTo(early.functions().getLast().id());
    assertThat(Listings.addedFunctions(early))
        .isEqualTo(
            """
            %1 = OpFunction %void None %action
            %2 = OpLabel
            %3 = OpAccessChain %_ptr_Uniform_uint %settings %uint_0
            %4 = OpLoad %uint %3
            %5 = OpBitcast %uint %4
            %6 = OpIAdd %uint %uint_0 %5
            %7 = OpIMul %uint %6 %6
            %8 = OpBitwiseAnd %uint %7 %uint_2
            %9 = OpIEqual %bool %8 %uint_0
            OpSelectionMerge %10 None
            OpBranchConditional %9 %11 %10
            %11 = OpLabel
            %12 = OpFunctionCall %void %main
            OpBranch %10
            %10 = OpLabel
            OpReturn
            OpFunctionEnd
            """);
  }
}
