package dev.jspirv.vulkan.checker.internal.raster;

import java.util.function.DoubleUnaryOperator;

/**
 * A triangle or a parallelogram in the target: which samples it covers, and how much of each of its
 * primitive's vertices a point has. Coverage is exact, by edge functions on integers (Pineda,
 * 1988).
 */
public final class Facet {
  /** The state of the primitive at one point. It is filled in again and again. */
  public static final class Weights {
    /** The shares of the second and the third vertex, with perspective; the first has the rest. */
    public double second;

    public double third;

    /** The same, without perspective. */
    public double linearSecond;

    public double linearThird;

    public double inverseW;

    /** Where it is along the facet's first two sides, from 0 to 1. */
    public double u;

    public double v;
  }

  /**
   * Receives two by two pixels, from even coordinates, with the covered samples of each in reading
   * order.
   */
  @FunctionalInterface
  public interface QuadSink {
    void accept(int x, int y, int[] coverage);
  }

  private static final int PIXEL = ScreenPoint.SUBPIXELS;

  public final boolean frontFacing;
  private final ScreenPoint[] corners;
  private final ScreenPoint origin;
  private final ScreenPoint alongU;
  private final ScreenPoint alongV;
  private final double area;
  private final SampleArea bounds;
  private final double depthBias;

  /** The corners run clockwise in the picture, around an area that is not 0. */
  Facet(
      boolean frontFacing,
      SampleArea bounds,
      DoubleUnaryOperator biasOfSlope,
      ScreenPoint... corners) {
    this.frontFacing = frontFacing;
    this.bounds = bounds;
    this.corners = corners;
    origin = corners[0];
    alongU = corners[1];
    alongV = corners[corners.length - 1];
    area = (double) ScreenPoint.area(origin, alongU, alongV);
    double du = alongU.depth() - origin.depth();
    double dv = alongV.depth() - origin.depth();
    double perX = du * (double) (alongV.y() - origin.y()) - dv * (double) (alongU.y() - origin.y());
    double perY = dv * (double) (alongU.x() - origin.x()) - du * (double) (alongV.x() - origin.x());
    depthBias = biasOfSlope.applyAsDouble(Math.max(Math.abs(perX), Math.abs(perY)) * PIXEL / area);
  }

  /** Gives each quad in which a sample is covered. */
  public void forEachQuad(SamplePattern samples, QuadSink sink) {
    long top = Long.MAX_VALUE;
    long bottom = Long.MIN_VALUE;
    for (ScreenPoint corner : corners) {
      top = Math.min(top, corner.y());
      bottom = Math.max(bottom, corner.y());
    }
    int[] coverage = new int[4];
    long end = Math.min(bottom, bounds.bottom());
    for (int y = quadAt((double) Math.max(top, bounds.top())); (long) y * PIXEL < end; y += 2) {
      double right = Math.min((double) bounds.right(), limit(y, 1));
      for (int x = quadAt(Math.max((double) bounds.left(), limit(y, -1)));
          (double) x * PIXEL <= right;
          x += 2) {
        int any = 0;
        for (int pixel = 0; pixel < coverage.length; pixel++) {
          coverage[pixel] = coverage(x + (pixel & 1), y + (pixel >> 1), samples);
          any |= coverage[pixel];
        }
        if (any != 0) sink.accept(x, y, coverage);
      }
    }
  }

  private static int quadAt(double subpixels) {
    return (int) Math.min(Math.floor(subpixels / PIXEL), 1 << 30) & -2;
  }

  /**
   * A bound on the covered x in two rows of pixels: on the right for side 1, on the left for -1.
   */
  private double limit(int row, int side) {
    double tightest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < corners.length; i++) {
      ScreenPoint from = corners[i];
      ScreenPoint to = corners[(i + 1) % corners.length];
      if (Long.signum(to.y() - from.y()) != side) continue;
      double slope = (double) (to.x() - from.x()) / (double) (to.y() - from.y());
      double upper = (double) from.x() + slope * (double) ((long) row * PIXEL - from.y());
      tightest = Math.min(tightest, Math.max(side * upper, side * (upper + slope * 2 * PIXEL)));
    }
    return side * (tightest + 1);
  }

  private int coverage(int x, int y, SamplePattern samples) {
    int mask = 0;
    for (int sample = 0; sample < samples.count(); sample++) {
      if (covers(
          ScreenPoint.snap(x + samples.x(sample)), ScreenPoint.snap(y + samples.y(sample)))) {
        mask |= 1 << sample;
      }
    }
    return mask;
  }

  /** A sample on an edge belongs to the facet whose top or left edge that is. */
  private boolean covers(long x, long y) {
    ScreenPoint from = corners[corners.length - 1];
    for (ScreenPoint to : corners) {
      long dx = to.x() - from.x();
      long dy = to.y() - from.y();
      long inward = dx * (y - from.y()) - dy * (x - from.x());
      boolean topOrLeft = dy < 0 || (dy == 0 && dx > 0);
      if (inward < (topOrLeft ? 0 : 1)) return false;
      from = to;
    }
    return bounds.contains(x, y);
  }

  /** The depth at a point that is given in pixels, with its bias. */
  public double depth(double x, double y) {
    return (float) mix(origin.depth(), alongU.depth(), alongV.depth(), u(x, y), v(x, y))
        + depthBias;
  }

  /** Finds the weights at a point, which may be outside. */
  public void weigh(double x, double y, Weights out) {
    double u = u(x, y);
    double v = v(x, y);
    out.u = u;
    out.v = v;
    out.linearSecond =
        mix(origin.linearSecond(), alongU.linearSecond(), alongV.linearSecond(), u, v);
    out.linearThird = mix(origin.linearThird(), alongU.linearThird(), alongV.linearThird(), u, v);
    ClipPoint a = origin.clip();
    ClipPoint b = alongU.clip();
    ClipPoint c = alongV.clip();
    out.inverseW = mix(1 / a.w(), 1 / b.w(), 1 / c.w(), u, v);
    double ofB = u / b.w() / out.inverseW;
    double ofC = v / c.w() / out.inverseW;
    out.second = mix(a.second(), b.second(), c.second(), ofB, ofC);
    out.third = mix(a.third(), b.third(), c.third(), ofB, ofC);
  }

  /** A weighted mean of three values, which is exact where they are equal. */
  public static double mix(double a, double b, double c, double ofB, double ofC) {
    return a + ofB * (b - a) + ofC * (c - a);
  }

  private double u(double x, double y) {
    return -across(alongV, x, y);
  }

  private double v(double x, double y) {
    return across(alongU, x, y);
  }

  private double across(ScreenPoint side, double x, double y) {
    double dx = x * PIXEL - (double) origin.x();
    double dy = y * PIXEL - (double) origin.y();
    return ((double) (side.x() - origin.x()) * dy - (double) (side.y() - origin.y()) * dx) / area;
  }
}
