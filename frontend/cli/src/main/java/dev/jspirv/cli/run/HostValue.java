package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Data;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An argument on the host. A run changes its memory in place. */
sealed interface HostValue {

  sealed interface Memory extends HostValue {
    Data data();

    /** The dimensions that it came with, outermost first as in NumPy; none if it had none. */
    List<Long> dimensions();

    Optional<TexelFormat> texels();
  }

  /** A buffer, a texel buffer or a constant. */
  record Plain(Data data, List<Long> dimensions, Optional<TexelFormat> texels) implements Memory {}

  record Image(Data data, TexelFormat format, ImageShape shape, Sampling sampling)
      implements Memory {
    @Override
    public List<Long> dimensions() {
      List<Long> dimensions = new ArrayList<>(List.of((long) shape.width()));
      if (shape.kind() != ImageShape.Kind.LINE) dimensions.addFirst((long) shape.height());
      if (shape.kind() == ImageShape.Kind.LAYERS || shape.kind() == ImageShape.Kind.VOLUME) {
        dimensions.addFirst((long) shape.depth());
      }
      if (format.channels() > 1) dimensions.add((long) format.channels());
      return dimensions;
    }

    @Override
    public Optional<TexelFormat> texels() {
      return Optional.of(format);
    }
  }

  record Sampler(Sampling sampling) implements HostValue {}
}
