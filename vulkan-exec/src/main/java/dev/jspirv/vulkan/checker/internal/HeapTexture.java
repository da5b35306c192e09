package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.internal.backend.Texture;
import org.jspecify.annotations.Nullable;

/** An image of the checker. */
final class HeapTexture extends HeapMemory implements Texture {
  private final TexelFormat format;
  private final ImageShape shape;

  HeapTexture(TexelFormat format, ImageShape shape) {
    super(shape.texels() * shape.samples() * format.bytes(), true);
    this.format = format;
    this.shape = shape;
  }

  BoundResource resource(@Nullable Sampling sampler) {
    var texels =
        new BoundResource.Texels(
            format, shape.width(), shape.height(), shape.depth(), shape.samples());
    return new BoundResource(storage, 0, storage.size(), texels, sampler);
  }

  @Override
  public TexelFormat format() {
    return format;
  }

  @Override
  public Texture part(ImageShape partShape, int level, int layer) {
    throw new DeviceException(
        DeviceException.Reason.UNSUPPORTED, "the checker has no mip levels or views of layers");
  }

  @Override
  public ImageShape shape() {
    return shape;
  }
}
