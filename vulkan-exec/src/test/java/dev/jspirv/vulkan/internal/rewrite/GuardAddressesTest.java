package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GuardAddressesTest {
  @Test
  void theStartOfTheChainGoesThroughTheLookup() {
    SpirvModule module =
        Listings.kernel(
            Listings.addressingHead("SPV_KHR_physical_storage_buffer", ""),
            "OpDecorate %node Block OpMemberDecorate %node 0 Offset 0",
            """
            %zero = OpConstant %uint 0
            %pair = OpTypeVector %uint 2
            %address = OpConstantComposite %pair %zero %zero
            %node = OpTypeStruct %uint
            %to_node = OpTypePointer PhysicalStorageBuffer %node
            %to_uint = OpTypePointer PhysicalStorageBuffer %uint
            """,
            """
            %start = OpBitcast %to_node %address
            %field = OpAccessChain %to_uint %start %zero
            %value = OpLoad %uint %field Aligned 4
            """);
    assertThat(Listings.code(GuardAddresses.apply(module, Map.of(), 4096)))
        .isEqualTo(
            """
            %start = OpBitcast %to_node %address
            %field = OpAccessChain %to_uint %start %zero
            %1 = OpBitcast %pair %start
            %2 = OpBitcast %pair %field
            %3 = OpFunctionCall %pair %4 %1 %2 %uint_4
            %5 = OpBitcast %to_node %3
            %6 = OpAccessChain %to_uint %5 %zero
            %value = OpLoad %uint %6 Aligned 4
            """);
  }
}
