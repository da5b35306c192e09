package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.OnDevices;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.Shaders;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.internal.CheckerBackend;
import dev.jspirv.vulkan.internal.backend.Backend;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArgumentRewritesTest {
  private static final DeviceTraits ROUNDING =
      new DeviceTraits(Set.of(), Set.of(), false, DeviceTraits.Reconvergence.NONE, false);
  private static final DeviceTraits EXACT =
      new DeviceTraits(Set.of(), Set.of(), false, DeviceTraits.Reconvergence.NONE, true);

  private static final SpirvModule COPY =
      Listings.kernel(
          Listings.head("%from %to"),
          """
          OpDecorate %words ArrayStride 4
          OpDecorate %block Block
          OpMemberDecorate %block 0 Offset 0
          OpDecorate %from DescriptorSet 0
          OpDecorate %from Binding 0
          OpDecorate %from NonWritable
          OpDecorate %to DescriptorSet 0
          OpDecorate %to Binding 1
          """,
          """
          %zero = OpConstant %uint 0
          %words = OpTypeRuntimeArray %uint
          %block = OpTypeStruct %words
          %to_block = OpTypePointer StorageBuffer %block
          %to_word = OpTypePointer StorageBuffer %uint
          %from = OpVariable %to_block StorageBuffer
          %to = OpVariable %to_block StorageBuffer
          """,
          """
          %length = OpArrayLength %uint %from 0
          %source = OpAccessChain %to_word %from %zero %zero
          %target = OpAccessChain %to_word %to %zero %zero
          OpCopyMemory %target %source
          """);

  /** Three views of one buffer. */
  private static final SpirvModule MEASURE =
      Shaders.glsl(
          """
          layout(binding = 0) buffer A { int8_t bytes[]; };
          layout(binding = 0) buffer B { int16_t shorts[]; };
          layout(binding = 0) buffer C { int words[]; };
          layout(binding = 1) buffer L { int lengths[3]; };
          void main() { lengths = int[](bytes.length(), shorts.length(), words.length()); }
          """);

  private final Backend memory =
      new CheckerBackend(CheckerOptions.defaults(), PortabilityVariants::new);

  @Test
  void theLengthOfAnEmptyRangeBecomesAConstantWhereTheDriverMayRound() {
    assertThat(Listings.code(rewritten(COPY, ROUNDING, range(0), range(4))))
        .startsWith("%length = OpCopyObject %uint %zero\n");
    assertThat(rewritten(COPY, EXACT, range(0), range(4))).isSameAs(COPY);
    assertThat(rewritten(COPY, ROUNDING, range(8), range(4))).isSameAs(COPY);
  }

  @Test
  void anOddLengthIsRoundedBackToItsResidue() {
    assertThat(Listings.code(rewritten(COPY, ROUNDING, range(6), range(4))))
        .startsWith(
            """
            %1 = OpArrayLength %uint %from 0
            %2 = OpISub %uint %1 %uint_1
            %3 = OpBitwiseAnd %uint %2 %uint_3
            %length = OpISub %uint %1 %3
            """);
  }

  @Test
  void lengthsAreExactWhetherOrNotTheDriverRounds() {
    Set<SpirvModule> variants = new HashSet<>();
    try (Device checker = Device.checker()) {
      for (int size = 0; size < 40; size++) {
        SpirvModule corrected = rewritten(MEASURE, ROUNDING, range(size), range(12));
        variants.add(corrected);
        for (int seen : new int[] {size, (Math.max(1, size) + 3) & -4}) {
          int[] lengths = new int[3];
          checker
              .sharedProgram(corrected, ProgramOptions.defaults())
              .groups(1)
              .run(checker.bytes(seen).untyped(), lengths);
          assertThat(lengths).as("%d as %d", size, seen).containsExactly(size, size / 2, size / 4);
        }
      }
    }
    assertThat(variants).hasSizeLessThan(16);
  }

  @Test
  void aVastLengthFollowsEachViewsOffsetAndStride() {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(binding = 0) buffer A { int head; ivec2 pairs[]; };
            layout(binding = 0) buffer B { int words[]; };
            void main() { head = pairs.length(); words[1] = words.length(); }
            """);
    int[] lengths = new int[2];
    try (Device checker = Device.checker()) {
      checker.program(rewritten(module, EXACT, range(3L << 30))).groups(1).run(lengths);
    }
    assertThat(lengths).containsExactly((3 << 27) - 1, 3 << 28);
  }

  @Test
  void aWrongLengthInAnArrayOfBuffersIsRefused() {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(binding = 0) buffer A { int8_t bytes[]; } all[2];
            void main() { all[0].bytes[0] = int8_t(all[1].bytes.length()); }
            """);
    List<Command.Bound> bound = List.of(new Command.Bound(0, 0, List.of(range(4), range(5))));
    PipelineRequest request = Listings.request(module);
    assertThat(new ArgumentRewrites(request, EXACT).needsOf(bound))
        .isEqualTo(ArgumentRewrites.Needs.NONE);
    OnDevices.assertFails(
            Reason.UNSUPPORTED, () -> new ArgumentRewrites(request, ROUNDING).needsOf(bound))
        .hasMessageContainingAll("all", "5 bytes");
  }

  @Test
  void argumentsThatOverlapAreAliased() {
    Descriptor.Range whole = range(512);
    Descriptor.Range low = new Descriptor.Range(whole.memory(), 0, 256);
    Descriptor.Range high = new Descriptor.Range(whole.memory(), 256, 256);
    assertThat(Listings.lines(rewritten(COPY, EXACT, whole, high), "Aliased|NonWritable"))
        .containsExactly("OpDecorate %from Aliased", "OpDecorate %to Aliased");
    assertThat(rewritten(COPY, EXACT, low, high)).isSameAs(COPY);
    SpirvModule foreign = Listings.foreign(COPY);
    assertThat(rewritten(foreign, EXACT, whole, high)).isSameAs(foreign);
  }

  private Descriptor.Range range(long bytes) {
    return new Descriptor.Range(memory.allocate(0, false), 0, bytes);
  }

  private static SpirvModule rewritten(
      SpirvModule module, DeviceTraits traits, Descriptor... arguments) {
    List<Command.Bound> bound =
        IntStream.range(0, arguments.length)
            .mapToObj(i -> new Command.Bound(0, i, List.of(arguments[i])))
            .toList();
    ArgumentRewrites rewrites = new ArgumentRewrites(Listings.request(module), traits);
    return rewrites.apply(module, rewrites.needsOf(bound));
  }
}
