package dev.jspirv.vulkan.internal.driver.graphics;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import dev.jspirv.vulkan.internal.driver.device.Formats;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.util.Optional;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageFormatProperties;

/**
 * An image that a device can make, with every use that the device allows it: nobody says beforehand
 * what an image is for.
 *
 * @param features the format's VkFormatFeatureFlags, less those of the uses that it lacks
 */
public record ImageDescription(TexelFormat format, ImageShape shape, int features) {
  private static final int STORAGE = VK10.VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT;
  private static final int SAMPLED = VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT;
  private static final int COLOR = VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT;
  private static final int DEPTH = VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;

  /** Refuses what the device cannot make for any use. */
  public static ImageDescription of(LogicalDevice device, TexelFormat format, ImageShape shape) {
    Adapter adapter = device.adapter;
    ImageShape.Kind kind = shape.kind();
    if (kind == ImageShape.Kind.CUBES && !adapter.info.supports(DeviceFeature.IMAGE_CUBE_ARRAY)) {
      throw device.lacks("imageCubeArray");
    }
    if (format.isDepth() && !adapter.draws) throw device.lacks("depth images");
    boolean stores =
        format.isStorable()
            && (shape.samples() == 1
                || adapter.info.supports(DeviceFeature.SHADER_STORAGE_IMAGE_MULTISAMPLE));
    boolean flat = kind != ImageShape.Kind.LINE && kind != ImageShape.Kind.VOLUME;
    int offered;
    try (MemoryStack stack = stackPush()) {
      offered =
          Formats.properties(adapter, format, stack).optimalTilingFeatures()
              & ~(stores ? 0 : STORAGE)
              & ~(flat ? 0 : COLOR | DEPTH);
    }
    DeviceException refusal = device.lacks(format + " images");
    // Each use can narrow the samples and the sizes that there are.
    for (int without : new int[] {0, COLOR, STORAGE}) {
      ImageDescription tried = new ImageDescription(format, shape, offered & ~without);
      if (!tried.has(STORAGE | SAMPLED | COLOR | DEPTH)) continue;
      Optional<DeviceException> fault = tried.faultOn(device);
      if (fault.isEmpty()) return tried;
      refusal = fault.get();
    }
    throw refusal;
  }

  /** Whether it has any of these format features. */
  public boolean has(int formatFeatures) {
    return (features & formatFeatures) != 0;
  }

  public VkImageCreateInfo createInfo(MemoryStack stack) {
    int usage =
        VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT
            | VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT
            | (has(STORAGE) ? VK10.VK_IMAGE_USAGE_STORAGE_BIT : 0)
            | (has(SAMPLED) ? VK10.VK_IMAGE_USAGE_SAMPLED_BIT : 0)
            | (has(COLOR) ? VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT : 0)
            | (has(DEPTH) ? VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT : 0);
    int type =
        switch (shape.kind()) {
          case LINE -> VK10.VK_IMAGE_TYPE_1D;
          case PLANE, LAYERS, CUBE, CUBES -> VK10.VK_IMAGE_TYPE_2D;
          case VOLUME -> VK10.VK_IMAGE_TYPE_3D;
        };
    boolean cubic = shape.kind() == ImageShape.Kind.CUBE || shape.kind() == ImageShape.Kind.CUBES;
    return VkImageCreateInfo.calloc(stack)
        .sType$Default()
        .flags(cubic ? VK10.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0)
        .imageType(type)
        .format(Formats.of(format))
        .extent(extent -> ImageRegion.size(shape, extent))
        .mipLevels(shape.levels())
        .arrayLayers(shape.layers())
        .samples(shape.samples())
        .usage(usage);
  }

  private Optional<DeviceException> faultOn(LogicalDevice device) {
    try (MemoryStack stack = stackPush()) {
      VkImageCreateInfo create = createInfo(stack);
      var limits = VkImageFormatProperties.calloc(stack);
      int result =
          VK10.vkGetPhysicalDeviceImageFormatProperties(
              device.adapter.handle,
              create.format(),
              create.imageType(),
              create.tiling(),
              create.usage(),
              create.flags(),
              limits);
      if (result == VK10.VK_ERROR_FORMAT_NOT_SUPPORTED) {
        return Optional.of(device.lacks(shape.kind() + " images of " + format));
      }
      device.check(result, "vkGetPhysicalDeviceImageFormatProperties");
      if ((limits.sampleCounts() & shape.samples()) == 0) {
        return Optional.of(device.lacks(format + " images with " + shape.samples() + " samples"));
      }
      VkExtent3D largest = limits.maxExtent();
      boolean layered = shape.kind() != ImageShape.Kind.VOLUME && shape.layers() > 1;
      Extent most =
          new Extent(
              largest.width(),
              largest.height(),
              layered ? limits.maxArrayLayers() : largest.depth());
      if (!new Extent(shape.width(), shape.height(), shape.depth()).fitsIn(most)) {
        return Optional.of(
            new DeviceException(
                DeviceException.Reason.LIMIT,
                "an image of "
                    + shape
                    + " is too large: "
                    + device.adapter.info
                    + " allows "
                    + most));
      }
      return shape.levels() > limits.maxMipLevels()
          ? Optional.of(device.lacks("mip levels of " + format + " images"))
          : Optional.empty();
    }
  }
}
