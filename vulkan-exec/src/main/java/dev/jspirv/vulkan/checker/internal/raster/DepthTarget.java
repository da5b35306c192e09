package dev.jspirv.vulkan.checker.internal.raster;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.texture.Depths;
import dev.jspirv.vulkan.internal.backend.DrawState;
import java.util.Objects;

/** The depth test of one draw, with the image that it reads and writes. */
public final class DepthTarget {
  private final BoundResource image;
  private final BoundResource.Texels texels;
  private final DrawState.Depth rule;
  private final double least;
  private final double greatest;

  public DepthTarget(BoundResource image, DrawState state) {
    this.image = image;
    texels = Objects.requireNonNull(image.texels());
    rule = state.depth();
    DrawState.Region range = state.region();
    least = rule.clamps() ? Math.min(range.near(), range.far()) : 0;
    greatest = rule.clamps() ? Math.max(range.near(), range.far()) : 1;
  }

  public TexelFormat format() {
    return texels.format();
  }

  /**
   * Tests a sample's depth, in the target's own precision, and writes it if it passes and should.
   */
  public boolean passes(int x, int y, int sample, double depth) {
    TexelFormat format = format();
    long address = image.offset() + texels.offset(x, y, 0, sample);
    long bits = Depths.stored(format, Math.clamp(depth, least, greatest));
    long old = image.storage().get(address, format.bytes()) & LaneMasks.below(format.channelBits());
    boolean passes = Depths.passes(rule.test(), ordered(bits), ordered(old));
    if (passes && rule.writes()) image.storage().set(address, format.bytes(), bits);
    return passes;
  }

  private double ordered(long bits) {
    return format().encoding() == TexelFormat.Encoding.FLOAT
        ? IeeeFormat.SINGLE.decode(bits)
        : (double) bits;
  }
}
