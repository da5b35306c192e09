package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Geometry;
import dev.jspirv.vulkan.internal.driver.graphics.RenderPassSpan;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * What a recording does with an engine's buffers and images. Each must have been made for that use,
 * and an image is moved into the runtime's layout for as long as the commands run.
 */
final class BorrowedUses {
  private final Set<VulkanTexture> images = new LinkedHashSet<>();
  private final boolean copiesCounts;

  /**
   * Descriptors and targets are checked where they are made. {@code copiesCounts} is for guarded
   * indirect commands.
   */
  BorrowedUses(List<Command> commands, boolean copiesCounts) {
    this.copiesCounts = copiesCounts;
    BitSet clearedOnLoad = new BitSet();
    for (RenderPassSpan span : RenderPassSpan.allOf(commands)) {
      clearedOnLoad.set(span.first(), span.firstDraw());
    }
    for (int i = 0; i < commands.size(); i++) {
      if (!clearedOnLoad.get(i)) visit(commands.get(i));
    }
  }

  void enter(VkCommandBuffer commands) {
    for (VulkanTexture image : images) image.borrowLayout(commands);
  }

  void leave(VkCommandBuffer commands) {
    for (VulkanTexture image : images) image.restoreLayout(commands);
  }

  private void visit(Command command) {
    switch (command) {
      case Command.Launch launch -> {
        visit(launch.bindings());
        if (launch.grid() instanceof Command.Indirect counts) readsCounts(counts.memory());
      }
      case Command.Draw draw -> visit(draw);
      case Command.Copy copy -> copies(copy.from().memory(), copy.to().memory());
      case Command.Resolve resolve -> copies(resolve.from(), resolve.to());
      case Command.Downsample levels -> copies(levels.texture(), levels.texture());
      case Command.Fill fill -> writes(fill.range().memory());
      case Command.Clear clear -> writes(clear.texture());
      case Command.Barrier barrier -> {}
    }
  }

  private void visit(Command.Draw draw) {
    visit(draw.bindings());
    draw.targets().all().forEach(this::note);
    Geometry geometry = draw.geometry();
    for (Geometry.Attribute attribute : geometry.attributes()) {
      require(attribute.buffer().memory(), VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, "VERTEX_BUFFER");
    }
    geometry
        .indices()
        .ifPresent(
            indices ->
                require(
                    indices.buffer().memory(),
                    VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT,
                    "INDEX_BUFFER"));
    if (geometry.counts() instanceof Geometry.Indirect counts) readsCounts(counts.words().memory());
  }

  private void visit(List<Command.Bound> bindings) {
    for (Command.Bound bound : bindings) {
      for (Descriptor descriptor : bound.descriptors()) {
        descriptor.footprint().ifPresent(range -> note(range.memory()));
      }
    }
  }

  private void readsCounts(DeviceMemory counts) {
    require(counts, VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT, "INDIRECT_BUFFER");
    if (copiesCounts) reads(counts);
  }

  private void copies(DeviceMemory from, DeviceMemory to) {
    reads(from);
    writes(to);
  }

  /** Buffers and images have the same two bits for transfers. */
  private void reads(DeviceMemory memory) {
    require(memory, VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT, "TRANSFER_SRC");
  }

  private void writes(DeviceMemory memory) {
    require(memory, VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT, "TRANSFER_DST");
  }

  private void require(DeviceMemory memory, int usage, String name) {
    if (memory instanceof VulkanTexture image) {
      image.requireUsage(usage, name);
    } else {
      VulkanMemory.requireUsage(memory, usage, name);
    }
    note(memory);
  }

  private void note(DeviceMemory memory) {
    if (memory instanceof VulkanTexture image && image.isBorrowed()) {
      images.add(VulkanTexture.of(image.place().whole()));
    }
  }
}
