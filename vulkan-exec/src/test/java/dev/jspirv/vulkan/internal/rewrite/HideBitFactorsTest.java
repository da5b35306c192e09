package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import org.junit.jupiter.api.Test;

class HideBitFactorsTest {
  private static SpirvModule product(int mask) {
    return Listings.kernel(
        Listings.head(""),
        "",
        "%word = OpTypeInt 32 1 %x = OpSpecConstant %word 7 %mask = OpConstant %word " + mask,
        "%bit = OpBitwiseAnd %word %x %mask %product = OpIMul %word %bit %x");
  }

  @Test
  void aFactorOfOneBitIsExtractedAgain() {
    assertThat(Listings.code(HideBitFactors.apply(product(1))))
        .isEqualTo(
            """
            %bit = OpBitwiseAnd %word %x %mask
            %1 = OpBitFieldUExtract %word %bit %word_0 %mask
            %product = OpIMul %word %1 %x
            """);
  }

  @Test
  void otherFactorsAreLeftAlone() {
    SpirvModule module = product(3);
    assertThat(HideBitFactors.apply(module)).isSameAs(module);
  }
}
