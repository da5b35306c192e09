package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.Shaders;
import dev.jspirv.vulkan.Validation;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GuardIndicesTest {
  private static SpirvModule indexing(String index) {
    return Listings.kernel(
        Listings.head("%cells"),
        "",
        """
        %three = OpConstant %uint 3
        %four = OpConstant %uint 4
        %i = OpSpecConstant %uint 9
        %row = OpTypeArray %uint %four
        %to_row = OpTypePointer Workgroup %row
        %to_cell = OpTypePointer Workgroup %uint
        %cells = OpVariable %to_row Workgroup
        """,
        "%cell = OpAccessChain %to_cell %cells " + index);
  }

  @Test
  void anIndexBeyondItsArrayBecomesZero() {
    assertThat(Listings.code(GuardIndices.apply(indexing("%i"), Map.of())))
        .isEqualTo(
            """
            %1 = OpULessThan %bool %i %four
            %2 = OpSelect %uint %1 %i %uint_0
            %cell = OpAccessChain %to_cell %cells %2
            """);
  }

  @Test
  void aConstantWithinItsArrayNeedsNoGuard() {
    SpirvModule module = indexing("%three");
    assertThat(GuardIndices.apply(module, Map.of())).isSameAs(module);
  }

  @Test
  void indicesOfAnyWidthAreGuardedOutsideBuffers() {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(constant_id = 0) const int length = 4;
            layout(binding = 0) buffer B { int8_t tiny; uint16_t small; int i; mat4 m; };
            shared mat4 own;
            shared int fixedSize[300], specialized[length];
            void main() { fixedSize[tiny] = specialized[small] + int(own[i][small] + m[i][0]); }
            """);
    SpirvModule safe = GuardIndices.apply(module, Map.of());
    assertThat(Listings.validate(safe)).isEqualTo(new Validation.Valid());
    assertThat(safe.instructions()).filteredOn(i -> i.op() == Op.ULessThan).hasSize(4);
  }
}
