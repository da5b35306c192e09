package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.backend.Transfer;
import dev.jspirv.vulkan.internal.driver.device.Formats;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.nio.LongBuffer;
import java.util.Optional;
import java.util.OptionalLong;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageFormatProperties;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** An image that stays in the general layout, which suits every use that compute work has. */
final class VulkanTexture implements Texture {
  private static final int LAYOUT = VK10.VK_IMAGE_LAYOUT_GENERAL;
  private static final int COLOR = VK10.VK_IMAGE_ASPECT_COLOR_BIT;

  private final VulkanBackend backend;
  private final LogicalDevice device;
  private final TexelFormat format;
  private final ImageShape shape;
  private final int features;
  private long image;
  private long memory;
  private long view;

  VulkanTexture(VulkanBackend backend, TexelFormat format, ImageShape shape) {
    this.backend = backend;
    this.device = backend.device;
    this.format = format;
    this.shape = shape;
    try (MemoryStack stack = stackPush()) {
      boolean stores =
          shape.samples() == 1
              || device.adapter.info.supports(DeviceFeature.SHADER_STORAGE_IMAGE_MULTISAMPLE);
      features =
          Formats.properties(device.adapter, format, stack).optimalTilingFeatures()
              & ~(stores ? 0 : VK10.VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT);
      backend.queue.reap();
      Optional<SpareImages.Spare> spare = backend.spareImages.take(format, shape);
      if (spare.isPresent()) {
        image = spare.get().image();
        memory = spare.get().memory();
        view = spare.get().view();
        device.requireWell();
      } else {
        VkImageCreateInfo create = describe(stack);
        requireSupported(create, stack);
        image = backend.reclaiming(() -> allocate(create));
        view = device.create("vkCreateImageView", this::createView);
      }
      initialize(backend.queue.transfers(), stack);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  @Override
  public TexelFormat format() {
    return format;
  }

  @Override
  public ImageShape shape() {
    return shape;
  }

  long view() {
    return view;
  }

  boolean has(int formatFeature) {
    return (features & formatFeature) != 0;
  }

  void require(int formatFeature, String use) {
    if (!has(formatFeature)) throw device.lacks(use + " of " + format + " images");
  }

  @Override
  public void write(long offset, long bytes, Transfer source) {
    VulkanMemory packed = new VulkanMemory(backend, bytes, false);
    try {
      packed.write(0, bytes, source);
      copyFrom(backend.queue.transfers(), packed.buffer(), 0);
    } finally {
      packed.close();
    }
  }

  @Override
  public void read(long offset, long bytes, Transfer target) {
    VulkanMemory packed = new VulkanMemory(backend, bytes, false);
    try {
      copyTo(backend.queue.transfers(), packed.buffer(), 0);
      packed.read(0, bytes, target);
    } finally {
      packed.close();
    }
  }

  void copyFrom(VkCommandBuffer commands, long buffer, long offset) {
    try (MemoryStack stack = stackPush()) {
      VK10.vkCmdCopyBufferToImage(commands, buffer, image, LAYOUT, whole(offset, stack));
    }
  }

  void copyTo(VkCommandBuffer commands, long buffer, long offset) {
    try (MemoryStack stack = stackPush()) {
      VK10.vkCmdCopyImageToBuffer(commands, image, LAYOUT, buffer, whole(offset, stack));
    }
  }

  void copyTo(VkCommandBuffer commands, VulkanTexture target) {
    try (MemoryStack stack = stackPush()) {
      var region =
          VkImageCopy.calloc(1, stack)
              .srcSubresource(this::allLayers)
              .dstSubresource(this::allLayers);
      VK10.vkCmdCopyImage(commands, image, LAYOUT, target.image, LAYOUT, region.extent(this::size));
    }
  }

  @Override
  public OptionalLong handle() {
    return OptionalLong.of(image);
  }

  @Override
  public void close() {
    var parts = new SpareImages.Spare(format, shape, image, memory, view);
    backend.queue.whenUnused(() -> backend.spareImages.give(parts));
  }

  private VkImageCreateInfo describe(MemoryStack stack) {
    int usage = 0;
    if ((features & VK10.VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT) != 0) {
      usage |= VK10.VK_IMAGE_USAGE_STORAGE_BIT;
    }
    if ((features & VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT) != 0) {
      usage |= VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
    }
    if (usage == 0) throw device.lacks(format + " images");
    int type =
        switch (shape.kind()) {
          case LINE -> VK10.VK_IMAGE_TYPE_1D;
          case PLANE, LAYERS -> VK10.VK_IMAGE_TYPE_2D;
          case VOLUME -> VK10.VK_IMAGE_TYPE_3D;
        };
    return VkImageCreateInfo.calloc(stack)
        .sType$Default()
        .imageType(type)
        .format(Formats.of(format))
        .extent(this::size)
        .mipLevels(1)
        .arrayLayers(layers())
        .samples(shape.samples())
        .usage(usage | VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT);
  }

  private void requireSupported(VkImageCreateInfo create, MemoryStack stack) {
    var limits = VkImageFormatProperties.calloc(stack);
    int result =
        VK10.vkGetPhysicalDeviceImageFormatProperties(
            device.adapter.handle,
            create.format(),
            create.imageType(),
            create.tiling(),
            create.usage(),
            0,
            limits);
    if (result == VK10.VK_ERROR_FORMAT_NOT_SUPPORTED) {
      throw device.lacks(shape.kind() + " images of " + format);
    }
    device.check(result, "vkGetPhysicalDeviceImageFormatProperties");
    if ((limits.sampleCounts() & shape.samples()) == 0) {
      throw device.lacks(format + " images with " + shape.samples() + " samples");
    }
    VkExtent3D largest = limits.maxExtent();
    int depth = shape.kind() == ImageShape.Kind.LAYERS ? limits.maxArrayLayers() : largest.depth();
    Extent most = new Extent(largest.width(), largest.height(), depth);
    if (!new Extent(shape.width(), shape.height(), shape.depth()).fitsIn(most)) {
      throw new DeviceException(
          Reason.LIMIT,
          "an image of " + shape + " is too large: " + device.adapter.info + " allows " + most);
    }
  }

  private long allocate(VkImageCreateInfo create) {
    return device.create(
        "allocating an image of " + shape,
        (stack, out) -> {
          var place =
              VmaAllocationCreateInfo.calloc(stack).usage(Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
          PointerBuffer allocation = stack.callocPointer(1);
          int result = Vma.vmaCreateImage(device.allocator, create, place, out, allocation, null);
          memory = allocation.get(0);
          return result;
        });
  }

  private int createView(MemoryStack stack, LongBuffer out) {
    int type =
        switch (shape.kind()) {
          case LINE -> VK10.VK_IMAGE_VIEW_TYPE_1D;
          case PLANE -> VK10.VK_IMAGE_VIEW_TYPE_2D;
          case LAYERS -> VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
          case VOLUME -> VK10.VK_IMAGE_VIEW_TYPE_3D;
        };
    var create = VkImageViewCreateInfo.calloc(stack).sType$Default().image(image).viewType(type);
    create.format(Formats.of(format)).subresourceRange(everything(stack));
    return VK10.vkCreateImageView(device.handle, create, null, out);
  }

  private void initialize(VkCommandBuffer commands, MemoryStack stack) {
    var barrier =
        VkImageMemoryBarrier.calloc(1, stack)
            .sType$Default()
            .dstAccessMask(VK10.VK_ACCESS_TRANSFER_WRITE_BIT)
            .oldLayout(VK10.VK_IMAGE_LAYOUT_UNDEFINED)
            .newLayout(LAYOUT)
            .srcQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED)
            .image(image)
            .subresourceRange(everything(stack));
    int transfer = VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
    VK10.vkCmdPipelineBarrier(commands, transfer, transfer, 0, null, null, barrier);
    VK10.vkCmdClearColorImage(
        commands, image, LAYOUT, VkClearColorValue.calloc(stack), everything(stack));
  }

  private VkImageSubresourceRange everything(MemoryStack stack) {
    return VkImageSubresourceRange.calloc(stack).set(COLOR, 0, 1, 0, layers());
  }

  private VkBufferImageCopy.Buffer whole(long offset, MemoryStack stack) {
    return VkBufferImageCopy.calloc(1, stack)
        .bufferOffset(offset)
        .imageSubresource(this::allLayers)
        .imageExtent(this::size);
  }

  private void allLayers(VkImageSubresourceLayers subresource) {
    subresource.set(COLOR, 0, 0, layers());
  }

  private void size(VkExtent3D extent) {
    extent.set(shape.width(), shape.height(), shape.depth() / layers());
  }

  private int layers() {
    return shape.kind() == ImageShape.Kind.LAYERS ? shape.depth() : 1;
  }
}
