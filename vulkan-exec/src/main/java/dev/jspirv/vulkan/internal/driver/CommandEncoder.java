package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Writes commands into one command buffer, binding nothing that is bound already. */
final class CommandEncoder {

  private final VkCommandBuffer commands;
  private final GridLimits limits;
  private long boundPipeline;
  private long[] boundSets = {};

  CommandEncoder(VkCommandBuffer commands, GridLimits limits) {
    this.commands = commands;
    this.limits = limits;
  }

  void launch(Command.Launch launch, PipelineVariant variant, long[] sets) {
    bind(variant, sets);
    int pushBytes = ((VulkanPipeline) launch.pipeline()).pushBytes;
    if (pushBytes > 0) {
      try (MemoryStack stack = stackPush()) {
        ByteBuffer values =
            stack.malloc(Integer.BYTES, pushBytes).put(0, launch.pushConstants(), 0, pushBytes);
        VK10.vkCmdPushConstants(commands, variant.layout, variant.flags.shaderStage(), 0, values);
      }
    }
    switch (launch.grid()) {
      case Command.Indirect(DeviceMemory memory, long offset) ->
          VK10.vkCmdDispatchIndirect(commands, VulkanMemory.bufferOf(memory), offset);
      case Command.Direct(Extent groups) -> {
        if (limits.admit(groups)) {
          VK10.vkCmdDispatch(commands, (int) groups.x(), (int) groups.y(), (int) groups.z());
        } else dispatchInPieces(groups, variant, pushBytes);
      }
    }
  }

  void copy(Descriptor.Range from, Descriptor.Range to) {
    if (from.memory() instanceof VulkanTexture source) {
      if (to.memory() instanceof VulkanTexture target) source.copyTo(commands, target);
      else source.copyTo(commands, VulkanMemory.bufferOf(to.memory()), to.offset());
      return;
    }
    long source = VulkanMemory.bufferOf(from.memory());
    if (to.memory() instanceof VulkanTexture target) {
      target.copyFrom(commands, source, from.offset());
    } else {
      Staging.copy(
          commands,
          source,
          from.offset(),
          VulkanMemory.bufferOf(to.memory()),
          to.offset(),
          to.bytes());
    }
  }

  void fill(Descriptor.Range range, int word) {
    VK10.vkCmdFillBuffer(
        commands, VulkanMemory.bufferOf(range.memory()), range.offset(), range.bytes(), word);
  }

  private void bind(PipelineVariant variant, long[] sets) {
    boolean samePipeline = variant.pipeline == boundPipeline;
    if (!samePipeline) {
      VK10.vkCmdBindPipeline(commands, variant.flags.bindPoint(), variant.pipeline);
    }
    for (int i = 0; i < sets.length; i++) {
      if (sets[i] == 0 || (samePipeline && sets[i] == boundSets[i])) continue;
      try (MemoryStack stack = stackPush()) {
        VK10.vkCmdBindDescriptorSets(
            commands, variant.flags.bindPoint(), variant.layout, i, stack.longs(sets[i]), null);
      }
    }
    boundPipeline = variant.pipeline;
    boundSets = sets;
  }

  private void dispatchInPieces(Extent all, PipelineVariant variant, int pushOffset) {
    Extent piece = limits.piece(all);
    boolean first = true;
    for (long z = 0; z < all.z(); z += piece.z()) {
      for (long y = 0; y < all.y(); y += piece.y()) {
        for (long x = 0; x < all.x(); x += piece.x()) {
          // To Vulkan the pieces are separate dispatches that write the same buffers.
          if (!first) Barriers.within(commands, variant.flags);
          first = false;
          try (MemoryStack stack = stackPush()) {
            IntBuffer place =
                stack.ints((int) x, (int) y, (int) z, (int) all.x(), (int) all.y(), (int) all.z());
            VK10.vkCmdPushConstants(
                commands, variant.layout, variant.flags.shaderStage(), pushOffset, place);
          }
          VK10.vkCmdDispatch(
              commands,
              (int) Math.min(piece.x(), all.x() - x),
              (int) Math.min(piece.y(), all.y() - y),
              (int) Math.min(piece.z(), all.z() - z));
        }
      }
    }
  }
}
