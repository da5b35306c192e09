package dev.jspirv.frontend;

import static dev.jspirv.kernel.CooperativeMatrix.Order.COLUMN_MAJOR;
import static dev.jspirv.kernel.CooperativeMatrix.Order.ROW_MAJOR;
import static dev.jspirv.spirv.reflect.MatrixComponent.F16;
import static dev.jspirv.spirv.reflect.MatrixComponent.F32;
import static dev.jspirv.spirv.reflect.MatrixComponent.I32;
import static dev.jspirv.spirv.reflect.MatrixComponent.I8;
import static dev.jspirv.spirv.reflect.MatrixComponent.U32;
import static dev.jspirv.spirv.reflect.MatrixComponent.U8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.BFloat;
import dev.jspirv.kernel.CooperativeMatrix;
import dev.jspirv.kernel.Half;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.checker.CheckerException;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One source for cooperative matrices, on the JVM, the checker and a driver, each with its own
 * shapes.
 */
class CooperativeMatrixTest {
  private static final int N = 32;

  /** Small whole numbers, so that every order of summing gives one result. */
  private static final int[] A = new SplittableRandom(1).ints(N * N, -8, 9).toArray();

  private static final int[] B = new SplittableRandom(2).ints(N * N, -8, 9).toArray();

  /**
   * {@code c = 2 * (a * transpose(b) + bias) + 1}, with b through shared memory, and also as
   * halves.
   */
  @Kernel(x = 64)
  static void floats(
      Invocation at,
      MatrixComponent factors,
      short[] a,
      short[] b,
      float[] bias,
      float[] c,
      Half[] rounded,
      @Specialized(name = "M", value = 16) int m,
      @Specialized(name = "N", value = 16) int n,
      @Specialized(name = "K", value = 16) int k,
      @Shared(N * N) short[] staged) {
    for (int i = at.localIndex(); i < N * N; i += 64) staged[i] = b[i];
    at.barrier();
    var left = CooperativeMatrix.left(factors, m, k);
    var right = CooperativeMatrix.right(factors, k, n);
    for (int tile = Subgroup.id(); tile < N / m * (N / n); tile += Subgroup.count()) {
      int row = tile / (N / n) * m;
      int column = tile % (N / n) * n;
      var sums = CooperativeMatrix.accumulator(F32, m, n);
      sums.load(bias, column, 0, ROW_MAJOR);
      for (int step = 0; step < N; step += k) {
        left.load(a, row * N + step, N, ROW_MAJOR);
        right.load(staged, column * N + step, N, COLUMN_MAJOR);
        sums.addProduct(left, right);
      }
      for (int i = 0; i < sums.length(); i++) sums.set(i, 2 * sums.get(i) + 1);
      sums.store(c, row * N + column, N, ROW_MAJOR);
      var narrow = CooperativeMatrix.accumulator(F16, m, n);
      narrow.copyFrom(sums);
      narrow.store(rounded, column * N + row, N, COLUMN_MAJOR);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"F16", "BF16"})
  void multipliesFloats(MatrixComponent factors) {
    IntFunction<Short> bits = x -> factors == F16 ? Half.of(x).bits() : BFloat.of(x).bits();
    short[] a = new short[N * N];
    short[] b = new short[N * N];
    float[] bias = new float[N];
    float[] expected = new float[N * N];
    Half[] transposed = new Half[N * N];
    for (int i = 0; i < N * N; i++) {
      a[i] = bits.apply(A[i]);
      b[i] = bits.apply(B[i]);
      bias[i % N] = i % N * 100;
      expected[i] = 2 * (product(i, x -> x) + bias[i % N]) + 1;
      transposed[i % N * N + i / N] = Half.of(expected[i]);
    }
    everywhere(
        "floats",
        factors,
        F32,
        (where, run) -> {
          float[] c = new float[N * N];
          Half[] rounded = new Half[N * N];
          run.accept(new Object[] {a, b, bias, c, rounded});
          assertThat(c).as(where).isEqualTo(expected);
          assertThat(rounded).as(where).isEqualTo(transposed);
        });
  }

  /** {@code c = a * transpose(b) - 5}, in an array of matrices for each row of tiles. */
  @Kernel(x = 64)
  static void bytes(
      Invocation at,
      MatrixComponent factors,
      byte[] a,
      byte[] b,
      int[] c,
      @Specialized(name = "M", value = 16) int m,
      @Specialized(name = "N", value = 16) int n,
      @Specialized(name = "K", value = 16) int k,
      @Shared(N * N) byte[] staged,
      @Shared(N * N) int[] result) {
    Int4.store(staged, at.localIndex(), Int4.load(b, at.localIndex()));
    at.barrier();
    var left = CooperativeMatrix.left(factors, m, k);
    var right = CooperativeMatrix.right(factors, k, n);
    CooperativeMatrix[] sums =
        CooperativeMatrix.accumulator(factors == I8 ? I32 : U32, m, n).newArray(4);
    for (int row = Subgroup.id() * m; row < N; row += Subgroup.count() * m) {
      for (CooperativeMatrix each : sums) each.fill(-7);
      for (int step = 0; step < N; step += k) {
        left.load(a, row * N + step, N, ROW_MAJOR);
        for (int j = 0; j < N / n; j++) {
          right.load(staged, j * n * N + step, N, COLUMN_MAJOR);
          sums[j].addProduct(left, right);
        }
      }
      for (int j = 0; j < N / n; j++) {
        for (int i = 0; i < sums[j].length(); i++) sums[j].set(i, sums[j].getInt(i) + 2);
        sums[j].store(result, row * N + j * n, N, ROW_MAJOR);
      }
    }
    at.barrier();
    for (int i = at.localIndex(); i < N * N; i += 64) c[i] = result[i];
  }

  @ParameterizedTest
  @CsvSource({"I8, I32", "U8, U32"})
  void multipliesBytes(MatrixComponent factors, MatrixComponent sums) {
    byte[] a = new byte[N * N];
    byte[] b = new byte[N * N];
    for (int i = 0; i < N * N; i++) {
      a[i] = (byte) A[i];
      b[i] = (byte) B[i];
    }
    int[] expected =
        IntStream.range(0, N * N)
            .map(i -> product(i, x -> factors == U8 ? x & 0xFF : x) - 5)
            .toArray();
    everywhere(
        "bytes",
        factors,
        sums,
        (where, run) -> {
          int[] c = new int[N * N];
          run.accept(new Object[] {a, b, c});
          assertThat(c).as(where).isEqualTo(expected);
        });
  }

  private static int product(int i, IntUnaryOperator read) {
    return IntStream.range(0, N)
        .map(k -> read.applyAsInt(A[i / N * N + k]) * read.applyAsInt(B[i % N * N + k]))
        .sum();
  }

  /**
   * Runs a kernel in every shape of the driver's, and in NVIDIA's and lavapipe's on the JVM and the
   * checker.
   */
  private static void everywhere(
      String name,
      MatrixComponent factors,
      MatrixComponent sums,
      BiConsumer<String, Consumer<Object[]>> check) {
    CompiledKernel plain =
        Twice.valid(
            Twice.PLAIN.bind("factors", factors).compile(CooperativeMatrixTest.class, name));
    CompiledKernel checked =
        Twice.valid(
            Twice.CHECKED
                .withDebugInfo(true)
                .bind("factors", factors)
                .compile(CooperativeMatrixTest.class, name));
    for (int[] sizes : new int[][] {{16, 16, 16, 32}, {8, 8, 8, 8}, {16, 8, 32, 64}}) {
      JvmKernel jvm =
          JvmKernel.of(CooperativeMatrixTest.class, name)
              .bind("factors", factors)
              .withSubgroupSize(sizes[3])
              .withConstant("M", sizes[0])
              .withConstant("N", sizes[1])
              .withConstant("K", sizes[2]);
      check.accept("on the JVM", jvm.groups(1)::run);
      ProgramOptions options = shaped(sizes[0], sizes[1], sizes[2]).withSubgroupSize(sizes[3]);
      for (CompiledKernel kernel : List.of(plain, checked)) {
        check.accept("on the checker", runner(Twice.CHECKER, kernel, options));
      }
    }
    for (MatrixShape shape : Twice.driver().info().matrixShapes()) {
      if (!shape.equals(
          new MatrixShape(shape.m(), shape.n(), shape.k(), factors, factors, sums, sums, false))) {
        continue;
      }
      for (CompiledKernel kernel : List.of(plain, checked)) {
        check.accept(
            "on a driver, as " + shape,
            runner(Twice.driver(), kernel, shaped(shape.m(), shape.n(), shape.k())));
      }
    }
  }

  private static ProgramOptions shaped(int m, int n, int k) {
    return ProgramOptions.defaults().withConstant("M", m).withConstant("N", n).withConstant("K", k);
  }

  private static Consumer<Object[]> runner(
      Device device, CompiledKernel kernel, ProgramOptions options) {
    return arguments -> {
      try (Program program = device.program(kernel, options)) {
        program.groups(1).run(arguments);
      }
    };
  }

  @Test
  void theDriverHasMatrices() {
    assertThat(Twice.driver().info().matrixShape(F16, F32)).isPresent();
    assertThat(Twice.driver().info().matrixShape(I8, I32)).isPresent();
  }

  @Test
  void aShapeThatIsNotOfferedIsRefusedAtItsLine() {
    CompiledKernel kernel =
        Twice.PLAIN.bind("factors", F16).compile(CooperativeMatrixTest.class, "floats");
    assertThat(MatrixShape.neededBy(kernel, Map.of(0, 4L)))
        .containsExactly(new MatrixShape(4, 16, 16, F16, F16, F32, F32, false));
    MatrixShape offered = Twice.driver().info().matrixShape(F16, F32).orElseThrow();
    assertThatThrownBy(() -> Twice.driver().program(kernel, shaped(4, 4, 4)))
        .isInstanceOf(DeviceException.class)
        .hasMessageContaining(
            "multiplies matrices as 4x4x4 of f16 * f16 + f32 at CooperativeMatrixTest.java:")
        .hasMessageContaining(
            "it offers f16 * f16 + f32 as " + offered.m() + "x" + offered.n() + "x" + offered.k());
  }

  @Kernel(xFrom = "WIDTH")
  static void copy(
      float[] from,
      float[] to,
      int offset,
      int stride,
      @Specialized(name = "SIZE", value = 16) int size,
      @Specialized(name = "WIDTH", value = 32) int width,
      @Specialized(name = "SKEW", value = 0) int skew,
      @Shared(256) float[] staged) {
    var matrix = CooperativeMatrix.accumulator(F32, size, size);
    matrix.load(from, offset, stride, ROW_MAJOR);
    matrix.store(staged, offset, stride, ROW_MAJOR);
    Subgroup.barrier();
    matrix.load(staged, offset, stride, ROW_MAJOR);
    matrix.store(to, 16 * offset + skew, size, COLUMN_MAJOR);
  }

  @ParameterizedTest
  @CsvSource({
    "2, 16, IllegalArgumentException, misaligned",
    "0, 14, IllegalArgumentException, misaligned",
    "4, 16, ArrayIndexOutOfBoundsException, out of bounds",
    "0, 1073741824, ArrayIndexOutOfBoundsException, out of bounds"
  })
  void aBadPlaceIsAFaultEverywhere(int offset, int stride, String exception, String words) {
    Object[] arguments = {new float[256], new float[256], offset, stride};
    assertThatThrownBy(
            () ->
                JvmKernel.of(CooperativeMatrixTest.class, "copy")
                    .withSubgroupSize(32)
                    .groups(1)
                    .run(arguments))
        .hasMessageContainingAll("CooperativeMatrixTest.java:", exception, words);
    CompiledKernel checked = Twice.CHECKED.compile(CooperativeMatrixTest.class, "copy");
    assertThatThrownBy(
            () -> runner(Twice.CHECKER, checked, ProgramOptions.defaults()).accept(arguments))
        .hasMessageContaining(words)
        .satisfies(thrown -> assertThat(thrown.getClass().getSimpleName()).isEqualTo(exception));
    CompiledKernel plain = Twice.PLAIN.compile(CooperativeMatrixTest.class, "copy");
    assertThatThrownBy(
            () -> runner(Twice.CHECKER, plain, ProgramOptions.defaults()).accept(arguments))
        .isInstanceOf(CheckerException.class)
        .hasMessageContainingAll("CooperativeMatrixTest.java:", words);
  }

  @Test
  void aWildMatrixCannotCrashACpuDriver() {
    Device driver = Twice.driver();
    assumeTrue(driver.info().kind() == DeviceInfo.Kind.CPU, "a GPU may be lost instead");
    int size = driver.info().matrixShape(F16, F32).orElseThrow().m();
    Consumer<Object[]> run =
        runner(
            driver,
            Twice.PLAIN.compile(CooperativeMatrixTest.class, "copy"),
            ProgramOptions.defaults()
                .withConstant("SIZE", size)
                .withConstant("WIDTH", driver.info().subgroupSize()));
    float[] from = new float[256];
    float[] to = new float[256];
    from[1] = 5;
    for (int[] wild :
        new int[][] {{0, 1 << 26}, {1 << 26, 8}, {-(1 << 20), 8}, {8, -(1 << 24)}, {252, 8}}) {
      run.accept(new Object[] {from, to, wild[0], wild[1]});
    }
    run.accept(new Object[] {from, to, 0, size});
    assertThat(to[size]).isEqualTo(5);
  }

  @Test
  void aCertainMisalignmentOrAPartSubgroupIsRefused() {
    CompiledKernel kernel = Twice.PLAIN.compile(CooperativeMatrixTest.class, "copy");
    assertThatThrownBy(
            () -> Twice.CHECKER.program(kernel, ProgramOptions.defaults().withConstant("SKEW", 2)))
        .hasMessageContainingAll(
            "misaligned 16x16 accumulator of f32 at CooperativeMatrixTest.java:",
            "offset must be a multiple of 16 bytes");
    assertThatThrownBy(
            () ->
                Twice.CHECKER.program(kernel, ProgramOptions.defaults().withConstant("WIDTH", 20)))
        .hasMessageContainingAll("full subgroups of 32", "20 wide");
  }

  @Kernel(x = 32)
  static void divergent(Invocation at, float[] v) {
    if (at.localIndex() < 16) CooperativeMatrix.accumulator(F32, 16, 16).store(v, 0, 16, ROW_MAJOR);
  }

  @Kernel(x = 32)
  static void disagreeing(Invocation at, float[] v) {
    CooperativeMatrix.accumulator(F32, 16, 16).store(v, 16 * at.localIndex(), 16, ROW_MAJOR);
  }

  @Kernel(x = 32)
  static void lying(Invocation at, float[] v) {
    if (Hints.uniform(at.localIndex() < 16)) {
      CooperativeMatrix.accumulator(F32, 16, 16).store(v, 0, 16, ROW_MAJOR);
    }
  }

  @ParameterizedTest
  @CsvSource({"divergent, is not here", "disagreeing, disagree"})
  void lanesMustActTogether(String name, String words) {
    assertThatThrownBy(() -> Twice.PLAIN.compile(CooperativeMatrixTest.class, name))
        .isInstanceOf(KernelRefusedException.class)
        .hasMessageContainingAll("CooperativeMatrixTest.java:", "subgroup", "matrix store");
    assertThatThrownBy(
            () ->
                JvmKernel.of(CooperativeMatrixTest.class, name)
                    .withSubgroupSize(32)
                    .groups(1)
                    .run((Object) new float[1024]))
        .hasMessageContaining(words);
  }

  @Test
  void theCheckerSeesThroughAFalseHint() {
    assertThatThrownBy(
            () ->
                Twice.run(
                    Twice.CHECKER,
                    Twice.PLAIN.compile(CooperativeMatrixTest.class, "lying"),
                    32,
                    (Object) new float[256]))
        .hasMessageContainingAll("only some lanes", "CooperativeMatrixTest.java:");
  }

  @Kernel(x = 32)
  static void inARow(Invocation at, float[][] rows) {
    CooperativeMatrix.accumulator(MatrixComponent.F32, 8, 8)
        .store(rows[1], 0, 8, CooperativeMatrix.Order.ROW_MAJOR);
  }

  @Test
  void aRowOfAnArrayOfArraysIsRefused() {
    assertThatThrownBy(() -> Twice.PLAIN.compile(getClass(), "inARow"))
        .hasMessageContaining("needs a flat array");
  }
}
