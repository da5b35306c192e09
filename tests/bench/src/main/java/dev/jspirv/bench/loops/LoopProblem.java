package dev.jspirv.bench.loops;

import dev.jspirv.kernel.Float4;
import dev.jspirv.kernels.Parallel;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One loop at one size, with its data.
 *
 * @param extents those of the loop and of its kernel
 * @param body a {@code Parallel.Body} or {@code Body2D}
 * @param arrays what the loop captures, its result first
 * @param kernelArguments the same data for the kernel of this name, its result first
 */
record LoopProblem(
    String name,
    List<Integer> extents,
    Object body,
    List<Object> arrays,
    Supplier<List<Object>> kernelArguments) {
  static final List<IntFunction<LoopProblem>> ALL =
      List.of(
          LoopProblem::saxpy,
          LoopProblem::stencil,
          LoopProblem::product,
          LoopProblem::sparse,
          LoopProblem::gravity,
          LoopProblem::mandelbrot);

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Sparse(int[] starts, int[] columns, float[] values) {}

  /** The {@code scale} is the logarithm of the number of iterations. */
  private static LoopProblem saxpy(int scale) {
    return saxpyOf(1 << scale);
  }

  static LoopProblem saxpyOf(int n) {
    float[] a = floats(n, 1);
    float[] b = floats(n, 2);
    float[] c = new float[n];
    float k = a[0];
    Parallel.Body body = i -> c[i] = a[i] * k + b[i];
    return new LoopProblem(
        "saxpy", List.of(n), body, List.of(c, a, b), () -> List.of(new float[n], a, b, k));
  }

  private static LoopProblem stencil(int scale) {
    int n = 1 << (scale / 2);
    float[][] in = grid(n, 1);
    float[][] out = new float[n][n];
    Parallel.Body2D body =
        (x, y) -> {
          if (x < 1 || y < 1 || x >= n - 1 || y >= n - 1) return;
          out[y][x] = 0.25f * (in[y][x - 1] + in[y][x + 1] + in[y - 1][x] + in[y + 1][x]);
        };
    return new LoopProblem(
        "stencil",
        List.of(n, n),
        body,
        List.of(out, in),
        () -> List.of(new float[n * n], flat(in), n));
  }

  private static LoopProblem product(int scale) {
    int n = 1 << (scale / 2);
    float[][] a = grid(n, 1);
    float[][] b = grid(n, 2);
    float[][] c = new float[n][n];
    Parallel.Body2D body =
        (x, y) -> {
          float sum = 0;
          for (int k = 0; k < n; k++) sum += a[y][k] * b[k][x];
          c[y][x] = sum;
        };
    return new LoopProblem(
        "product",
        List.of(n, n),
        body,
        List.of(c, a, b),
        () -> List.of(new float[n * n], flat(a), flat(b), n));
  }

  /** Rows of up to 16 entries, each within 64 columns of the diagonal. */
  private static LoopProblem sparse(int scale) {
    int n = 1 << scale;
    SplittableRandom random = new SplittableRandom(3);
    int[] starts = new int[n + 1];
    for (int row = 0; row < n; row++) starts[row + 1] = starts[row] + random.nextInt(1, 17);
    int[] columns = new int[starts[n]];
    for (int row = 0; row < n; row++) {
      for (int k = starts[row]; k < starts[row + 1]; k++) {
        columns[k] = Math.clamp(row + random.nextLong(-64, 65), 0, n - 1);
      }
    }
    Sparse matrix = new Sparse(starts, columns, floats(columns.length, 1));
    float[] vector = floats(n, 2);
    float[] out = new float[n];
    Parallel.Body body =
        row ->
            out[row] =
                LoopKernels.rowTimes(matrix.starts, matrix.columns, matrix.values, vector, row);
    return new LoopProblem(
        "sparse",
        List.of(n),
        body,
        List.of(out, starts, columns, matrix.values, vector),
        () -> List.of(new float[n], starts, columns, matrix.values, vector));
  }

  private static LoopProblem gravity(int scale) {
    int n = 1 << scale;
    float[] parts = floats(4 * n, 1);
    Float4[] bodies = new Float4[n];
    Arrays.setAll(
        bodies,
        i -> new Float4(parts[4 * i], parts[4 * i + 1], parts[4 * i + 2], parts[4 * i + 3]));
    float[] pull = new float[n];
    Parallel.Body body = i -> pull[i] = LoopKernels.pullOn(bodies, i);
    return new LoopProblem(
        "gravity", List.of(n), body, List.of(pull, bodies), () -> List.of(new float[n], bodies));
  }

  private static LoopProblem mandelbrot(int scale) {
    int n = 1 << (scale / 2);
    float[] steps = new float[n * n];
    Parallel.Body2D body = (x, y) -> steps[y * n + x] = LoopKernels.escape(x, y, n);
    return new LoopProblem(
        "mandelbrot", List.of(n, n), body, List.of(steps), () -> List.of(new float[n * n], n));
  }

  void runOn(Parallel gpu) {
    if (body instanceof Parallel.Body line) gpu.forEach(extents.getFirst(), line);
    else gpu.forEach(extents.getFirst(), extents.getLast(), (Parallel.Body2D) body);
  }

  /** A rectangle's rows are the stream's elements. */
  void runAsStream() {
    int width = extents.getFirst();
    if (body instanceof Parallel.Body line) {
      IntStream.range(0, width).parallel().forEach(line::run);
      return;
    }
    Parallel.Body2D point = (Parallel.Body2D) body;
    IntStream.range(0, extents.getLast())
        .parallel()
        .forEach(
            y -> {
              for (int x = 0; x < width; x++) point.run(x, y);
            });
  }

  float[] result() {
    return arrays.getFirst() instanceof float[][] rows ? flat(rows) : (float[]) arrays.getFirst();
  }

  private static float[] floats(int count, int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] values = new float[count];
    for (int i = 0; i < count; i++) values[i] = random.nextFloat();
    return values;
  }

  private static float[][] grid(int n, int seed) {
    return IntStream.range(0, n).mapToObj(y -> floats(n, seed * n + y)).toArray(float[][]::new);
  }

  private static float[] flat(float[][] rows) {
    FloatBuffer all = FloatBuffer.allocate(rows.length * rows[0].length);
    for (float[] row : rows) all.put(row);
    return all.array();
  }
}
