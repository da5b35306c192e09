package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Dimension;
import dev.jspirv.ir.Type.Scalar;
import java.util.Optional;

/**
 * What any kind of image holds.
 *
 * @param channels how many of the four components are stored
 * @param isWide whether each of them has 32 bits
 */
public record Texels(Dimension dimension, Scalar component, int channels, boolean isWide) {
  public static Optional<Texels> of(Type type) {
    return switch (type) {
      case Type.StorageImage image -> {
        String name = image.format().name();
        int channels = name.replaceAll("SNORM|[^RGBA]", "").length();
        yield Optional.of(
            new Texels(image.dimension(), image.component(), channels, name.contains("32")));
      }
      case Type.SampledImage image ->
          Optional.of(new Texels(image.dimension(), image.component(), 4, true));
      case Type.CombinedImageSampler combined -> of(combined.image());
      default -> Optional.empty();
    };
  }

  public Type type() {
    return Type.vector(component, 4);
  }
}
