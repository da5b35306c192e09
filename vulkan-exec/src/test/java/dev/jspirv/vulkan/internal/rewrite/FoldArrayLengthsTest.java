package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Shaders;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FoldArrayLengthsTest {
  @Test
  void theQueryBecomesAConstant() {
    SpirvModule module =
        Listings.kernel(
            Listings.head("%buffer"),
            """
            OpDecorate %words ArrayStride 4
            OpDecorate %block Block
            OpMemberDecorate %block 0 Offset 8
            OpDecorate %buffer DescriptorSet 0
            OpDecorate %buffer Binding 0
            """,
            """
            %words = OpTypeRuntimeArray %uint
            %block = OpTypeStruct %words
            %to_block = OpTypePointer StorageBuffer %block
            %buffer = OpVariable %to_block StorageBuffer
            """,
            "%length = OpArrayLength %uint %buffer 0");
    Id buffer = Listings.entry(module).bindings().getFirst().variables().getFirst();
    assertThat(Listings.code(FoldArrayLengths.apply(module, Map.of(buffer, 28L))))
        .isEqualTo("%length = OpCopyObject %uint %uint_5\n");
  }

  @Test
  void aKnownLengthFollowsEachViewsOffsetAndStride() {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(binding = 0) buffer A { int head; ivec2 pairs[]; };
            layout(binding = 0) buffer B { int words[]; };
            void main() { head = pairs.length(); words[1] = words.length(); }
            """);
    List<Id> views = Reflection.of(module).bindings().getFirst().variables();
    SpirvModule known =
        FoldArrayLengths.apply(module, Map.of(views.get(0), 3L << 30, views.get(1), 3L << 30));
    int[] lengths = new int[2];
    try (Device checker = Device.checker()) {
      checker.program(known).groups(1).run(lengths);
    }
    assertThat(lengths).containsExactly((3 << 27) - 1, 3 << 28);
  }
}
