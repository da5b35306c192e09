package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;

/** The texels of an image. As {@link Memory} they are packed tightly and transferred whole. */
public interface Texture extends Memory {
  TexelFormat format();

  ImageShape shape();
}
