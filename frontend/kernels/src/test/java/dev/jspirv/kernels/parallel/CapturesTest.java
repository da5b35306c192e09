package dev.jspirv.kernels.parallel;

import static dev.jspirv.kernels.parallel.Both.agree;
import static dev.jspirv.kernels.parallel.Both.floats;
import static dev.jspirv.kernels.parallel.Both.ints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Matrix4;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import java.io.Serializable;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

/** What a body captures is read at each call. */
class CapturesTest {
  private static float[] saxpy(Parallel gpu, float[] a, float k, float[] b, float[] c) {
    gpu.forEach(c.length, i -> c[i] = a[i] * k + b[i]);
    return c;
  }

  @Test
  void arraysAndScalarsOfAnyValueAndAliasing() {
    agree(
        gpu -> {
          float[] same = floats(70);
          float[] both = floats(9);
          return List.of(
              saxpy(gpu, floats(300), 2, floats(301), new float[300]),
              saxpy(gpu, floats(5), -0.5f, floats(6), new float[4]),
              saxpy(gpu, same, 3, floats(71), same),
              saxpy(gpu, both, 3, both, both),
              saxpy(gpu, both, 1, both, new float[0]));
        });
  }

  enum Mode {
    ADD,
    SUBTRACT
  }

  record Shift(Mode mode, long by) {}

  private static double[] mixed(
      Parallel gpu,
      boolean flag,
      byte small,
      char letter,
      double scale,
      Shift shift,
      Integer boxed) {
    double[] out = new double[5];
    gpu.forEach(
        out.length,
        i ->
            out[i] =
                (flag ? small : letter) * scale
                    + (shift.mode() == Mode.ADD ? shift.by() : -shift.by())
                    + boxed * i);
    return out;
  }

  @Test
  void everyKindOfScalar() {
    agree(
        gpu ->
            List.of(
                mixed(gpu, true, (byte) -3, 'x', 0.25, new Shift(Mode.ADD, 1L << 40), 7),
                mixed(gpu, false, (byte) 9, '\uffff', -2, new Shift(Mode.SUBTRACT, -5), 100_000)));
  }

  @Test
  void moreScalarsThanPushConstantsHold() {
    agree(
        gpu -> {
          float[] out = new float[3];
          for (float scale : new float[] {2, 3}) {
            Matrix4 first = Matrix4.identity().times(scale);
            Matrix4 second = first.times(first);
            gpu.forEach(
                3,
                i ->
                    out[i] +=
                        second
                            .times(first.times(new Float4(i, 1, 2, 3)))
                            .dot(new Float4(1, 2, 3, 4)));
          }
          return out;
        });
  }

  static final class Blur {
    static int bias;
    static final int[] WEIGHTS = {1, 2, 1};
    int[] from = ints(40);
    int[] to = new int[40];
    int gain = 1;

    void at(int i) {
      int sum = bias;
      for (int k = -1; k <= 1; k++) sum += WEIGHTS[k + 1] * from[Math.floorMod(i + k, from.length)];
      to[i] = sum * gain;
    }

    void step(Parallel gpu) {
      gpu.forEach(to.length, this::at);
      int[] spare = from;
      from = to;
      to = spare;
    }
  }

  @Test
  void fieldsAndStaticsAreReadAtEachCall() {
    agree(
        gpu -> {
          Blur blur = new Blur();
          for (int step = 0; step < 3; step++) {
            Blur.bias = step * 10;
            Blur.WEIGHTS[1] = step;
            blur.gain = step + 1;
            blur.step(gpu);
          }
          return blur;
        });
  }

  enum Palette {
    WARM(new int[] {1, 2}),
    COLD(new int[] {3, 4});

    @SuppressWarnings("ImmutableEnumChecker")
    final int[] shades;

    Palette(int[] shades) {
      this.shades = shades;
    }
  }

  @Test
  void soAreTheArraysOfEnums() {
    agree(
        gpu -> {
          int[] out = new int[4];
          for (int round = 0; round < 2; round++) {
            Palette.COLD.shades[0] = 50 + round;
            gpu.forEach(4, i -> out[i] += (i < 2 ? Palette.WARM : Palette.COLD).shades[i & 1]);
          }
          return out;
        });
  }

  record Csr(int[] rowStarts, int[] columns, float[] values) {
    float times(float[] vector, int row) {
      float sum = 0;
      for (int k = rowStarts[row]; k < rowStarts[row + 1]; k++) {
        sum += values[k] * vector[columns[k]];
      }
      return sum;
    }
  }

  @Test
  void aRecordOfArrays() {
    agree(
        gpu -> {
          Csr matrix = new Csr(new int[] {0, 2, 2, 5}, new int[] {0, 2, 0, 1, 2}, floats(5));
          float[] vector = floats(3);
          float[] product = new float[3];
          gpu.forEach(3, row -> product[row] = matrix.times(vector, row));
          return product;
        });
  }

  interface Activation extends Serializable {
    int apply(int x);
  }

  private static int[] map(Parallel gpu, Activation function) {
    int[] values = ints(9);
    gpu.forEach(values.length, i -> values[i] = function.apply(values[i]));
    return values;
  }

  @Test
  void capturedFunctionsAreCalled() {
    agree(
        gpu -> {
          int[] table = ints(4);
          LongUnaryOperator plain = x -> x * table[1];
          Activation anonymous =
              new Activation() {
                private static final long serialVersionUID = 1;

                @Override
                public int apply(int x) {
                  return x + table[2];
                }
              };
          return List.of(
              map(gpu, Math::abs),
              map(gpu, x -> table[x & 3]),
              map(gpu, x -> (int) plain.applyAsLong(x)),
              map(gpu, anonymous));
        });
  }

  private static int[] masked(Parallel gpu, boolean[] mask) {
    int[] values = ints(3);
    gpu.forEach(3, i -> values[i] = mask == null || mask[i] ? values[i] + 1 : 0);
    return values;
  }

  @Test
  void nullIsPartOfTheShape() {
    agree(
        gpu ->
            List.of(
                masked(gpu, null),
                masked(gpu, new boolean[] {true, false, true}),
                masked(gpu, null)));
  }

  @Test
  void twoAndThreeDimensions() {
    agree(
        gpu -> {
          int[][] in = {ints(35), ints(36), ints(37)};
          int[][] out = new int[3][35];
          gpu.forEach(35, 3, (x, y) -> out[y][x] = in[y][x] * 2 + in[y].length);
          long[][][] box = new long[4][3][2];
          gpu.forEach(2, 3, 4, (x, y, z) -> box[z][y][x] = x + 10L * y + 100L * z);
          return List.of(out, box);
        });
  }

  @Test
  void atomicsWorkOnCapturedArrays() {
    agree(
        gpu -> {
          int[] values = ints(500);
          int[] counts = new int[8];
          gpu.forEach(values.length, i -> Atomics.add(counts, values[i] & 7, 1));
          return counts;
        });
  }

  @Test
  void deviceBuffersAreUsedInPlace() {
    Device device = Both.CHECKER.device().orElseThrow();
    try (DeviceInts from = device.upload(new int[] {1, 2, 3});
        DeviceFloats to = device.floats(3)) {
      Both.CHECKER.forEach(3, i -> to.set(i, from.get(from.length() - 1 - i) * 0.5f));
      assertThat(to.read()).containsExactly(1.5f, 1, 0.5f);
      assertThatThrownBy(() -> Both.CHECKER.forEach(4, i -> to.set(i, 0)))
          .isExactlyInstanceOf(IndexOutOfBoundsException.class);
    }
  }
}
