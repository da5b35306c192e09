package dev.jspirv.bench.twins;

import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Shared;

/** The Java twins, with Java's arithmetic. */
public final class ExactKernels {
  static final int TILE = 16;
  static final int BODIES_PER_TILE = 256;
  static final float SOFTENING = 0.01f;

  private ExactKernels() {}

  @Kernel(x = 256)
  public static void saxpy(Invocation at, float[] x, float[] y, float a, int n) {
    int i = at.globalId().x();
    if (i < n) y[i] = a * x[i] + y[i];
  }

  @Kernel(x = TILE, y = TILE)
  public static void matmul(
      Invocation at,
      float[] a,
      float[] b,
      float[] c,
      @Shared(TILE * TILE) float[] tileA,
      @Shared(TILE * TILE) float[] tileB,
      int n) {
    int x = at.localId().x();
    int y = at.localId().y();
    int column = at.globalId().x();
    int row = at.globalId().y();
    float sum = 0;
    for (int base = 0; base < n; base += TILE) {
      tileA[y * TILE + x] = a[row * n + base + x];
      tileB[y * TILE + x] = b[(base + y) * n + column];
      at.sharedBarrier();
      for (int k = 0; k < TILE; k++) sum += tileA[y * TILE + k] * tileB[k * TILE + x];
      at.sharedBarrier();
    }
    c[row * n + column] = sum;
  }

  @Kernel(x = BODIES_PER_TILE)
  public static void nbody(
      Invocation at,
      Float4[] bodies,
      Float4[] pulls,
      @Shared(BODIES_PER_TILE) Float4[] tile,
      int n) {
    int i = at.globalId().x();
    Float3 position = bodies[i].xyz();
    Float3 pull = Float3.all(0);
    for (int base = 0; base < n; base += BODIES_PER_TILE) {
      tile[at.localIndex()] = bodies[base + at.localIndex()];
      at.sharedBarrier();
      for (Float4 other : tile) {
        Float3 d = other.xyz().minus(position);
        float squared = d.x() * d.x() + d.y() * d.y() + d.z() * d.z() + SOFTENING;
        float inverse = ShaderMath.inverseSqrt(squared);
        pull = pull.plus(d.times(other.w() * inverse * inverse * inverse));
      }
      at.sharedBarrier();
    }
    pulls[i] = pull.extend(0);
  }

  @Kernel(x = 16, y = 16)
  public static void mandelbrot(Invocation at, int[] counts, int width, float step, int limit) {
    int column = at.globalId().x();
    int row = at.globalId().y();
    counts[row * width + column] = escapeTime(column * step - 2, row * step - 1.5f, limit);
  }

  static int escapeTime(float real, float imaginary, int limit) {
    float x = 0;
    float y = 0;
    int count = 0;
    while (count < limit) {
      float squared = x * x + y * y;
      if (squared > 4) break;
      float nextX = x * x - y * y + real;
      y = 2 * x * y + imaginary;
      x = nextX;
      count++;
    }
    return count;
  }

  @Kernel(x = 256)
  public static void hash(Invocation at, int[] keys, int[] buckets, int rounds, int n) {
    int i = at.globalId().x();
    if (i < n) buckets[i] = bucket(keys[i], rounds);
  }

  /** Rounds of MurmurHash3's block mix, its finaliser, and a prime number of buckets. */
  static int bucket(int key, int rounds) {
    int hash = 0;
    for (int round = 0; round < rounds; round++) {
      hash ^= Integer.rotateLeft((key + round) * 0xcc9e2d51, 15) * 0x1b873593;
      hash = Integer.rotateLeft(hash, 13) * 5 + 0xe6546b64;
    }
    hash = (hash ^ hash >>> 16) * 0x85ebca6b;
    hash = (hash ^ hash >>> 13) * 0xc2b2ae35;
    return Integer.remainderUnsigned(hash ^ hash >>> 16, 1_000_003);
  }

  @Kernel(x = 32, y = 8)
  public static void stencil(Invocation at, float[] before, float[] after, int width, int height) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    if (x < width && y < height) after[y * width + x] = diffuse(before, x, y, width, height);
  }

  static float diffuse(float[] heat, int x, int y, int width, int height) {
    float left = heat[y * width + Math.max(x - 1, 0)];
    float right = heat[y * width + Math.min(x + 1, width - 1)];
    float up = heat[Math.max(y - 1, 0) * width + x];
    float down = heat[Math.min(y + 1, height - 1) * width + x];
    return 0.6f * heat[y * width + x] + 0.1f * (left + right + up + down);
  }
}
