package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.driver.device.Formats;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.graphics.ImageRegion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferViewCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** The descriptor sets of one recording. Launches that bind the same things share a set. */
final class DescriptorSets {
  /** {@code integers} says that the images which separate samplers can meet all hold integers. */
  private record Contents(SetLayout layout, List<Command.Bound> bindings, boolean integers) {}

  private final VulkanBackend backend;
  private final LogicalDevice device;
  private final Map<Contents, Long> sets = new HashMap<>();
  private final List<Long> bufferViews = new ArrayList<>();

  DescriptorSets(VulkanBackend backend) {
    this.backend = backend;
    this.device = backend.device;
  }

  /** A set for each of the variant's layouts; 0 where nothing is bound. */
  long[] setsFor(PipelineVariant variant, List<Command.Bound> bindings) {
    List<VulkanTexture> sampled = sampledImages(variant, bindings);
    requireFilterable(sampled, bindings);
    boolean integers =
        !sampled.isEmpty() && sampled.stream().allMatch(texture -> texture.format().isInteger());
    long[] handles = new long[variant.sets.size()];
    int start = 0;
    while (start < bindings.size()) {
      int set = bindings.get(start).set();
      int end = start;
      while (end < bindings.size() && bindings.get(end).set() == set) end++;
      handles[set] =
          setFor(new Contents(variant.sets.get(set), bindings.subList(start, end), integers));
      start = end;
    }
    return handles;
  }

  /** Once no work uses them. */
  void close() {
    sets.forEach((contents, set) -> contents.layout.giveBack(set));
    for (long view : bufferViews) VK10.vkDestroyBufferView(device.handle, view, null);
  }

  /**
   * Which sampler meets which image is the module's secret, so this refuses only where every
   * pairing would filter an image whose format cannot be filtered.
   */
  private static void requireFilterable(List<VulkanTexture> sampled, List<Command.Bound> bindings) {
    boolean filters = false;
    for (Command.Bound bound : bindings) {
      for (Descriptor descriptor : bound.descriptors()) {
        if (descriptor instanceof Descriptor.Combined) return;
        if (!(descriptor instanceof Descriptor.Sampler(Sampling sampling))) continue;
        if (!Samplers.interpolates(sampling)) return;
        filters = true;
      }
    }
    if (!filters) return;
    int linear = VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
    if (!sampled.isEmpty() && sampled.stream().noneMatch(texture -> texture.has(linear))) {
      sampled.getFirst().require(linear, "linear filtering");
    }
  }

  private static List<VulkanTexture> sampledImages(
      PipelineVariant variant, List<Command.Bound> bindings) {
    return bindings.stream()
        .filter(b -> variant.sets.get(b.set()).isSampledImage(b.binding()))
        .flatMap(b -> b.descriptors().stream())
        .map(image -> (VulkanTexture) ((Descriptor.Image) image).texture())
        .toList();
  }

  private long setFor(Contents contents) {
    Long known = sets.get(contents);
    if (known != null) return known;
    long set = contents.layout.take();
    sets.put(contents, set);
    for (int i = 0; i < contents.bindings.size(); i++) {
      Command.Bound bound = contents.bindings.get(i);
      for (int element = 0; element < bound.descriptors().size(); element++) {
        try (MemoryStack stack = stackPush()) {
          var write =
              VkWriteDescriptorSet.calloc(1, stack)
                  .sType$Default()
                  .dstSet(set)
                  .dstBinding(bound.binding());
          write
              .dstArrayElement(element)
              .descriptorCount(1)
              .descriptorType(contents.layout.typeAt(i));
          describe(write.get(0), bound.descriptors().get(element), contents.integers, stack);
          VK10.vkUpdateDescriptorSets(device.handle, write, null);
        }
      }
    }
    return set;
  }

  private void describe(
      VkWriteDescriptorSet write, Descriptor descriptor, boolean integers, MemoryStack stack) {
    int type = write.descriptorType();
    switch (descriptor) {
      case Descriptor.Range range -> {
        // One byte is the least range; it holds no whole element, and an empty slice may lie past
        // the end.
        boolean empty = range.bytes() == 0;
        if (type == VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER) {
          VulkanMemory.requireUsage(
              range.memory(), VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, "UNIFORM_BUFFER");
        } else {
          VulkanMemory.requireUsage(
              range.memory(), VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, "STORAGE_BUFFER");
        }
        var info =
            VkDescriptorBufferInfo.calloc(1, stack).buffer(VulkanMemory.bufferOf(range.memory()));
        write.pBufferInfo(info.offset(empty ? 0 : range.offset()).range(empty ? 1 : range.bytes()));
      }
      case Descriptor.Texels texels -> {
        DeviceMemory memory = texels.range().memory();
        if (type == VK10.VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER) {
          VulkanMemory.requireUsage(
              memory, VK10.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT, "UNIFORM_TEXEL_BUFFER");
        } else {
          VulkanMemory.requireUsage(
              memory, VK10.VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT, "STORAGE_TEXEL_BUFFER");
        }
        write.pTexelBufferView(stack.longs(viewOf(texels, stack)));
      }
      case Descriptor.Image image ->
          write.pImageInfo(imageInfo((VulkanTexture) image.texture(), type, stack));
      case Descriptor.Sampler sampler ->
          write.pImageInfo(
              VkDescriptorImageInfo.calloc(1, stack)
                  .sampler(backend.samplers.get(sampler.sampling(), integers)));
      case Descriptor.Combined both -> {
        VulkanTexture texture = (VulkanTexture) both.texture();
        if (Samplers.interpolates(both.sampling())) {
          texture.require(
              VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT, "linear filtering");
        }
        TexelFormat.Encoding encoding = texture.format().encoding();
        boolean integer =
            encoding == TexelFormat.Encoding.UINT || encoding == TexelFormat.Encoding.SINT;
        write.pImageInfo(
            imageInfo(texture, type, stack)
                .sampler(backend.samplers.get(both.sampling(), integer)));
      }
    }
  }

  private static VkDescriptorImageInfo.Buffer imageInfo(
      VulkanTexture texture, int type, MemoryStack stack) {
    if (type == VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE) {
      texture.require(VK10.VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT, "storage use");
    } else texture.require(VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT, "sampling");
    return VkDescriptorImageInfo.calloc(1, stack)
        .imageView(texture.view())
        .imageLayout(ImageRegion.LAYOUT);
  }

  private long viewOf(Descriptor.Texels texels, MemoryStack stack) {
    Descriptor.Range range = texels.range();
    VkPhysicalDeviceLimits limits = device.adapter.limits();
    // A view inherits both uses from its buffer, so its format must allow both.
    int needed =
        VK10.VK_FORMAT_FEATURE_STORAGE_TEXEL_BUFFER_BIT
            | VK10.VK_FORMAT_FEATURE_UNIFORM_TEXEL_BUFFER_BIT;
    int features = Formats.properties(device.adapter, texels.format(), stack).bufferFeatures();
    if ((features & needed) != needed) {
      throw device.lacks(texels.format() + " for both uniform and storage texel buffers");
    }
    if (range.offset() % limits.minTexelBufferOffsetAlignment() != 0) {
      throw new IllegalArgumentException(
          "a texel buffer must start at a multiple of %d bytes, not at %d"
              .formatted(limits.minTexelBufferOffsetAlignment(), range.offset()));
    }
    long most = Integer.toUnsignedLong(limits.maxTexelBufferElements());
    if (range.bytes() / texels.format().bytes() > most) {
      throw new DeviceException(
          Reason.LIMIT, device.adapter.info + " allows " + most + " texels in a texel buffer");
    }
    var create =
        VkBufferViewCreateInfo.calloc(stack).sType$Default().format(Formats.of(texels.format()));
    create
        .buffer(VulkanMemory.bufferOf(range.memory()))
        .offset(range.offset())
        .range(range.bytes());
    long view =
        device.create(
            "vkCreateBufferView",
            (unused, out) -> VK10.vkCreateBufferView(device.handle, create, null, out));
    bufferViews.add(view);
    return view;
  }
}
