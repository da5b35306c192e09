package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.DrawState;
import dev.jspirv.vulkan.internal.backend.Geometry;
import dev.jspirv.vulkan.internal.driver.graphics.ImageRegion;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.EXTIndexTypeUint8;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/**
 * Writes commands into one command buffer, binding nothing that is bound already. A new push
 * constant has a frame written again, so this passes LWJGL bare addresses, which allocate no Java
 * buffers.
 */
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
    push(variant, launch.pushConstants(), pushBytes);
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

  /** Within a render pass. {@code counts} stands for the draw's own. */
  void draw(Command.Draw draw, Geometry.Counts counts, PipelineVariant variant, long[] sets) {
    Geometry geometry = draw.geometry();
    if (geometry.isEmpty()) return;
    bind(variant, sets);
    push(variant, draw.pushConstants(), ((DrawPipeline) draw.pipeline()).pushBytes);
    frame(draw.state().region(), draw.targets().shape());
    feed(geometry);
    boolean indexed = geometry.indices().isPresent();
    switch (counts) {
      case Geometry.Direct(
              long first,
              long count,
              long firstInstance,
              long instances,
              int baseVertex) -> {
        if (indexed) {
          VK10.vkCmdDrawIndexed(
              commands, (int) count, (int) instances, (int) first, baseVertex, (int) firstInstance);
        } else {
          VK10.vkCmdDraw(commands, (int) count, (int) instances, (int) first, (int) firstInstance);
        }
      }
      case Geometry.Indirect(Descriptor.Range words) -> {
        long buffer = VulkanMemory.bufferOf(words.memory());
        if (indexed) VK10.vkCmdDrawIndexedIndirect(commands, buffer, words.offset(), 1, 0);
        else VK10.vkCmdDrawIndirect(commands, buffer, words.offset(), 1, 0);
      }
    }
  }

  void downsample(ImageRegion image) {
    for (int level = 1; level < image.shape().levels(); level++) {
      if (level > 1) Barriers.all(commands);
      image.downsample(commands, level);
    }
  }

  void copy(Descriptor.Range from, Descriptor.Range to) {
    if (from.memory() instanceof VulkanTexture source) {
      if (to.memory() instanceof VulkanTexture target) {
        source.region.copyTo(commands, target.region);
      } else source.region.copyTo(commands, VulkanMemory.bufferOf(to.memory()), to.offset());
      return;
    }
    long source = VulkanMemory.bufferOf(from.memory());
    if (to.memory() instanceof VulkanTexture target) {
      target.region.copyFrom(commands, source, from.offset());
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

  private void push(PipelineVariant variant, ByteBuffer block, int bytes) {
    if (bytes == 0) return;
    try (MemoryStack stack = stackPush()) {
      long values = stack.nmalloc(Integer.BYTES, bytes);
      for (int at = 0; at < bytes; at += Integer.BYTES) {
        MemoryUtil.memPutInt(values + at, block.getInt(at));
      }
      VK10.nvkCmdPushConstants(
          commands, variant.layout, variant.flags.shaderStage(), 0, bytes, values);
    }
  }

  private void frame(DrawState.Region region, ImageShape target) {
    DrawState.Viewport viewport = region.viewportIn(target);
    DrawState.Scissor scissor = region.scissorIn(target);
    try (MemoryStack stack = stackPush()) {
      VK10.vkCmdSetViewport(
          commands,
          0,
          VkViewport.malloc(1, stack)
              .x(viewport.x())
              .y(viewport.y())
              .width(viewport.width())
              .height(viewport.height())
              .minDepth(region.near())
              .maxDepth(region.far()));
      VkRect2D.Buffer rectangle = VkRect2D.malloc(1, stack);
      rectangle.offset().set(scissor.x(), scissor.y());
      rectangle.extent().set(scissor.width(), scissor.height());
      VK10.vkCmdSetScissor(commands, 0, rectangle);
    }
  }

  private void feed(Geometry geometry) {
    if (geometry.indices().isPresent()) {
      Geometry.Indices indices = geometry.indices().get();
      int type =
          switch (indices.width()) {
            case Byte.BYTES -> EXTIndexTypeUint8.VK_INDEX_TYPE_UINT8_EXT;
            case Short.BYTES -> VK10.VK_INDEX_TYPE_UINT16;
            default -> VK10.VK_INDEX_TYPE_UINT32;
          };
      VK10.vkCmdBindIndexBuffer(
          commands,
          VulkanMemory.bufferOf(indices.buffer().memory()),
          indices.buffer().offset(),
          type);
    }
    List<Geometry.Attribute> attributes = geometry.attributes();
    if (attributes.isEmpty()) return;
    try (MemoryStack stack = stackPush()) {
      for (int i = 0; i < attributes.size(); i++) {
        Geometry.Attribute attribute = attributes.get(i);
        VK10.nvkCmdBindVertexBuffers(
            commands,
            i,
            1,
            stack.nlong(VulkanMemory.bufferOf(attribute.buffer().memory())),
            stack.nlong(attribute.buffer().offset() + attribute.offset()));
      }
    }
  }

  private void bind(PipelineVariant variant, long[] sets) {
    boolean samePipeline = variant.pipeline == boundPipeline;
    if (!samePipeline) {
      VK10.vkCmdBindPipeline(commands, variant.flags.bindPoint(), variant.pipeline);
    }
    for (int i = 0; i < sets.length; i++) {
      if (sets[i] == 0 || (samePipeline && sets[i] == boundSets[i])) continue;
      try (MemoryStack stack = stackPush()) {
        VK10.nvkCmdBindDescriptorSets(
            commands, variant.flags.bindPoint(), variant.layout, i, 1, stack.nlong(sets[i]), 0, 0);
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
