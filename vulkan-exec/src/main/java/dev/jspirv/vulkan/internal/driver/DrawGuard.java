package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Geometry;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Keeps the indirect draws of one command buffer within their buffers. Each draw has a slot, into
 * which its counts are copied. A kernel leaves it no instances if they pass an end, and the host
 * reports that afterwards.
 */
final class DrawGuard {
  private static final int SLOT_BYTES = 32;

  /** The word of a slot in which the kernel keeps the instances that were asked for. */
  private static final int ASKED = 5;

  /** It is given the slot's first word, the word of the first instance, and the two ends. */
  private static final String KERNEL =
      """
      OpCapability Shader
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main"
      OpExecutionMode %main LocalSize 1 1 1
      OpDecorate %Words ArrayStride 4
      OpDecorate %Slots Block
      OpMemberDecorate %Slots 0 Offset 0
      OpDecorate %slots DescriptorSet 0
      OpDecorate %slots Binding 0
      OpDecorate %Push Block
      OpMemberDecorate %Push 0 Offset 0
      %void = OpTypeVoid
      %procedure = OpTypeFunction %void
      %bool = OpTypeBool
      %bool2 = OpTypeVector %bool 2
      %uint = OpTypeInt 32 0
      %uint2 = OpTypeVector %uint 2
      %uint4 = OpTypeVector %uint 4
      %zero = OpConstant %uint 0
      %one = OpConstant %uint 1
      %two = OpConstant %uint 2
      %five = OpConstant %uint 5
      %Words = OpTypeRuntimeArray %uint
      %Slots = OpTypeStruct %Words
      %Push = OpTypeStruct %uint4
      %toSlots = OpTypePointer StorageBuffer %Slots
      %toWord = OpTypePointer StorageBuffer %uint
      %toPush = OpTypePointer PushConstant %Push
      %slots = OpVariable %toSlots StorageBuffer
      %push = OpVariable %toPush PushConstant
      %main = OpFunction %void None %procedure
      %start = OpLabel
      %block = OpLoad %Push %push
      %given = OpCompositeExtract %uint4 %block 0
      %atCount = OpCompositeExtract %uint %given 0
      %atFirstInstance = OpCompositeExtract %uint %given 1
      %ends = OpVectorShuffle %uint2 %given %given 2 3
      %atInstances = OpIAdd %uint %atCount %one
      %atFirst = OpIAdd %uint %atCount %two
      %atAsked = OpIAdd %uint %atCount %five
      %toCount = OpAccessChain %toWord %slots %zero %atCount
      %toInstances = OpAccessChain %toWord %slots %zero %atInstances
      %toFirst = OpAccessChain %toWord %slots %zero %atFirst
      %toFirstInstance = OpAccessChain %toWord %slots %zero %atFirstInstance
      %toAsked = OpAccessChain %toWord %slots %zero %atAsked
      %count = OpLoad %uint %toCount
      %instances = OpLoad %uint %toInstances
      %first = OpLoad %uint %toFirst
      %firstInstance = OpLoad %uint %toFirstInstance
      %counts = OpCompositeConstruct %uint2 %count %instances
      %firsts = OpCompositeConstruct %uint2 %first %firstInstance
      %room = OpISub %uint2 %ends %counts
      %few = OpULessThanEqual %bool2 %counts %ends
      %early = OpULessThanEqual %bool2 %firsts %room
      %each = OpLogicalAnd %bool2 %few %early
      %sound = OpAll %bool %each
      %passed = OpSelect %uint %sound %instances %zero
      OpStore %toAsked %instances
      OpStore %toInstances %passed
      OpReturn
      OpFunctionEnd
      """;

  private final VulkanPipeline pipeline;
  private final VulkanMemory slots;
  private final List<Command.Bound> bindings;
  private final PipelineVariant variant;
  private final long[] sets;
  private final List<Command.Draw> guarded;

  /** {@code guarded} are indirect. Each has the slot of its index. */
  DrawGuard(VulkanBackend backend, DescriptorSets descriptors, List<Command.Draw> guarded) {
    this.guarded = guarded;
    pipeline = backend.guardPipeline(KERNEL);
    long bytes = (long) SLOT_BYTES * guarded.size();
    slots = VulkanMemory.shared(backend, bytes);
    try {
      bindings = List.of(new Command.Bound(0, 0, List.of(new Descriptor.Range(slots, 0, bytes))));
      variant = pipeline.variantFor(bindings, false);
      sets = descriptors.setsFor(variant, bindings);
    } catch (RuntimeException e) {
      slots.close();
      throw e;
    }
  }

  /** Records the check of one draw, outside its render pass. */
  void check(VkCommandBuffer commands, CommandEncoder encoder, int slot) {
    Geometry geometry = guarded.get(slot).geometry();
    Descriptor.Range words = ((Geometry.Indirect) geometry.counts()).words();
    encoder.copy(words, countsOf(slot));
    Barriers.all(commands);
    int first = slot * SLOT_BYTES / Integer.BYTES;
    ByteBuffer push =
        ByteBuffer.allocate(pipeline.pushBytes)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(first)
            .putInt(first + lastWord(geometry))
            .putInt((int) end(geometry.mostVertices()))
            .putInt((int) end(geometry.mostInstances()));
    encoder.launch(
        new Command.Launch(pipeline, bindings, push, new Command.Direct(new Extent(1, 1, 1))),
        variant,
        sets);
    Barriers.all(commands);
  }

  /** Where a draw finds its counts after its check. */
  Descriptor.Range countsOf(int slot) {
    return new Descriptor.Range(
        slots,
        (long) SLOT_BYTES * slot,
        (lastWord(guarded.get(slot).geometry()) + 1L) * Integer.BYTES);
  }

  /** The first draw that was left out, once the command buffer has ended. */
  Optional<RuntimeException> fault() {
    for (int slot = 0; slot < guarded.size(); slot++) {
      Command.Draw draw = guarded.get(slot);
      Geometry geometry = draw.geometry();
      if (word(slot, 0) == 0 || word(slot, 1) == word(slot, ASKED)) continue;
      String asked =
          word(slot, 0) + word(slot, 2) > end(geometry.mostVertices())
              ? "%d %s from number %d, but there are %d"
                  .formatted(
                      word(slot, 0),
                      geometry.indices().isPresent() ? "indices" : "vertices",
                      word(slot, 2),
                      end(geometry.mostVertices()))
              : "%d instances from number %d, but there are %d"
                  .formatted(
                      word(slot, ASKED),
                      word(slot, lastWord(geometry)),
                      end(geometry.mostInstances()));
      return Optional.of(
          new IndexOutOfBoundsException(
              ((DrawPipeline) draw.pipeline()).name
                  + " did not run: its indirect draw asks for "
                  + asked));
    }
    return Optional.empty();
  }

  /** Once no work uses it. */
  void close() {
    slots.free();
  }

  private long word(int slot, int index) {
    return Integer.toUnsignedLong(
        MemoryUtil.memGetInt(
            slots.mapped() + (long) SLOT_BYTES * slot + (long) Integer.BYTES * index));
  }

  /** The word that holds the first instance. */
  private static int lastWord(Geometry geometry) {
    return (geometry.indices().isPresent() ? Geometry.INDEXED_WORDS : Geometry.WORDS) - 1;
  }

  private static long end(long most) {
    return Math.min(most, Integer.toUnsignedLong(-1));
  }
}
