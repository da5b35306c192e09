package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpillLoopValuesTest {
  @Test
  void aValueThatOutlivesItsLoopGoesThroughAVariable() {
    SpirvModule module =
        Listings.kernel(
            Listings.head(""),
            "",
            "%one = OpConstant %uint 1 %limit = OpSpecConstant %uint 9",
            """
            OpBranch %loop
            %loop = OpLabel
            %i = OpPhi %uint %one %entry %next %loop
            %next = OpIAdd %uint %i %one
            %more = OpULessThan %bool %next %limit
            OpLoopMerge %done %loop None
            OpBranchConditional %more %loop %done
            %done = OpLabel
            %sum = OpIAdd %uint %i %next
            """);
    assertThat(Listings.code(SpillLoopValues.apply(module)))
        .isEqualTo(
            """
            %1 = OpVariable %_ptr_Function_uint Function
            %2 = OpVariable %_ptr_Function_uint Function
            OpBranch %loop
            %loop = OpLabel
            %i = OpPhi %uint %one %entry %next %loop
            %next = OpIAdd %uint %i %one
            OpStore %1 %next
            OpCopyMemory %2 %1
            %more = OpULessThan %bool %next %limit
            OpLoopMerge %done %loop None
            OpBranchConditional %more %loop %done
            %done = OpLabel
            %3 = OpLoad %uint %2
            %sum = OpIAdd %uint %i %3
            """);
  }

  @Test
  void givenConstantsBecomeTheDefaults() {
    SpirvModule module =
        Listings.kernel(
            Listings.head(""),
            "OpDecorate %a SpecId 0 OpDecorate %b SpecId 1 OpDecorate %c SpecId 2",
            "%a = OpSpecConstant %uint 9 %b = OpSpecConstantFalse %bool %c = OpSpecConstant %uint 3",
            "");
    SpirvModule set = SetConstantDefaults.apply(module, Map.of(0, 0xFFFF_FFFFL, 1, 1L));
    assertThat(Listings.lines(set, "OpSpecConstant"))
        .containsExactly(
            "%a = OpSpecConstant %uint 4294967295",
            "%b = OpSpecConstantTrue %bool", "%c = OpSpecConstant %uint 3");
  }
}
