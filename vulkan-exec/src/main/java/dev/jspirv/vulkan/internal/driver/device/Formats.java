package dev.jspirv.vulkan.internal.driver.device;

import dev.jspirv.spirv.TexelFormat;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkFormatProperties2;
import org.lwjgl.vulkan.VkFormatProperties3;

/** Texel formats as Vulkan numbers them. */
public final class Formats {
  private Formats() {}

  public static int of(TexelFormat format) {
    return switch (format) {
      case R8I -> VK10.VK_FORMAT_R8_SINT;
      case RG8I -> VK10.VK_FORMAT_R8G8_SINT;
      case RGBA8I -> VK10.VK_FORMAT_R8G8B8A8_SINT;
      case R8_SNORM -> VK10.VK_FORMAT_R8_SNORM;
      case RG8_SNORM -> VK10.VK_FORMAT_R8G8_SNORM;
      case RGBA8_SNORM -> VK10.VK_FORMAT_R8G8B8A8_SNORM;
      case R8UI -> VK10.VK_FORMAT_R8_UINT;
      case RG8UI -> VK10.VK_FORMAT_R8G8_UINT;
      case RGBA8UI -> VK10.VK_FORMAT_R8G8B8A8_UINT;
      case R8 -> VK10.VK_FORMAT_R8_UNORM;
      case RG8 -> VK10.VK_FORMAT_R8G8_UNORM;
      case RGBA8 -> VK10.VK_FORMAT_R8G8B8A8_UNORM;
      case R16F -> VK10.VK_FORMAT_R16_SFLOAT;
      case RG16F -> VK10.VK_FORMAT_R16G16_SFLOAT;
      case RGBA16F -> VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
      case R16I -> VK10.VK_FORMAT_R16_SINT;
      case RG16I -> VK10.VK_FORMAT_R16G16_SINT;
      case RGBA16I -> VK10.VK_FORMAT_R16G16B16A16_SINT;
      case R16_SNORM -> VK10.VK_FORMAT_R16_SNORM;
      case RG16_SNORM -> VK10.VK_FORMAT_R16G16_SNORM;
      case RGBA16_SNORM -> VK10.VK_FORMAT_R16G16B16A16_SNORM;
      case R16UI -> VK10.VK_FORMAT_R16_UINT;
      case RG16UI -> VK10.VK_FORMAT_R16G16_UINT;
      case RGBA16UI -> VK10.VK_FORMAT_R16G16B16A16_UINT;
      case R16 -> VK10.VK_FORMAT_R16_UNORM;
      case RG16 -> VK10.VK_FORMAT_R16G16_UNORM;
      case RGBA16 -> VK10.VK_FORMAT_R16G16B16A16_UNORM;
      case R32F -> VK10.VK_FORMAT_R32_SFLOAT;
      case RG32F -> VK10.VK_FORMAT_R32G32_SFLOAT;
      case RGBA32F -> VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
      case R32I -> VK10.VK_FORMAT_R32_SINT;
      case RG32I -> VK10.VK_FORMAT_R32G32_SINT;
      case RGBA32I -> VK10.VK_FORMAT_R32G32B32A32_SINT;
      case R32UI -> VK10.VK_FORMAT_R32_UINT;
      case RG32UI -> VK10.VK_FORMAT_R32G32_UINT;
      case RGBA32UI -> VK10.VK_FORMAT_R32G32B32A32_UINT;
      case RGBA8_SRGB -> VK10.VK_FORMAT_R8G8B8A8_SRGB;
      case BGRA8 -> VK10.VK_FORMAT_B8G8R8A8_UNORM;
      case BGRA8_SRGB -> VK10.VK_FORMAT_B8G8R8A8_SRGB;
      case D16 -> VK10.VK_FORMAT_D16_UNORM;
      case D24 -> VK10.VK_FORMAT_X8_D24_UNORM_PACK32;
      case D32F -> VK10.VK_FORMAT_D32_SFLOAT;
    };
  }

  /** The format that has the first channels of another. */
  public static int ofAttribute(TexelFormat format, int channels) {
    if (channels == format.channels()) return of(format);
    if (channels == 3) return ofThreeChannels(format);
    return of(
        Stream.of(TexelFormat.values())
            .filter(
                other ->
                    other.channels() == channels
                        && other.channelBits() == format.channelBits()
                        && other.encoding() == format.encoding())
            .findFirst()
            .orElseThrow());
  }

  private static int ofThreeChannels(TexelFormat format) {
    return switch (format) {
      case RGBA8 -> VK10.VK_FORMAT_R8G8B8_UNORM;
      case RGBA16 -> VK10.VK_FORMAT_R16G16B16_UNORM;
      case RGBA8_SNORM -> VK10.VK_FORMAT_R8G8B8_SNORM;
      case RGBA16_SNORM -> VK10.VK_FORMAT_R16G16B16_SNORM;
      case RGBA8UI -> VK10.VK_FORMAT_R8G8B8_UINT;
      case RGBA16UI -> VK10.VK_FORMAT_R16G16B16_UINT;
      case RGBA32UI -> VK10.VK_FORMAT_R32G32B32_UINT;
      case RGBA8I -> VK10.VK_FORMAT_R8G8B8_SINT;
      case RGBA16I -> VK10.VK_FORMAT_R16G16B16_SINT;
      case RGBA32I -> VK10.VK_FORMAT_R32G32B32_SINT;
      case RGBA16F -> VK10.VK_FORMAT_R16G16B16_SFLOAT;
      case RGBA32F -> VK10.VK_FORMAT_R32G32B32_SFLOAT;

      default -> throw new IllegalArgumentException(format + " has no form with three channels");
    };
  }

  public static VkFormatProperties properties(
      Adapter adapter, TexelFormat format, MemoryStack stack) {
    VkFormatProperties properties = VkFormatProperties.calloc(stack);
    VK10.vkGetPhysicalDeviceFormatProperties(adapter.handle, of(format), properties);
    return properties;
  }

  /** For a bit of VkFormatFeatureFlags2, of which a device before Vulkan 1.3 may say nothing. */
  public static boolean isKnownToLack(
      Adapter adapter, TexelFormat format, boolean buffer, long feature) {
    if (adapter.minorVersion < 3) return false;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var flags = VkFormatProperties3.calloc(stack).sType$Default();
      var all = VkFormatProperties2.calloc(stack).sType$Default().pNext(flags);
      VK11.vkGetPhysicalDeviceFormatProperties2(adapter.handle, of(format), all);
      return ((buffer ? flags.bufferFeatures() : flags.optimalTilingFeatures()) & feature) == 0;
    }
  }
}
