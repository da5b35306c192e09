package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.texture.ImageTransfers;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.backend.Transfer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An image of the checker, or a part of one. Its levels lie one after another, and so each part is
 * one range.
 */
final class HeapTexture implements Texture {
  private record Part(ImageShape shape, int level, int layer) {}

  private final HeapMemory memory;
  private final ImageShape shape;
  private final BoundResource.Texels texels;
  private final long start;
  private final Optional<Place> place;
  private final Map<Part, Texture> parts = new HashMap<>();

  HeapTexture(TexelFormat format, ImageShape shape) {
    this.shape = shape;
    texels = BoundResource.Texels.of(format, shape);
    memory = new HeapMemory(texels.end(), true);
    start = 0;
    place = Optional.empty();
    if (format.isDepth()) ImageTransfers.clear(resource(null), List.of(1.0));
  }

  private HeapTexture(HeapTexture whole, Part part) {
    shape = part.shape();
    texels = BoundResource.Texels.of(whole.format(), shape);
    memory = whole.memory;
    start = whole.texels.level(part.level()).offset(0, 0, part.layer(), 0);
    place = Optional.of(new Place(whole, part.level(), part.layer()));
  }

  BoundResource resource(@Nullable Sampling sampler) {
    return new BoundResource(memory.storage, start, texels.end(), texels, sampler);
  }

  @Override
  public Texture part(ImageShape partShape, int level, int layer) {
    return parts.computeIfAbsent(
        new Part(partShape, level, layer), part -> new HeapTexture(this, part));
  }

  @Override
  public Place place() {
    return place.orElseGet(() -> new Place(this, 0, 0));
  }

  @Override
  public TexelFormat format() {
    return texels.format();
  }

  @Override
  public ImageShape shape() {
    return shape;
  }

  @Override
  public void write(long offset, long bytes, Transfer source) {
    memory.write(start + offset, bytes, source);
  }

  @Override
  public void read(long offset, long bytes, Transfer target) {
    memory.read(start + offset, bytes, target);
  }

  @Override
  public void close() {}
}
