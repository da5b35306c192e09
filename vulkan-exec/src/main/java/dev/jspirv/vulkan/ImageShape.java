package dev.jspirv.vulkan;

/**
 * The dimensions of an image.
 *
 * @param kind what the three sizes mean
 * @param width texels in a row
 * @param height rows; 1 for a line
 * @param depth slices of a volume or layers of an array; otherwise 1
 * @param samples samples in a texel; 1 unless the image is multisampled
 */
public record ImageShape(Kind kind, int width, int height, int depth, int samples) {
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

  /** Refuses sizes below 1, and sizes that the kind does not have. */
  public ImageShape {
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

  @Override
  public String toString() {
    return switch (kind) {
      case LINE -> Integer.toString(width);
      case PLANE -> width + "x" + height;
      case LAYERS, VOLUME -> width + "x" + height + "x" + depth;
    };
  }
}
