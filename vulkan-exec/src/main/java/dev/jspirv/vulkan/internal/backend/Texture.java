package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;

/**
 * The texels of an image. As {@link DeviceMemory} they are packed tightly and transferred whole.
 */
public interface Texture extends DeviceMemory {
  TexelFormat format();

  ImageShape shape();
}
