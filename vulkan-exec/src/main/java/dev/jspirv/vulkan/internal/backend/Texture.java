package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;

/**
 * The texels of an image, or of some of its levels and layers. As {@link DeviceMemory} they are the
 * first level's, packed tightly, layer after layer, and transferred whole.
 */
public interface Texture extends DeviceMemory {
  /** Where a texture lies in an image: from this level and this layer of {@code whole}. */
  record Place(Texture whole, int level, int layer) {}

  TexelFormat format();

  ImageShape shape();

  /**
   * A view of this whole image, which ends with it and is not closed. It has all the layers of its
   * levels, or else it is a plane of one level. Equal requests give one object.
   */
  Texture part(ImageShape shape, int level, int layer);

  default Place place() {
    return new Place(this, 0, 0);
  }

  /**
   * Its layers and levels as a range of the whole image, in which each layer of each level is one
   * byte.
   */
  default Descriptor.Range footprint() {
    Place place = place();
    long first = (long) place.level * place.whole.shape().layers() + place.layer;
    return new Descriptor.Range(place.whole, first, (long) shape().levels() * shape().layers());
  }
}
