package dev.jspirv.window;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sequence;
import org.jspecify.annotations.Nullable;

/**
 * A plain copy of the picture to show. The picture itself may be multisampled, a part of another
 * image, or in a layout of an engine's own, and the runtime knows how to deal with each.
 */
final class Backdrop {
  private record Copy(DeviceImage from, Sequence sequence) {}

  private final Device device;
  private @Nullable DeviceImage plain;
  private @Nullable Copy copy;

  Backdrop(Device device) {
    this.device = device;
  }

  /** Starts the copy, and gives the image that it fills. */
  DeviceImage of(DeviceImage picture) {
    if (!picture.device().equals(device)) {
      throw new IllegalArgumentException(
          "the image " + picture + " belongs to another Device than the window's");
    }
    TexelFormat format = picture.format();
    if (picture.shape().kind() != ImageShape.Kind.PLANE || format.isDepth() || format.isInteger()) {
      throw new IllegalArgumentException(
          "a window shows a two-dimensional image of normalised or floating-point colours, and not "
              + picture);
    }
    ImageShape shape = ImageShape.plane(picture.width(), picture.height());
    if (plain == null || plain.format() != format || !plain.shape().equals(shape)) {
      close();
      plain = device.image(format, shape);
    }
    if (copy == null || !copy.from.equals(picture)) {
      forgetCopy();
      copy = new Copy(picture, record(picture, plain));
    }
    copy.sequence.submit();
    return plain;
  }

  private Sequence record(DeviceImage from, DeviceImage to) {
    Sequence sequence = device.sequence();
    try {
      return from.shape().samples() > 1
          ? sequence.resolve(from, to)
          : sequence.copy(from.level(0), to);
    } catch (RuntimeException e) {
      sequence.close();
      throw e;
    }
  }

  private void forgetCopy() {
    if (copy != null) copy.sequence.close();
    copy = null;
  }

  void close() {
    forgetCopy();
    if (plain != null) plain.close();
    plain = null;
  }
}
