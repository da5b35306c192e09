package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.backend.Transfer;
import dev.jspirv.vulkan.internal.driver.device.Borrowed;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.graphics.ImageDescription;
import dev.jspirv.vulkan.internal.driver.graphics.ImageRegion;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** An image, or a view of a part of one. */
final class VulkanTexture implements Texture {
  /** An image can have a view only for these uses. */
  private static final int VIEWED =
      VK10.VK_IMAGE_USAGE_SAMPLED_BIT
          | VK10.VK_IMAGE_USAGE_STORAGE_BIT
          | VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
          | VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;

  final ImageRegion region;
  private final VulkanBackend backend;
  private final LogicalDevice device;
  private final ImageDescription description;
  private final VulkanTexture whole;
  private final long memory;
  private final long view;
  private final Map<ImageRegion, VulkanTexture> parts = new HashMap<>();
  private Optional<Borrowed> borrowed = Optional.empty();

  private VulkanTexture(
      VulkanBackend backend, ImageDescription description, SpareImages.Spare handles) {
    this.backend = backend;
    this.description = description;
    device = backend.device;
    whole = this;
    region = new ImageRegion(handles.image(), handles.format(), handles.shape(), 0, 0);
    memory = handles.memory();
    view = handles.view();
  }

  private VulkanTexture(VulkanTexture whole, ImageRegion region) {
    this.whole = whole;
    this.region = region;
    backend = whole.backend;
    device = whole.device;
    description = whole.description;
    memory = 0;
    view = whole.view == 0 ? 0 : region.createView(device);
  }

  static VulkanTexture create(VulkanBackend backend, TexelFormat format, ImageShape shape) {
    ImageDescription description = ImageDescription.of(backend.device, format, shape);
    backend.queue.reap();
    SpareImages.Spare handles =
        backend
            .spareImages
            .take(format, shape)
            .orElseGet(() -> backend.reclaiming(() -> allocate(backend.device, description)));
    VulkanTexture texture = new VulkanTexture(backend, description, handles);
    try {
      backend.device.requireWell();
      texture.region.initialize(backend.queue.transfers());
    } catch (RuntimeException e) {
      texture.close();
      throw e;
    }
    return texture;
  }

  static VulkanTexture borrow(
      VulkanBackend backend, Borrowed image, TexelFormat format, ImageShape shape) {
    if (image.layout() == VK10.VK_IMAGE_LAYOUT_UNDEFINED
        || image.layout() == VK10.VK_IMAGE_LAYOUT_PREINITIALIZED) {
      throw new IllegalArgumentException(
          image + " cannot be put back into an initial layout: give it another before you wrap it");
    }
    ImageDescription description = ImageDescription.of(backend.device, format, shape);
    backend.device.loans.borrow(image);
    try {
      long view =
          (image.usage() & VIEWED) == 0
              ? 0
              : new ImageRegion(image.handle(), format, shape, 0, 0).createView(backend.device);
      VulkanTexture texture =
          new VulkanTexture(
              backend, description, new SpareImages.Spare(format, shape, image.handle(), 0, view));
      texture.borrowed = Optional.of(image);
      return texture;
    } catch (RuntimeException e) {
      backend.device.loans.giveBack(image);
      throw e;
    }
  }

  static VulkanTexture of(Texture texture) {
    return (VulkanTexture) texture;
  }

  @Override
  public TexelFormat format() {
    return region.format();
  }

  @Override
  public ImageShape shape() {
    return region.shape();
  }

  @Override
  public Texture part(ImageShape shape, int level, int layer) {
    ImageRegion wanted = new ImageRegion(region.image(), format(), shape, level, layer);
    return wanted.equals(region)
        ? this
        : parts.computeIfAbsent(wanted, key -> new VulkanTexture(this, key));
  }

  @Override
  public Place place() {
    return new Place(whole, region.level(), region.layer());
  }

  long view() {
    return view;
  }

  boolean has(int formatFeature) {
    return description.has(formatFeature);
  }

  void require(int formatFeature, String use) {
    if (!has(formatFeature)) throw device.lacks(use + " of " + format() + " images");
    switch (formatFeature) {
      case VK10.VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT ->
          requireUsage(VK10.VK_IMAGE_USAGE_STORAGE_BIT, "STORAGE");
      case VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT ->
          requireUsage(VK10.VK_IMAGE_USAGE_SAMPLED_BIT, "SAMPLED");
      case VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT ->
          requireUsage(VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT, "COLOR_ATTACHMENT");
      case VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT ->
          requireUsage(
              VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, "DEPTH_STENCIL_ATTACHMENT");
      default -> {}
    }
  }

  boolean isBorrowed() {
    return whole.borrowed.isPresent();
  }

  /** The runtime's own images suit every use that their format does. */
  void requireUsage(int usage, String name) {
    whole.borrowed.ifPresent(image -> image.require(usage, name));
  }

  /** Moves an engine's image into the runtime's layout. */
  void borrowLayout(VkCommandBuffer commands) {
    whole.borrowed.ifPresent(
        image -> whole.region.changeLayout(commands, image.layout(), ImageRegion.LAYOUT));
  }

  void restoreLayout(VkCommandBuffer commands) {
    whole.borrowed.ifPresent(
        image -> whole.region.changeLayout(commands, ImageRegion.LAYOUT, image.layout()));
  }

  private void transfer(Consumer<VkCommandBuffer> copy) {
    VkCommandBuffer commands = backend.queue.transfers();
    borrowLayout(commands);
    copy.accept(commands);
    restoreLayout(commands);
  }

  @Override
  public void write(long offset, long bytes, Transfer source) {
    requireUsage(VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT, "TRANSFER_DST");
    VulkanMemory packed = new VulkanMemory(backend, bytes, false);
    try {
      packed.write(0, bytes, source);
      transfer(commands -> region.copyFrom(commands, packed.buffer(), 0));
    } finally {
      packed.close();
    }
  }

  @Override
  public void read(long offset, long bytes, Transfer target) {
    requireUsage(VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT, "TRANSFER_SRC");
    VulkanMemory packed = new VulkanMemory(backend, bytes, false);
    try {
      transfer(commands -> region.copyTo(commands, packed.buffer(), 0));
      packed.read(0, bytes, target);
    } finally {
      packed.close();
    }
  }

  @Override
  public OptionalLong handle() {
    return OptionalLong.of(region.image());
  }

  @Override
  public void close() {
    borrowed.ifPresent(device.loans::giveBack);
    backend.queue.whenUnused(
        () -> {
          for (VulkanTexture part : parts.values()) {
            VK10.vkDestroyImageView(device.handle, part.view, null);
          }
          if (isBorrowed()) {
            VK10.vkDestroyImageView(device.handle, view, null);
            return;
          }
          backend.spareImages.give(
              new SpareImages.Spare(format(), shape(), region.image(), memory, view));
        });
  }

  private static SpareImages.Spare allocate(LogicalDevice device, ImageDescription description) {
    TexelFormat format = description.format();
    ImageShape shape = description.shape();
    try (MemoryStack stack = stackPush()) {
      var place =
          VmaAllocationCreateInfo.calloc(stack).usage(Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
      PointerBuffer memory = stack.callocPointer(1);
      long image =
          device.create(
              "allocating an image of " + shape,
              (unused, out) ->
                  Vma.vmaCreateImage(
                      device.allocator, description.createInfo(stack), place, out, memory, null));
      try {
        long view = new ImageRegion(image, format, shape, 0, 0).createView(device);
        return new SpareImages.Spare(format, shape, image, memory.get(0), view);
      } catch (RuntimeException e) {
        Vma.vmaDestroyImage(device.allocator, image, memory.get(0));
        throw e;
      }
    }
  }
}
