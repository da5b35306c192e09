package dev.jspirv.bench.numbers;

import static dev.jspirv.kernel.CooperativeMatrix.Order.ROW_MAJOR;
import static dev.jspirv.spirv.reflect.MatrixComponent.F16;
import static dev.jspirv.spirv.reflect.MatrixComponent.F32;

import dev.jspirv.kernel.CooperativeMatrix;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.PackedBytes;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;

/** The kernels, all in exact mode. Each has a twin of its name among this package's resources. */
public final class NumberKernels {
  static final int THREADS = 256;
  static final int DEGREE = 256;

  /**
   * A workgroup of the matrix product has 2 by 2 subgroups, and each has this many matrices along a
   * side.
   */
  static final int SIDE = 4;

  /** How many matrices deep the tiles in shared memory are. */
  static final int DEPTH = 2;

  /** The halves in 16 bytes, by which each row of a tile is padded against bank conflicts. */
  private static final int VECTOR = 8;

  /**
   * The vectors of one tile that an invocation fetches, where a subgroup has size * size / 8 lanes.
   */
  private static final int FETCHED = 4;

  private NumberKernels() {}

  /** A matrix of halves times a vector, a subgroup to a row. */
  @Kernel(x = THREADS)
  public static void matvec(Invocation at, short[] matrix, float[] x, float[] y, int columns) {
    int row = at.workgroupId().x() * Subgroup.count() + Subgroup.id();
    int vectors = columns / VECTOR;
    float sum = 0;
    for (int i = Subgroup.lane(); i < vectors; i += Subgroup.size()) {
      Int4 halves = Int4.load(matrix, row * vectors + i);
      sum = addProducts(halves.x(), halves.y(), Float4.load(x, 2 * i), sum);
      sum = addProducts(halves.z(), halves.w(), Float4.load(x, 2 * i + 1), sum);
    }
    sum = Subgroup.add(sum);
    if (Subgroup.lane() == 0) y[row] = sum;
  }

  private static float addProducts(int low, int high, Float4 x, float start) {
    float sum = start + Float.float16ToFloat((short) low) * x.x();
    sum += Float.float16ToFloat((short) (low >> 16)) * x.y();
    sum += Float.float16ToFloat((short) high) * x.z();
    return sum + Float.float16ToFloat((short) (high >> 16)) * x.w();
  }

  /** A polynomial by Horner's rule. */
  @Kernel(x = THREADS)
  public static void polynomial(Invocation at, float[] x, float[] y) {
    int i = at.globalId().x();
    y[i] = horner(x[i]);
  }

  static float horner(float x) {
    float sum = 1;
    for (int term = 0; term < DEGREE; term += 4) {
      Hints.unroll();
      sum = Math.fma(Math.fma(sum, x, 0.3f), x, -0.7f);
      sum = Math.fma(Math.fma(sum, x, 0.9f), x, -0.1f);
    }
    return sum;
  }

  /**
   * The dot products of each vector of 64 bytes with all the keys, of which it keeps the largest.
   */
  @Kernel(x = THREADS)
  public static void dot(Invocation at, Int4[] vectors, Int4[] keys, int[] best, int count) {
    int i = at.globalId().x();
    Int4 a = vectors[4 * i];
    Int4 b = vectors[4 * i + 1];
    Int4 c = vectors[4 * i + 2];
    Int4 d = vectors[4 * i + 3];
    int most = Integer.MIN_VALUE;
    for (int key = 0; key < 4 * count; key += 4) {
      int sum = addDots(b, keys[key + 1], addDots(a, keys[key], 0));
      most = Math.max(most, addDots(d, keys[key + 3], addDots(c, keys[key + 2], sum)));
    }
    best[i] = most;
  }

  private static int addDots(Int4 a, Int4 b, int sum) {
    return sum
        + PackedBytes.dot(a.x(), b.x())
        + PackedBytes.dot(a.y(), b.y())
        + PackedBytes.dot(a.z(), b.z())
        + PackedBytes.dot(a.w(), b.w());
  }

  /**
   * The product of two square matrices of halves, summed in floats. Tiles pass through shared
   * memory, and the next is fetched into registers while this one is multiplied.
   *
   * @param size the side of a cooperative matrix, 16 or 8
   * @param threads four subgroups
   */
  @Kernel(xFrom = "THREADS")
  public static void product(
      Invocation at,
      short[] a,
      short[] b,
      float[] c,
      int n,
      @Specialized(name = "SIZE", value = 16) int size,
      @Specialized(name = "THREADS", value = 128) int threads,
      @Shared(128 * (32 + VECTOR)) short[] left,
      @Shared(32 * (128 + VECTOR)) short[] right) {
    int tile = 2 * SIDE * size;
    int depth = DEPTH * size;
    int top = at.workgroupId().y() * tile;
    int start = at.workgroupId().x() * tile;
    int row = Subgroup.id() / 2 * SIDE * size;
    int column = Subgroup.id() % 2 * SIDE * size;
    CooperativeMatrix[] sums = CooperativeMatrix.accumulator(F32, size, size).newArray(SIDE * SIDE);
    CooperativeMatrix[] lefts = CooperativeMatrix.left(F16, size, size).newArray(SIDE);
    CooperativeMatrix factor = CooperativeMatrix.right(F16, size, size);
    Tile ofA = new Tile(at.localIndex(), threads, depth / VECTOR, new Int4[FETCHED]);
    Tile ofB = new Tile(at.localIndex(), threads, tile / VECTOR, new Int4[FETCHED]);

    ofA.fetch(a, top * n, n);
    ofB.fetch(b, start, n);
    for (int k = 0; k < n; k += depth) {
      at.sharedBarrier();
      ofA.stash(left);
      ofB.stash(right);
      at.sharedBarrier();
      // The last pass fetches its own tiles again, which is cheaper than a branch.
      int next = Math.min(k + depth, n - depth);
      ofA.fetch(a, top * n + next, n);
      ofB.fetch(b, next * n + start, n);
      for (int step = 0; step < DEPTH; step++) {
        Hints.unroll();
        for (int i = 0; i < SIDE; i++) {
          Hints.unroll();
          lefts[i].load(
              left, (row + i * size) * (depth + VECTOR) + step * size, depth + VECTOR, ROW_MAJOR);
        }
        for (int j = 0; j < SIDE; j++) {
          Hints.unroll();
          factor.load(
              right, step * size * (tile + VECTOR) + column + j * size, tile + VECTOR, ROW_MAJOR);
          for (int i = 0; i < SIDE; i++) {
            Hints.unroll();
            sums[i * SIDE + j].addProduct(lefts[i], factor);
          }
        }
      }
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
      Hints.unroll();
      sums[i].store(
          c, (top + row + i / SIDE * size) * n + start + column + i % SIDE * size, n, ROW_MAJOR);
    }
  }

  /** One invocation's share of a tile whose rows are {@code width} vectors long. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Tile(int thread, int threads, int width, Int4[] held) {
    void fetch(short[] matrix, int first, int n) {
      for (int i = 0; i < FETCHED; i++) {
        Hints.unroll();
        int vector = thread + i * threads;
        held[i] = Int4.load(matrix, (first >> 3) + vector / width * (n >> 3) + vector % width);
      }
    }

    void stash(short[] tile) {
      for (int i = 0; i < FETCHED; i++) {
        Hints.unroll();
        int vector = thread + i * threads;
        Int4.store(tile, vector / width * (width + 1) + vector % width, held[i]);
      }
    }
  }
}
