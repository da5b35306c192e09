package dev.jspirv.vulkan.checker.internal.raster;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Blend;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.texture.TexelCodec;
import java.util.Objects;

/** One colour image of a draw, with its blending (Vulkan, "The Framebuffer"). */
public final class ColorTarget {
  private final BoundResource image;
  private final BoundResource.Texels texels;
  private final Blend blend;
  private final boolean blends;
  private final double[] source = new double[TexelCodec.CHANNELS];
  private final double[] target = new double[TexelCodec.CHANNELS];

  public ColorTarget(BoundResource image, Blend blend) {
    this.image = image;
    this.blend = blend;
    texels = Objects.requireNonNull(image.texels());
    blends = !blend.equals(Blend.NONE) && !texels.format().isInteger();
  }

  public TexelFormat format() {
    return texels.format();
  }

  /** Whether a channel of the shader's output has any effect. */
  public boolean uses(int channel) {
    return channel < format().channels() || (channel == TexelCodec.ALPHA && blendsByAlpha());
  }

  /** Whether red, green and blue depend on the shader's alpha. */
  public boolean blendsByAlpha() {
    return blends && (isAlpha(blend.color().source()) || isAlpha(blend.color().target()));
  }

  private static boolean isAlpha(Blend.Factor factor) {
    return factor == Blend.Factor.SOURCE_ALPHA || factor == Blend.Factor.ONE_MINUS_SOURCE_ALPHA;
  }

  /** Writes the channels of a mask to one sample. Each is given as a shader's 32 bits. */
  public void write(int x, int y, int sample, long[] color, int channels) {
    TexelFormat format = format();
    long address = image.offset() + texels.offset(x, y, 0, sample);
    for (int channel = 0; blends && channel < source.length; channel++) {
      source[channel] = inRange(IeeeFormat.SINGLE.decode(color[channel]));
      target[channel] = TexelCodec.value(image.storage(), address, format, channel);
    }
    for (int channel = 0; channel < format.channels(); channel++) {
      if ((channels >> channel & 1) == 0) continue;
      TexelCodec.write(
          image.storage(),
          address,
          format,
          channel,
          blends ? IeeeFormat.SINGLE.encode(blended(channel)) : color[channel]);
    }
  }

  private double blended(int channel) {
    Blend.Equation equation = channel == TexelCodec.ALPHA ? blend.alpha() : blend.color();
    double fromSource = source[channel] * inRange(factor(equation.source(), channel));
    double fromTarget = target[channel] * inRange(factor(equation.target(), channel));
    return switch (equation.operation()) {
      case ADD -> fromSource + fromTarget;
      case SUBTRACT -> fromSource - fromTarget;
      case REVERSE_SUBTRACT -> fromTarget - fromSource;
      case MIN -> Math.min(source[channel], target[channel]);
      case MAX -> Math.max(source[channel], target[channel]);
    };
  }

  private double factor(Blend.Factor factor, int channel) {
    return switch (factor) {
      case ZERO -> 0;
      case ONE -> 1;
      case SOURCE_COLOR -> source[channel];
      case ONE_MINUS_SOURCE_COLOR -> 1 - source[channel];
      case TARGET_COLOR -> target[channel];
      case ONE_MINUS_TARGET_COLOR -> 1 - target[channel];
      case SOURCE_ALPHA -> source[TexelCodec.ALPHA];
      case ONE_MINUS_SOURCE_ALPHA -> 1 - source[TexelCodec.ALPHA];
      case TARGET_ALPHA -> target[TexelCodec.ALPHA];
      case ONE_MINUS_TARGET_ALPHA -> 1 - target[TexelCodec.ALPHA];
    };
  }

  /** A target of fractions clamps both the colours and the factors before it blends. */
  private double inRange(double value) {
    return switch (format().encoding()) {
      case UNORM -> Math.clamp(value, 0, 1);
      case SNORM -> Math.clamp(value, -1, 1);
      case FLOAT, UINT, SINT -> value;
    };
  }
}
