package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The inside of a public handle, such as a {@code DeviceBuffer}, that is given as an argument. */
public sealed interface DeviceResource {
  /** The API supplies this, since only it can see inside its handles. */
  interface Unwrapper {
    Optional<DeviceResource> unwrap(@Nullable Object value);
  }

  record Buffer(MemoryView view, BufferElements<?> elements) implements DeviceResource {
    @Override
    public String toString() {
      return elements.name() + "[" + view.bytes() / elements.stride() + "]";
    }
  }

  record Texels(Buffer buffer, TexelFormat format) implements DeviceResource {}

  record Image(MemoryView view, Texture texture) implements DeviceResource {
    @Override
    public String toString() {
      return texture.format() + " " + texture.shape();
    }
  }

  record Sampler(Sampling sampling) implements DeviceResource {}

  record Combined(Image image, Sampling sampling) implements DeviceResource {}
}
