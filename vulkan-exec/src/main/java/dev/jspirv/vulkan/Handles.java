package dev.jspirv.vulkan;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.internal.access.DeviceAccess;
import dev.jspirv.vulkan.internal.admit.DeviceResource;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens the public handles that are given as arguments, for the layers that cannot see inside. */
final class Handles {
  static final DeviceAccess.Insides INSIDES =
      new DeviceAccess.Insides() {
        @Override
        public DeviceState stateOf(Device device) {
          return device.state;
        }

        @Override
        public MemoryView viewOf(DeviceBuffer<?> buffer) {
          return buffer.view;
        }

        @Override
        public DeviceBuffer<?> untyped(Device device, MemoryView view) {
          return new DeviceBytes(device, view, BufferElements.UNTYPED);
        }

        @Override
        public Optional<Device> namedOrGpu() {
          return DeviceChoice.namedOrGpu();
        }
      };

  private Handles() {}

  static Optional<DeviceResource> unwrap(@Nullable Object value) {
    if (value instanceof DeviceBuffer<?> buffer) return Optional.of(buffer(buffer));
    if (value instanceof DeviceImage image) return Optional.of(image(image));
    if (value instanceof Sampling sampling) {
      return Optional.of(new DeviceResource.Sampler(sampling));
    }
    if (value instanceof TexelBuffer(DeviceBuffer<?> buffer, TexelFormat format)) {
      return Optional.of(new DeviceResource.Texels(buffer(buffer), format));
    }
    if (value instanceof CombinedImageSampler(DeviceImage image, Sampling sampling)) {
      return Optional.of(new DeviceResource.Combined(image(image), sampling));
    }
    return Optional.empty();
  }

  static DeviceResource.Buffer buffer(DeviceBuffer<?> buffer) {
    return new DeviceResource.Buffer(buffer.view, buffer.elements);
  }

  static DeviceResource.Image image(DeviceImage image) {
    return new DeviceResource.Image(image.view, image.texture);
  }
}
