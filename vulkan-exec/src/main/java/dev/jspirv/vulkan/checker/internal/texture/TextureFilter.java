package dev.jspirv.vulkan.checker.internal.texture;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import java.util.Arrays;
import java.util.Objects;

/**
 * Samples an image, one point at a time and without allocating. The caller sets the public inputs,
 * calls {@link #bind}, and then asks. Weights are exact, and sampling is isotropic.
 */
public final class TextureFilter {
  /** Two levels of eight corners each. A cube has four, of which one may take three texels. */
  private static final int MOST_TEXELS = 16;

  /** The corners of a gathered footprint, by the result's component, as bits for x and y. */
  private static final int[] GATHER_ORDER = {0b10, 0b11, 0b01, 0b00};

  /** Normalized coordinates, or a direction. */
  public final double[] point = new double[3];

  /** How the point changes from one pixel to the next in a row, and in a column. */
  public final double[] perX = new double[3];

  public final double[] perY = new double[3];

  /** In texels. */
  public final int[] offset = new int[3];

  public double layer;

  /** The depth that a comparing sampler tests against each texel. */
  public double reference;

  public final double[] result = new double[TexelCodec.CHANNELS];

  /** The addresses of the first {@link #texelsRead} texels that made the result. */
  public final long[] addresses = new long[MOST_TEXELS];

  public int texelsRead;

  private final int dimensions;
  private final boolean cube;
  private final double[] onImage = new double[3];
  private final double[] fractions = new double[3];
  private final long[] origin = new long[3];
  private final double[] direction = new double[3];
  private final double[] gathered = new double[TexelCodec.CHANNELS];
  private BoundResource image = BoundResource.NOTHING;
  private Sampling how = Sampling.NEAREST;
  private CubeFace face = CubeFace.POSITIVE_X;
  private long firstLayer;

  /** A filter for images of 1 to 3 dimensions; a cube has 2. */
  public TextureFilter(int dimensions, boolean cube) {
    this.dimensions = dimensions;
    this.cube = cube;
  }

  /** Finds the point's layer and face in an image. */
  public void bind(BoundResource resource, Sampling sampling) {
    image = resource;
    how = sampling;
    texelsRead = 0;
    int faces = cube ? CubeFace.COUNT : 1;
    firstLayer = faces * (long) Math.clamp((long) Math.rint(layer), 0, base().depth() / faces - 1);
    if (cube) face = CubeFace.of(point);
    for (int axis = 0; axis < dimensions; axis++) {
      onImage[axis] = cube ? face.coordinate(point, axis) : point[axis];
    }
  }

  /** Lets go of the image. */
  public void unbind() {
    image = BoundResource.NOTHING;
  }

  /** The level of detail that the point's changes ask for, before any bias or limit. */
  public double levelOfDetail() {
    double squared = Math.max(squaredTexels(perX), squaredTexels(perY));
    // The whole part is taken apart, so that a power of two gives a whole level.
    int exponent = Math.getExponent(squared);
    return (exponent + StrictMath.log(Math.scalb(squared, -exponent)) / StrictMath.log(2)) / 2;
  }

  private double squaredTexels(double[] change) {
    double sum = 0;
    for (int axis = 0; axis < dimensions; axis++) {
      double texels = (cube ? face.slope(point, change, axis) : change[axis]) * base().size(axis);
      sum += texels * texels;
    }
    return sum;
  }

  /** The level that a level of detail selects; a fraction stands for a mix of two. */
  public double level(double detail) {
    double level = Math.clamp(limited(detail), 0, base().levels() - 1);
    return filters(how.levelFilter()) ? level : Math.ceil(level + 0.5) - 1;
  }

  private double limited(double detail) {
    return detail > how.minLevel() ? Math.min(detail, how.maxLevel()) : how.minLevel();
  }

  private boolean filters(Sampling.Filter filter) {
    return filter == Sampling.Filter.LINEAR && !base().format().isInteger();
  }

  /** Sets the result to the image's colour at the point. */
  public void sample(double detail) {
    boolean linear = filters(limited(detail) > 0 ? how.minFilter() : how.filter());
    double level = level(detail);
    double fraction = level - Math.floor(level);
    // A sum that starts from -0 keeps the sign of a single texel's zero.
    Arrays.fill(result, -0.0);
    addLevel(base().level((int) level), linear, 1 - fraction);
    if (fraction > 0) addLevel(base().level((int) level + 1), linear, fraction);
  }

  /** Sets the result to one channel of the four texels that a linear filter would mix. */
  public void gather(int channel) {
    locate(base(), 0.5);
    for (int part = 0; part < GATHER_ORDER.length; part++) {
      Arrays.fill(result, -0.0);
      addCorner(base(), GATHER_ORDER[part], 1);
      gathered[part] = result[channel];
    }
    System.arraycopy(gathered, 0, result, 0, result.length);
  }

  private void addLevel(BoundResource.Texels level, boolean linear, double share) {
    locate(level, linear ? 0.5 : 0);
    if (!linear) {
      for (int axis = 0; cube && axis < dimensions; axis++) {
        origin[axis] = Math.clamp(origin[axis], 0, level.width() - 1);
      }
      addCorner(level, 0, share);
      return;
    }
    for (int corner = 0; corner < 1 << dimensions; corner++) {
      double weight = share;
      for (int axis = 0; axis < dimensions; axis++) {
        weight *= (corner >> axis & 1) != 0 ? fractions[axis] : 1 - fractions[axis];
      }
      if (weight != 0) addCorner(level, corner, weight);
    }
  }

  /** Finds the footprint that starts {@code back} texels before the point. */
  private void locate(BoundResource.Texels level, double back) {
    for (int axis = 0; axis < dimensions; axis++) {
      float scaled = (float) onImage[axis] * level.size(axis);
      double position = (double) scaled + offset[axis] - back;
      origin[axis] = (int) Math.floor(position);
      fractions[axis] = position - Math.floor(position);
    }
  }

  private void addCorner(BoundResource.Texels level, int corner, double weight) {
    long x = origin[0] + (corner & 1);
    long y = origin[1] + (corner >> 1 & 1);
    if (cube) {
      addOnCube(level, x, y, weight);
      return;
    }
    long z = dimensions == 3 ? wrap(origin[2] + (corner >> 2), level.depth(), how.w()) : firstLayer;
    y = dimensions == 1 ? 0 : wrap(y, level.height(), how.v());
    add(level, wrap(x, level.width(), how.u()), y, z, weight);
  }

  private static long wrap(long index, long size, Sampling.Edge edge) {
    return switch (edge) {
      case REPEAT -> Math.floorMod(index, size);
      case MIRROR -> Math.min(Math.floorMod(index, 2 * size), Math.floorMod(-1 - index, 2 * size));
      case CLAMP -> Math.clamp(index, 0, size - 1);
      case ZERO, BLACK, WHITE -> index;
    };
  }

  /** Beyond an edge lies the next face, and beyond a corner the mean of the three texels there. */
  private void addOnCube(BoundResource.Texels level, long x, long y, double weight) {
    int size = level.width();
    long insideX = Math.clamp(x, 0, size - 1);
    long insideY = Math.clamp(y, 0, size - 1);
    if (x == insideX && y == insideY) {
      add(level, x, y, firstLayer + face.layer(), weight);
    } else if (x != insideX && y != insideY) {
      addOnCube(level, insideX, insideY, weight / 3);
      addOnCube(level, x, insideY, weight / 3);
      addOnCube(level, insideX, y, weight / 3);
    } else {
      face.direction((x + 0.5) / size, (y + 0.5) / size, direction);
      CubeFace next = CubeFace.of(direction);
      long s = (long) (next.coordinate(direction, 0) * size);
      long t = (long) (next.coordinate(direction, 1) * size);
      add(level, s, t, firstLayer + next.layer(), weight);
    }
  }

  private void add(BoundResource.Texels level, long x, long y, long z, double weight) {
    TexelFormat format = level.format();
    long place = level.offset(x, y, z, 0);
    long address = image.offset() + place;
    if (place >= 0) addresses[texelsRead++] = address;
    for (int channel = 0; channel < result.length; channel++) {
      double value =
          place < 0
              ? border(format, channel)
              : TexelCodec.value(image.storage(), address, format, channel);
      if (channel == 0 && how.comparison().isPresent()) {
        double depth =
            format.encoding() == TexelFormat.Encoding.UNORM
                ? Math.clamp(reference, 0, 1)
                : reference;
        value = Depths.passes(how.comparison().get(), depth, (float) value) ? 1 : 0;
      }
      result[channel] += weight * value;
    }
  }

  private double border(TexelFormat format, int channel) {
    if (channel >= format.channels() || has(Sampling.Edge.BLACK)) return TexelCodec.absent(channel);
    return has(Sampling.Edge.WHITE) ? 1 : 0;
  }

  private boolean has(Sampling.Edge edge) {
    return how.u() == edge || how.v() == edge || how.w() == edge;
  }

  private BoundResource.Texels base() {
    return Objects.requireNonNull(image.texels());
  }
}
