package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.TexelFormat;

/** The texels of an image. As {@link Memory} they are packed tightly and transferred whole. */
public interface Texture extends Memory {
  TexelFormat format();

  ImageShape shape();
}
