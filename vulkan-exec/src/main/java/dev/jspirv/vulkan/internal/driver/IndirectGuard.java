package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Keeps counts that are above the device's limits from the indirect dispatches of one command
 * buffer. Each dispatch has a slot, into which its counts are copied. A kernel passes them on, or
 * zeros in their place, and the host reports that afterwards.
 */
final class IndirectGuard {
  private static final int PASSED = 16;
  private static final int SLOT_BYTES = 32;

  /** It is given the limit of each axis, that of all workgroups or 0 for none, and a row. */
  private static final String KERNEL =
      """
      OpCapability Shader
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main"
      OpExecutionMode %main LocalSize 1 1 1
      OpDecorate %Rows ArrayStride 16
      OpDecorate %Slots Block
      OpMemberDecorate %Slots 0 Offset 0
      OpDecorate %slots DescriptorSet 0
      OpDecorate %slots Binding 0
      OpDecorate %Push Block
      OpMemberDecorate %Push 0 Offset 0
      OpMemberDecorate %Push 1 Offset 12
      OpMemberDecorate %Push 2 Offset 16
      %void = OpTypeVoid
      %procedure = OpTypeFunction %void
      %bool = OpTypeBool
      %bool3 = OpTypeVector %bool 3
      %uint = OpTypeInt 32 0
      %uint3 = OpTypeVector %uint 3
      %zero = OpConstant %uint 0
      %one = OpConstant %uint 1
      %Rows = OpTypeRuntimeArray %uint3
      %Slots = OpTypeStruct %Rows
      %Push = OpTypeStruct %uint3 %uint %uint
      %toSlots = OpTypePointer StorageBuffer %Slots
      %toRow = OpTypePointer StorageBuffer %uint3
      %toPush = OpTypePointer PushConstant %Push
      %slots = OpVariable %toSlots StorageBuffer
      %push = OpVariable %toPush PushConstant
      %main = OpFunction %void None %procedure
      %start = OpLabel
      %given = OpLoad %Push %push
      %most = OpCompositeExtract %uint3 %given 0
      %mostInAll = OpCompositeExtract %uint %given 1
      %row = OpCompositeExtract %uint %given 2
      %from = OpAccessChain %toRow %slots %zero %row
      %asked = OpLoad %uint3 %from
      %each = OpULessThanEqual %bool3 %asked %most
      %fits = OpAll %bool %each
      %x = OpCompositeExtract %uint %asked 0
      %y = OpCompositeExtract %uint %asked 1
      %z = OpCompositeExtract %uint %asked 2
      %noY = OpIEqual %bool %y %zero
      %noZ = OpIEqual %bool %z %zero
      %byY = OpSelect %uint %noY %one %y
      %byZ = OpSelect %uint %noZ %one %z
      %mostXz = OpUDiv %uint %mostInAll %byY
      %mostX = OpUDiv %uint %mostXz %byZ
      %few = OpULessThanEqual %bool %x %mostX
      %unlimited = OpIEqual %bool %mostInAll %zero
      %counted = OpLogicalOr %bool %few %unlimited
      %sound = OpLogicalAnd %bool %fits %counted
      %factor = OpSelect %uint %sound %one %zero
      %factors = OpCompositeConstruct %uint3 %factor %factor %factor
      %passed = OpIMul %uint3 %asked %factors
      %next = OpIAdd %uint %row %one
      %to = OpAccessChain %toRow %slots %zero %next
      OpStore %to %passed
      OpReturn
      OpFunctionEnd
      """;

  private final VulkanBackend backend;
  private final VulkanPipeline pipeline;
  private final VulkanMemory slots;
  private final List<Command.Bound> bindings;
  private final PipelineVariant variant;
  private final long[] sets;
  private final List<String> guarded = new ArrayList<>();

  IndirectGuard(VulkanBackend backend, DescriptorSets descriptors, int dispatches) {
    this.backend = backend;
    pipeline = backend.guardPipeline(KERNEL);
    long bytes = (long) SLOT_BYTES * dispatches;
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

  /** Before the command buffer is written again. */
  void restart() {
    guarded.clear();
  }

  /** Records the check, and gives the launch to record after it. */
  Command.Launch check(
      VkCommandBuffer commands,
      CommandEncoder encoder,
      Command.Launch launch,
      Command.Indirect counts) {
    long slot = (long) SLOT_BYTES * guarded.size();
    guarded.add(((VulkanPipeline) launch.pipeline()).request.name());
    GridLimits limits = backend.gridLimits;
    ByteBuffer push =
        ByteBuffer.allocate(pipeline.pushBytes)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt((int) limits.most().x())
            .putInt((int) limits.most().y())
            .putInt((int) limits.most().z())
            .putInt(limits.mostInAll() > Integer.MAX_VALUE ? 0 : (int) limits.mostInAll())
            .putInt((int) (slot / PASSED));
    Staging.copy(
        commands,
        VulkanMemory.bufferOf(counts.memory()),
        counts.offset(),
        slots.buffer(),
        slot,
        12);
    Barriers.all(commands);
    var once = new Command.Direct(new Extent(1, 1, 1));
    encoder.launch(new Command.Launch(pipeline, bindings, push, once), variant, sets);
    Barriers.all(commands);
    var passed = new Command.Indirect(slots, slot + PASSED);
    return new Command.Launch(launch.pipeline(), launch.bindings(), launch.pushConstants(), passed);
  }

  /** The first dispatch that was left out, once the command buffer has ended. */
  Optional<RuntimeException> fault() {
    for (int i = 0; i < guarded.size(); i++) {
      long slot = slots.mapped() + (long) SLOT_BYTES * i;
      Extent asked = countsAt(slot);
      if (backend.gridLimits.admit(asked)) continue;
      return Optional.of(
          new DeviceException(
              Reason.LIMIT,
              "%s did not run: its indirect dispatch asks for %s workgroups, but %s allows %s"
                  .formatted(guarded.get(i), asked, backend.info(), backend.gridLimits)));
    }
    return Optional.empty();
  }

  /** Once no work uses it. */
  void close() {
    slots.free();
  }

  private static Extent countsAt(long address) {
    return new Extent(
        Integer.toUnsignedLong(MemoryUtil.memGetInt(address)),
        Integer.toUnsignedLong(MemoryUtil.memGetInt(address + 4)),
        Integer.toUnsignedLong(MemoryUtil.memGetInt(address + 8)));
  }
}
