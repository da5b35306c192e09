package dev.jspirv.bench.numbers;

import dev.jspirv.kernel.PackedBytes;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceShorts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The data on which a kernel and its twin run. Sizes are a GPU's, divided by {@code shrink} along
 * each axis.
 *
 * @param work the bytes or operations of one run
 * @param unit that of the work's rate, in trillions a second
 * @param accepts whether the bits at an index of the output are right
 */
record NumberProblem(
    String size,
    double work,
    String unit,
    ProgramOptions options,
    Function<Program, Dispatch> dispatch,
    DeviceBuffer<?> output,
    BiPredicate<Integer, Integer> accepts) {
  private static final int WORDS_PER_VECTOR = 16;

  static NumberProblem matvec(Device device, int shrink) {
    int rows = 57_344 / shrink;
    int columns = 4096 / shrink;
    short[] matrix = halves(rows * columns, 1);
    float[] x = floats(columns);
    DeviceShorts in = device.upload(matrix);
    DeviceFloats vector = device.upload(x);
    DeviceFloats out = device.floats(rows);
    int groups = rows * device.info().subgroupSize() / NumberKernels.THREADS;
    return new NumberProblem(
        rows + " x " + columns,
        2.0 * rows * columns,
        "TB/s",
        ProgramOptions.defaults(),
        program -> program.groups(groups).args(in.untyped(), vector, out, columns),
        out,
        (row, bits) ->
            isSum(
                bits,
                columns,
                k -> (double) Float.float16ToFloat(matrix[row * columns + k]) * x[k]));
  }

  static NumberProblem polynomial(Device device, int shrink) {
    int n = (1 << 24) / shrink / shrink;
    float[] x = floats(n);
    DeviceFloats in = device.upload(x);
    DeviceFloats out = device.floats(n);
    return new NumberProblem(
        n + " of degree " + NumberKernels.DEGREE,
        2.0 * n * NumberKernels.DEGREE,
        "TFLOP/s",
        ProgramOptions.defaults(),
        program -> program.threads(n).args(in, out),
        out,
        (i, bits) -> bits == Float.floatToIntBits(NumberKernels.horner(x[i])));
  }

  static NumberProblem dot(Device device, int shrink) {
    int n = (1 << 20) / shrink / shrink;
    int count = 512 / shrink;
    int[] vectors = new SplittableRandom(1).ints((long) WORDS_PER_VECTOR * n).toArray();
    int[] keys = new SplittableRandom(2).ints((long) WORDS_PER_VECTOR * count).toArray();
    DeviceInts in = device.upload(vectors);
    DeviceInts searched = device.upload(keys);
    DeviceInts out = device.ints(n);
    IntBinaryOperator dot =
        (i, key) ->
            IntStream.range(0, WORDS_PER_VECTOR)
                .map(
                    k ->
                        PackedBytes.dot(
                            vectors[WORDS_PER_VECTOR * i + k], keys[WORDS_PER_VECTOR * key + k]))
                .sum();
    return new NumberProblem(
        n + " x " + count + " of 64 bytes",
        128.0 * n * count,
        "TOP/s",
        ProgramOptions.defaults(),
        program -> program.threads(n).args(in, searched, out, count),
        out,
        (i, bits) ->
            bits
                == IntStream.range(0, count)
                    .map(key -> dot.applyAsInt(i, key))
                    .max()
                    .orElseThrow());
  }

  static NumberProblem product(Device device, int shrink) {
    int n = 4096 / shrink;
    int size =
        device.info().matrixShape(MatrixComponent.F16, MatrixComponent.F32).orElseThrow().m();
    int lanes = size * size / 8;
    ProgramOptions options =
        ProgramOptions.defaults()
            .withConstant(0, size)
            .withConstant(1, 4 * lanes)
            .withSubgroupSize(lanes);
    short[] a = halves(n * n, 1);
    short[] b = halves(n * n, 2);
    DeviceShorts left = device.upload(a);
    DeviceShorts right = device.upload(b);
    DeviceFloats out = device.floats((long) n * n);
    int tiles = n / (2 * NumberKernels.SIDE * size);
    return new NumberProblem(
        n + " cubed",
        2.0 * n * n * n,
        "TFLOP/s",
        options,
        program -> program.groups(tiles, tiles).args(left.untyped(), right.untyped(), out, n),
        out,
        (i, bits) ->
            isSum(
                bits,
                n,
                k ->
                    (double) Float.float16ToFloat(a[i / n * n + k])
                        * Float.float16ToFloat(b[k * n + i % n])));
  }

  /** Whether a float is a sum of terms below 1, but for the rounding of some order. */
  private static boolean isSum(int bits, int terms, IntToDoubleFunction term) {
    return Math.abs(Float.intBitsToFloat(bits) - IntStream.range(0, terms).mapToDouble(term).sum())
        <= terms * 0x1p-20;
  }

  private static float[] floats(int n) {
    SplittableRandom random = new SplittableRandom(n);
    float[] values = new float[n];
    for (int i = 0; i < n; i++) values[i] = random.nextFloat(-1, 1);
    return values;
  }

  private static short[] halves(int n, int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    short[] values = new short[n];
    for (int i = 0; i < n; i++) values[i] = Float.floatToFloat16(random.nextFloat(-1, 1));
    return values;
  }
}
