package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.testkit.Trial;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.Sequence;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatrixProductTest {
  private static final float[] BIASES = MatrixCase.random(1, 1, 400, false).stored();

  /** Depends on all that an epilogue is given. */
  private static float mixed(float sum, Epilogue.Cell at, float[] biases) {
    return Math.max(sum, -40)
        + 2 * at.previous()
        + biases[at.column() + 3 * at.row()]
        + at.matrix();
  }

  private static Epilogue mixed(Trial trial) {
    return Epilogue.of(trial.upload(BIASES), MatrixProductTest::mixed);
  }

  @Provide
  Arbitrary<Integer> sides() {
    return GpuArbitraries.lengths(1, 40);
  }

  @Property(seed = "1", tries = 3)
  void aProductIsTheSumOfItsTerms(
      @ForAll("sides") int m, @ForAll("sides") int n, @ForAll("sides") int k) {
    MatrixCase a = MatrixCase.random(1, m, k, false);
    MatrixCase b = MatrixCase.random(1, k, n, false);
    MatrixCase c = MatrixCase.random(1, m, n, false);
    Everywhere.check(
        trial -> {
          DeviceFloats result = trial.upload(c.stored());
          MatrixProduct.multiply(on(trial, a, Format.F32), on(trial, b, Format.F32), c.in(result));
          Compare.exact(c.after(a, b, Format.F32, (sum, at) -> sum), result.read());
        });
  }

  @ParameterizedTest
  @CsvSource({
    // factors, result, m, n, k, a transposed, b transposed, matrices in a and in b
    "F32,  F32,  33,  7, 19, true,  true,  2, 1",
    "F32,  F32,   3,  4,  0, false, false, 1, 1",
    "F16,  F32,  32, 32, 48, false, false, 1, 1",
    "F16,  F16,   9, 35, 17, false, true,  2, 2",
    "BF16, BF16, 35,  8, 21, true,  false, 1, 2",
  })
  void anEpilogueFinishesEachSum(
      Format factors,
      Format format,
      int m,
      int n,
      int k,
      boolean leftTransposed,
      boolean rightTransposed,
      int lefts,
      int rights) {
    MatrixCase a = MatrixCase.random(lefts, m, k, leftTransposed);
    MatrixCase b = MatrixCase.random(rights, k, n, rightTransposed);
    MatrixCase c = MatrixCase.random(Math.max(lefts, rights), m, n, false);
    float[] expected = c.after(a, b, format, (sum, at) -> mixed(sum, at, BIASES));
    Everywhere.check(
        trial -> {
          var result = trial.own(MatrixCase.upload(trial.device(), format, c.stored()));
          MatrixProduct.multiply(
              on(trial, a, factors), on(trial, b, factors), c.in(result), mixed(trial));
          Compare.exact(expected, result.read());
        });
  }

  @ParameterizedTest
  @CsvSource({
    "F32,  1, 37, 172, false",
    "F32,  1,  3,   0, false",
    "F16,  2, 70,  16, false",
    "BF16, 2,  5, 301, false",
    "F32,  2, 35,  70, true"
  })
  void aMatrixMultipliesAVector(Format format, int count, int m, int k, boolean transposed) {
    MatrixCase a = MatrixCase.random(count, m, k, transposed);
    MatrixCase x = MatrixCase.random(count, k, 1, false);
    MatrixCase y = MatrixCase.random(count, m, 1, false);
    float[] expected = y.after(a, x, Format.F32, (sum, at) -> mixed(sum, at, BIASES));
    Everywhere.check(
        trial -> {
          DeviceFloats result = trial.upload(y.stored());
          MatrixProduct.multiply(
              on(trial, a, format), trial.upload(x.stored()), result, mixed(trial));
          Compare.exact(expected, result.read());
        });
  }

  @Test
  void eachBlockOfBytesHasItsScale() {
    byte[] bytes = new byte[5 * 144];
    float[] scales = MatrixCase.random(1, 5, 3, false).stored();
    float[] x = MatrixCase.random(1, 144, 1, false).stored();
    float[] expected = new float[5];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (37 * i);
      expected[i / 144] += bytes[i] * scales[i / 48] * x[i % 144];
    }
    Everywhere.check(
        trial -> {
          DeviceBytes stored = trial.own(trial.device().upload(bytes));
          DeviceMatrix a = DeviceMatrix.ofBlocks(stored, trial.upload(scales), 5, 144, 48);
          DeviceFloats y = trial.upload(new float[5]);
          MatrixProduct.multiply(a, trial.upload(x), y);
          Compare.exact(expected, y.read());
        });
  }

  @ParameterizedTest
  @CsvSource({"F32", "F16"})
  void anInfinityAtAnEdgeReachesOnlyItsOwnSums(Format format) {
    float infinity = Float.POSITIVE_INFINITY;
    float[] a = {1, 1, 1, 1, 1, infinity};
    float[] b = {1, 1, 1, 1, 1, 1, 1, 1, infinity};
    try (Device device = Device.checker()) {
      DeviceFloats c = device.scratch(6).asFloats();
      MatrixProduct.multiply(
          DeviceMatrix.of(MatrixCase.upload(device, format, a), 2, 3),
          DeviceMatrix.of(MatrixCase.upload(device, format, b), 3, 3),
          DeviceMatrix.of(c, 2, 3));
      assertThat(c.read()).containsExactly(3, 3, infinity, infinity, infinity, infinity);
    }
  }

  @Test
  void anEmptyResultRecordsNothing() {
    try (Device device = Device.checker();
        Sequence sequence = device.sequence()) {
      DeviceFloats none = device.floats(0);
      DeviceMatrix b = DeviceMatrix.of(device.floats(6), 3, 2);
      MatrixProduct.multiply(sequence, DeviceMatrix.of(none, 0, 3), b, DeviceMatrix.of(none, 0, 2));
      MatrixProduct.multiply(sequence, b.transposed(), b, DeviceMatrix.batchOf(none, 0, 2, 2));
      MatrixProduct.multiply(sequence, DeviceMatrix.of(none, 0, 3), device.floats(3), none);
      assertThat(sequence.size()).isZero();
    }
  }

  @Test
  void badArgumentsAreRefusedAndChangeNothing() {
    float[] data = MatrixCase.random(1, 2, 3, false).stored();
    try (Device device = Device.checker();
        Device stranger = Device.checker();
        Sequence s = device.sequence()) {
      DeviceFloats six = device.upload(data);
      DeviceFloats four = device.floats(4);
      DeviceFloats two = device.floats(2);
      DeviceMatrix a = DeviceMatrix.of(six, 2, 3);
      DeviceMatrix b = a.transposed();
      DeviceMatrix c = DeviceMatrix.of(four, 2, 2);
      DeviceMatrix halves = DeviceMatrix.of(device.halves(4), 2, 2);
      DeviceMatrix three = DeviceMatrix.batchOf(device.floats(18), 3, 2, 3);
      DeviceMatrix blocks = DeviceMatrix.ofBlocks(device.bytes(32), two, 2, 16, 16);
      DeviceMatrix foreign = DeviceMatrix.of(stranger.floats(4), 2, 2);
      Epilogue readsC = Epilogue.of(four, MatrixProductTest::mixed);

      refused(() -> DeviceMatrix.of(six, 2, 2), "the 6 elements of float[6] are not a 2x2 matrix");
      refused(() -> DeviceMatrix.of(six, -2, -3), "from 0 to 2^30, not -2");
      refused(() -> DeviceMatrix.ofBlocks(device.bytes(32), two, 2, 16, 8), "multiple of 16");
      refused(() -> DeviceMatrix.ofBlocks(device.bytes(32), six, 2, 16, 16), "2 blocks but 6");
      refused(() -> MatrixProduct.multiply(s, a, a, c), "a row for each column of a");
      refused(() -> MatrixProduct.multiply(s, b, a, c), "their product is 3x3");
      refused(() -> MatrixProduct.multiply(s, three, b, c), "one matrix or as many as c");
      refused(() -> MatrixProduct.multiply(s, halves, foreign, c), "elements of one type");
      refused(() -> MatrixProduct.multiply(s, a, b, halves), "c must hold floats");
      refused(() -> MatrixProduct.multiply(s, a, b, c.transposed()), "c cannot be transposed");
      refused(() -> MatrixProduct.multiply(s, c, a, a), "b and c must not share memory");
      refused(() -> MatrixProduct.multiply(s, a, b, c, readsC), "input and c must not share");
      refused(() -> MatrixProduct.multiply(s, a, b, foreign), "another device");
      refused(() -> MatrixProduct.multiply(s, blocks, blocks.transposed(), c), "only multiply a");
      refused(() -> MatrixProduct.multiply(s, a, four, two), "x must have 3 elements, not 4");
      refused(() -> MatrixProduct.multiply(s, c, two, six), "y must have 2 elements, not 6");
      refused(() -> MatrixProduct.multiply(s, c, two, two), "x and y must not share memory");
      refused(() -> MatrixProduct.multiply(s, blocks, device.floats(16), two), "scales of a and y");
      refused(() -> MatrixProduct.multiply(s, blocks.transposed(), two, six), "be transposed");
      assertThatThrownBy(
              () -> MatrixProduct.multiply(s, a, b, c, Epilogue.of((sum, at) -> System.nanoTime())))
          .isInstanceOf(KernelRefusedException.class)
          .hasMessageContaining("MatrixProductTest.java");
      four.close();
      assertThatThrownBy(() -> MatrixProduct.multiply(s, a, b, c))
          .isInstanceOf(IllegalStateException.class)
          .hasMessage("the buffer float[4] is closed");
      assertThat(s.size()).isZero();
      Compare.exact(data, six.read());
    }
  }

  private static DeviceMatrix on(Trial trial, MatrixCase matrix, Format format) {
    return matrix.in(trial.own(MatrixCase.upload(trial.device(), format, matrix.stored())));
  }

  private static void refused(Runnable call, String message) {
    assertThatThrownBy(call::run)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }
}
