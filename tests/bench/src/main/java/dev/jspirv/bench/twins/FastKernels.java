package dev.jspirv.bench.twins;

import static dev.jspirv.bench.twins.ExactKernels.BODIES_PER_TILE;
import static dev.jspirv.bench.twins.ExactKernels.TILE;

import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;

/** The same Java twins with fast math, which is GLSL's arithmetic. */
public final class FastKernels {
  private FastKernels() {}

  @Kernel(x = 256, fastMath = true)
  public static void saxpy(Invocation at, float[] x, float[] y, float a, int n) {
    ExactKernels.saxpy(at, x, y, a, n);
  }

  @Kernel(x = TILE, y = TILE, fastMath = true)
  public static void matmul(
      Invocation at,
      float[] a,
      float[] b,
      float[] c,
      @Shared(TILE * TILE) float[] tileA,
      @Shared(TILE * TILE) float[] tileB,
      int n) {
    ExactKernels.matmul(at, a, b, c, tileA, tileB, n);
  }

  @Kernel(x = BODIES_PER_TILE, fastMath = true)
  public static void nbody(
      Invocation at,
      Float4[] bodies,
      Float4[] pulls,
      @Shared(BODIES_PER_TILE) Float4[] tile,
      int n) {
    ExactKernels.nbody(at, bodies, pulls, tile, n);
  }

  @Kernel(x = 16, y = 16, fastMath = true)
  public static void mandelbrot(Invocation at, int[] counts, int width, float step, int limit) {
    ExactKernels.mandelbrot(at, counts, width, step, limit);
  }

  @Kernel(x = 256, fastMath = true)
  public static void hash(Invocation at, int[] keys, int[] buckets, int rounds, int n) {
    ExactKernels.hash(at, keys, buckets, rounds, n);
  }

  @Kernel(x = 32, y = 8, fastMath = true)
  public static void stencil(Invocation at, float[] before, float[] after, int width, int height) {
    ExactKernels.stencil(at, before, after, width, height);
  }
}
