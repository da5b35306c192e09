package dev.jspirv.vulkan;

import java.util.Objects;

/** The dimensions of an image. */
public final class ImageShape {
  /** The kinds of image. */
  public enum Kind {
    /** One dimension. */
    LINE,
    /** Two dimensions. */
    PLANE,
    /** An array of two-dimensional layers. */
    LAYERS,
    /** Three dimensions. */
    VOLUME
  }

  private final Kind kind;
  private final int width;
  private final int height;
  private final int depth;
  private final int samples;

  private ImageShape(Kind kind, int width, int height, int depth, int samples) {
    String size = width + "x" + height + "x" + depth;
    if (width < 1 || height < 1 || depth < 1) {
      throw new IllegalArgumentException("an image needs at least one texel each way, not " + size);
    }
    boolean flat = kind == Kind.LINE || kind == Kind.PLANE;
    if ((kind == Kind.LINE && height > 1) || (flat && depth > 1)) {
      throw new IllegalArgumentException("a " + kind + " image cannot be " + size);
    }
    boolean canMultisample = kind == Kind.PLANE || kind == Kind.LAYERS;
    if (Integer.bitCount(samples) != 1 || samples > (canMultisample ? 64 : 1) || samples < 1) {
      throw new IllegalArgumentException(
          "a " + kind + " image cannot have " + samples + " samples");
    }
    this.kind = kind;
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.samples = samples;
  }

  /**
   * An image of any kind.
   *
   * @throws IllegalArgumentException if a size is below 1, or above 1 where the kind has none
   */
  public static ImageShape of(Kind kind, int width, int height, int depth) {
    return new ImageShape(kind, width, height, depth, 1);
  }

  /** A one-dimensional image. */
  public static ImageShape line(int width) {
    return new ImageShape(Kind.LINE, width, 1, 1, 1);
  }

  /** A two-dimensional image. */
  public static ImageShape plane(int width, int height) {
    return new ImageShape(Kind.PLANE, width, height, 1, 1);
  }

  /** An array of two-dimensional images. */
  public static ImageShape layers(int width, int height, int layers) {
    return new ImageShape(Kind.LAYERS, width, height, layers, 1);
  }

  /** A three-dimensional image. */
  public static ImageShape volume(int width, int height, int depth) {
    return new ImageShape(Kind.VOLUME, width, height, depth, 1);
  }

  /** This shape, multisampled. Kernels alone can read and write such an image. */
  public ImageShape withSamples(int count) {
    return new ImageShape(kind, width, height, depth, count);
  }

  /** The number of texels. */
  public long texels() {
    return new Extent(width, height, depth).count();
  }

  /** What the three sizes mean. */
  public Kind kind() {
    return kind;
  }

  /** The texels in a row. */
  public int width() {
    return width;
  }

  /** The rows; 1 for a line. */
  public int height() {
    return height;
  }

  /** The slices of a volume or the layers of an array; otherwise 1. */
  public int depth() {
    return depth;
  }

  /** The samples in a texel; 1 unless the image is multisampled. */
  public int samples() {
    return samples;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ImageShape that
        && kind == that.kind
        && width == that.width
        && height == that.height
        && depth == that.depth
        && samples == that.samples;
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, width, height, depth, samples);
  }

  @Override
  public String toString() {
    return switch (kind) {
      case LINE -> Integer.toString(width);
      case PLANE -> width + "x" + height;
      case LAYERS, VOLUME -> width + "x" + height + "x" + depth;
    };
  }
}
