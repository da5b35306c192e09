package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import org.junit.jupiter.api.Test;

class ExpandDoubleRoundingTest {
  private static SpirvModule truncating(int width) {
    return Listings.kernel(
        Listings.head("")
            .replace(
                "OpMemoryModel",
                "OpCapability Float64 %glsl = OpExtInstImport \"GLSL.std.450\" OpMemoryModel"),
        "",
        "%real = OpTypeFloat " + width + " %x = OpSpecConstant %real 2.5",
        "%whole = OpExtInst %real %glsl Trunc %x");
  }

  @Test
  void truncationChoosesBetweenFloorAndCeiling() {
    assertThat(Listings.code(ExpandDoubleRounding.apply(truncating(64))))
        .isEqualTo(
            """
            %1 = OpExtInst %real %2 Floor %x
            %3 = OpFOrdLessThan %bool %x %real_0
            %4 = OpExtInst %real %2 Ceil %x
            %whole = OpSelect %real %3 %4 %1
            """);
  }

  @Test
  void floatsAreLeftAlone() {
    SpirvModule module = truncating(32);
    assertThat(ExpandDoubleRounding.apply(module)).isSameAs(module);
  }
}
