package dev.jspirv.bench.loops;

import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.ShaderMath;

/** The six loops as people write kernels by hand: flat arrays, and no checks. */
final class LoopKernels {
  private LoopKernels() {}

  @Kernel(x = 256)
  static void saxpy(Invocation at, float[] c, float[] a, float[] b, float k) {
    int i = at.globalId().x();
    if (i < c.length) c[i] = a[i] * k + b[i];
  }

  @Kernel(x = 32, y = 8)
  static void stencil(Invocation at, float[] out, float[] in, int n) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    if (x < 1 || y < 1 || x >= n - 1 || y >= n - 1) return;
    out[y * n + x] =
        0.25f * (in[y * n + x - 1] + in[y * n + x + 1] + in[(y - 1) * n + x] + in[(y + 1) * n + x]);
  }

  @Kernel(x = 32, y = 8)
  static void product(Invocation at, float[] c, float[] a, float[] b, int n) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    if (x >= n || y >= n) return;
    float sum = 0;
    for (int k = 0; k < n; k++) sum += a[y * n + k] * b[k * n + x];
    c[y * n + x] = sum;
  }

  @Kernel(x = 256)
  static void sparse(
      Invocation at, float[] out, int[] starts, int[] columns, float[] values, float[] vector) {
    int row = at.globalId().x();
    if (row < out.length) out[row] = rowTimes(starts, columns, values, vector, row);
  }

  static float rowTimes(int[] starts, int[] columns, float[] values, float[] vector, int row) {
    float sum = 0;
    for (int k = starts[row], end = starts[row + 1]; k < end; k++) {
      sum += values[k] * vector[columns[k]];
    }
    return sum;
  }

  @Kernel(x = 256)
  static void gravity(Invocation at, float[] pull, Float4[] bodies) {
    int i = at.globalId().x();
    if (i < pull.length) pull[i] = pullOn(bodies, i);
  }

  static float pullOn(Float4[] bodies, int i) {
    Float4 own = bodies[i];
    float sum = 0;
    for (Float4 other : bodies) {
      float dx = other.x() - own.x();
      float dy = other.y() - own.y();
      float dz = other.z() - own.z();
      sum += other.w() * ShaderMath.inverseSqrt(dx * dx + dy * dy + dz * dz + 0.01f);
    }
    return sum;
  }

  @Kernel(x = 32, y = 8)
  static void mandelbrot(Invocation at, float[] steps, int n) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    if (x < n && y < n) steps[y * n + x] = escape(x, y, n);
  }

  static int escape(int x, int y, int n) {
    float real = 3f * x / n - 2;
    float imaginary = 3f * y / n - 1.5f;
    float a = 0;
    float b = 0;
    int step = 0;
    for (; step < 256 && a * a + b * b <= 4; step++) {
      float next = a * a - b * b + real;
      b = 2 * a * b + imaginary;
      a = next;
    }
    return step;
  }
}
