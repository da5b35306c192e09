package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OffsetWorkgroupIdsTest {
  private static Optional<SpirvModule> shifted(String code) {
    SpirvModule module =
        Listings.kernel(
            Listings.head("%group %copy"),
            "OpDecorate %group BuiltIn WorkgroupId",
            """
            %triple = OpTypeVector %uint 3
            %to_input = OpTypePointer Input %triple
            %to_private = OpTypePointer Private %triple
            %group = OpVariable %to_input Input
            %copy = OpVariable %to_private Private
            """,
            code);
    return OffsetWorkgroupIds.apply(module, Listings.entry(module), 0);
  }

  @Test
  void eachAxisGainsAPushConstant() {
    assertThat(Listings.code(shifted("%id = OpLoad %triple %group").orElseThrow()))
        .isEqualTo(
            """
            %1 = OpLoad %triple %group
            %2 = OpAccessChain %_ptr_PushConstant_uint %3 %uint_0
            %4 = OpLoad %uint %2
            %5 = OpCompositeExtract %uint %1 0
            %6 = OpIAdd %uint %5 %4
            %7 = OpAccessChain %_ptr_PushConstant_uint %3 %uint_1
            %8 = OpLoad %uint %7
            %9 = OpCompositeExtract %uint %1 1
            %10 = OpIAdd %uint %9 %8
            %11 = OpAccessChain %_ptr_PushConstant_uint %3 %uint_2
            %12 = OpLoad %uint %11
            %13 = OpCompositeExtract %uint %1 2
            %14 = OpIAdd %uint %13 %12
            %15 = OpCompositeConstruct %triple %6 %10 %14
            %id = OpCopyObject %triple %15
            """);
  }

  @Test
  void anIdThatIsReadWithoutALoadCannotBeShifted() {
    assertThat(shifted("OpCopyMemory %copy %group")).isEmpty();
  }
}
