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
    VOLUME,
    /** Six square layers, which are sampled by direction: +x, -x, +y, -y, +z and -z. */
    CUBE,
    /** An array of cubes, with six layers for each. */
    CUBES
  }

  private static final int FACES = 6;

  private final Kind kind;
  private final int width;
  private final int height;
  private final int depth;
  private final int samples;
  private final int levels;

  private ImageShape(Kind kind, int width, int height, int depth, int samples, int levels) {
    String size = width + "x" + height + "x" + depth;
    if (width < 1 || height < 1 || depth < 1) {
      throw new IllegalArgumentException("an image needs at least one texel each way, not " + size);
    }
    boolean flat = kind == Kind.LINE || kind == Kind.PLANE;
    boolean cubic = width == height && (kind == Kind.CUBE ? depth == FACES : depth % FACES == 0);
    if ((kind == Kind.LINE && height > 1)
        || (flat && depth > 1)
        || ((kind == Kind.CUBE || kind == Kind.CUBES) && !cubic)) {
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
    this.levels = levels;
    int most = samples > 1 ? 1 : mostLevels();
    if (levels < 1 || levels > most) {
      throw new IllegalArgumentException(
          "a%s image of %s has from 1 to %d mip levels, not %d"
              .formatted(samples > 1 ? " multisampled" : "n", size, most, levels));
    }
  }

  /**
   * An image of any kind.
   *
   * @throws IllegalArgumentException if a size is below 1, or above 1 where the kind has none
   */
  public static ImageShape of(Kind kind, int width, int height, int depth) {
    return new ImageShape(kind, width, height, depth, 1, 1);
  }

  /** A one-dimensional image. */
  public static ImageShape line(int width) {
    return new ImageShape(Kind.LINE, width, 1, 1, 1, 1);
  }

  /** A two-dimensional image. */
  public static ImageShape plane(int width, int height) {
    return new ImageShape(Kind.PLANE, width, height, 1, 1, 1);
  }

  /** An array of two-dimensional images. */
  public static ImageShape layers(int width, int height, int layers) {
    return new ImageShape(Kind.LAYERS, width, height, layers, 1, 1);
  }

  /** A three-dimensional image. */
  public static ImageShape volume(int width, int height, int depth) {
    return new ImageShape(Kind.VOLUME, width, height, depth, 1, 1);
  }

  /** A cube of six square faces. */
  public static ImageShape cube(int size) {
    return new ImageShape(Kind.CUBE, size, size, FACES, 1, 1);
  }

  /** An array of cubes. */
  public static ImageShape cubes(int size, int count) {
    return new ImageShape(Kind.CUBES, size, size, Math.multiplyExact(FACES, count), 1, 1);
  }

  /** This shape with so many mip levels, each half as large as the one before it. */
  public ImageShape withLevels(int count) {
    return new ImageShape(kind, width, height, depth, samples, count);
  }

  /** This shape with mip levels down to a single texel. */
  public ImageShape withAllLevels() {
    return withLevels(mostLevels());
  }

  /** The shape of one mip level alone. */
  public ImageShape level(int level) {
    Objects.checkIndex(level, levels);
    int slices = kind == Kind.VOLUME ? Math.max(1, depth >> level) : depth;
    return new ImageShape(
        kind, Math.max(1, width >> level), Math.max(1, height >> level), slices, samples, 1);
  }

  /**
   * This shape, multisampled. The host cannot read or write such an image: {@link Sequence#resolve}
   * it.
   */
  public ImageShape withSamples(int count) {
    return new ImageShape(kind, width, height, depth, count, levels);
  }

  /** The number of texels in the first level. */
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

  /** The slices of a volume or the layers of an array or a cube; otherwise 1. */
  public int depth() {
    return depth;
  }

  /** The samples in a texel; 1 unless the image is multisampled. */
  public int samples() {
    return samples;
  }

  /** The number of mip levels, the first included. */
  public int levels() {
    return levels;
  }

  /** The layers of an array or a cube; otherwise 1. */
  public int layers() {
    return kind == Kind.VOLUME ? 1 : depth;
  }

  private int mostLevels() {
    return Integer.SIZE
        - Integer.numberOfLeadingZeros(width | height | (kind == Kind.VOLUME ? depth : 1));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ImageShape that
        && kind == that.kind
        && width == that.width
        && height == that.height
        && depth == that.depth
        && samples == that.samples
        && levels == that.levels;
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, width, height, depth, samples, levels);
  }

  @Override
  public String toString() {
    return switch (kind) {
      case LINE -> Integer.toString(width);
      case PLANE -> width + "x" + height;
      case LAYERS, VOLUME, CUBE, CUBES -> width + "x" + height + "x" + depth;
    };
  }
}
