package dev.jspirv.vulkan.internal.driver.graphics;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.internal.backend.Targets;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import dev.jspirv.vulkan.internal.driver.device.Formats;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDependency;
import org.lwjgl.vulkan.VkSubpassDescription;

/** The render passes of a device, each made when it is first used. */
public final class RenderPassCache {
  private static final int STAGES =
      VK10.VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT
          | VK10.VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT
          | VK10.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
  private static final int WRITES =
      VK10.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT | VK10.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT;
  private static final int READS =
      VK10.VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK10.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT;

  /**
   * What a pipeline must know of its targets.
   *
   * @param formats those of the colour targets, and then of any depth target
   * @param padded whether an unused colour attachment follows. With a lone one, lavapipe may take
   *     its 8-bit "linear" rasterizer, to which push constants read as zeros
   */
  public record Attachments(List<TexelFormat> formats, int samples, boolean padded) {
    public static Attachments of(Targets targets, Adapter adapter) {
      return new Attachments(
          targets.all().stream().map(Texture::format).toList(),
          targets.shape().samples(),
          adapter.isLavapipe() && targets.colors().size() == 1);
    }

    boolean hasDepth() {
      return formats.getLast().isDepth();
    }

    int colors() {
      return formats.size() - (hasDepth() ? 1 : 0);
    }
  }

  private record Key(Attachments attachments, Set<Integer> cleared) {}

  private final LogicalDevice device;
  private final Map<Key, Long> made = new HashMap<>();

  public RenderPassCache(LogicalDevice device) {
    this.device = device;
  }

  /** Passes that differ only in which attachments they clear can share pipelines. */
  public long get(Attachments attachments, Set<Integer> cleared) {
    return made.computeIfAbsent(
        new Key(attachments, Set.copyOf(cleared)),
        key ->
            device.create(
                "vkCreateRenderPass",
                (stack, out) ->
                    VK10.vkCreateRenderPass(device.handle, describe(key, stack), null, out)));
  }

  public void close() {
    for (long pass : made.values()) VK10.vkDestroyRenderPass(device.handle, pass, null);
  }

  /** Within the pass, targets have the layouts in which a driver may keep them compressed. */
  private static VkRenderPassCreateInfo describe(Key key, MemoryStack stack) {
    List<TexelFormat> formats = key.attachments.formats;
    var descriptions = VkAttachmentDescription.calloc(formats.size(), stack);
    var references = VkAttachmentReference.calloc(formats.size(), stack);
    for (int i = 0; i < formats.size(); i++) {
      boolean cleared = key.cleared.contains(i);
      descriptions
          .get(i)
          .format(Formats.of(formats.get(i)))
          .samples(key.attachments.samples)
          .loadOp(cleared ? VK10.VK_ATTACHMENT_LOAD_OP_CLEAR : VK10.VK_ATTACHMENT_LOAD_OP_LOAD)
          .storeOp(VK10.VK_ATTACHMENT_STORE_OP_STORE)
          .stencilLoadOp(VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE)
          .stencilStoreOp(VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE)
          .initialLayout(cleared ? VK10.VK_IMAGE_LAYOUT_UNDEFINED : ImageRegion.LAYOUT)
          .finalLayout(ImageRegion.LAYOUT);
      references
          .get(i)
          .set(
              i,
              formats.get(i).isDepth()
                  ? VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL
                  : VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    }
    int colors = key.attachments.colors();
    var slots = VkAttachmentReference.calloc(colors + (key.attachments.padded ? 1 : 0), stack);
    for (int i = 0; i < slots.capacity(); i++) {
      if (i < colors) slots.put(i, references.get(i));
      else slots.get(i).attachment(VK10.VK_ATTACHMENT_UNUSED);
    }
    var subpass =
        VkSubpassDescription.calloc(1, stack)
            .colorAttachmentCount(slots.capacity())
            .pColorAttachments(slots);
    if (key.attachments.hasDepth()) subpass.pDepthStencilAttachment(references.get(colors));
    // These only tie the changes of layout to the barriers that a plan puts around the pass.
    var dependencies = VkSubpassDependency.calloc(2, stack);
    dependencies.get(0).set(VK10.VK_SUBPASS_EXTERNAL, 0, STAGES, STAGES, 0, READS | WRITES, 0);
    dependencies.get(1).set(0, VK10.VK_SUBPASS_EXTERNAL, STAGES, STAGES, WRITES, 0, 0);
    return VkRenderPassCreateInfo.calloc(stack)
        .sType$Default()
        .pAttachments(descriptions)
        .pSubpasses(subpass)
        .pDependencies(dependencies);
  }
}
