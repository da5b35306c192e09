package dev.jspirv.bench.matrix;

import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.matrix.Finish;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.kernels.internal.matrix.MatrixTuning;
import dev.jspirv.kernels.internal.matrix.Operand;
import dev.jspirv.kernels.internal.matrix.ProductPasses;
import dev.jspirv.kernels.internal.matrix.VectorPasses;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A product of random matrices on a device, which can be timed under any tuning. */
final class Product implements AutoCloseable {
  private static final int SAMPLES = 200;
  private static final int RUNS = 21;
  private static final long WARM_UP_NANOS = 40_000_000;

  /** A matrix is timed in turns with others that fill so much, so that no cache holds it. */
  private static final long UNCACHED_BYTES = 400 << 20;

  private final Device device;
  private final Shape shape;
  private final List<Operand> lefts = new ArrayList<>();
  private final Operand b;
  private final Operand c;

  Product(Device device, Shape shape) {
    this.device = device;
    this.shape = shape;
    Format others = shape.isVector() ? Format.F32 : shape.format();
    lefts.add(factor(shape.format(), shape.m(), shape.k(), 0));
    long copies = shape.isVector() ? UNCACHED_BYTES / lefts.getFirst().buffer().byteSize() : 1;
    while (lefts.size() < Math.min(copies, 64)) {
      lefts.add(factor(shape.format(), shape.m(), shape.k(), 0));
    }
    b = factor(others, shape.k(), shape.n(), 1);
    DeviceBuffer<?> zeros = RandomData.zeros(device, others, (long) shape.m() * shape.n());
    c = new Operand(zeros, others, 1, shape.m(), shape.n(), false, Optional.empty());
  }

  private Operand factor(Format format, int rows, int columns, int which) {
    int length = Math.multiplyExact(rows, columns);
    Optional<DeviceFloats> scales =
        format == Format.BLOCKS
            ? Optional.of(RandomData.on(device, Format.F32, length / Shape.BLOCK, 2, 1).asFloats())
            : Optional.empty();
    DeviceBuffer<?> buffer = RandomData.on(device, format, length, which, 1);
    return new Operand(
        buffer, format, 1, rows, columns, shape.layout().charAt(which) == 'T', scales);
  }

  /** Compiles and records the product. Several threads may do so at once. */
  Sequence record(MatrixTuning tuning) {
    Sequence sequence = device.sequence();
    PassRecorder passes = new PassRecorder(sequence);
    for (Operand a : lefts) {
      if (shape.isVector()) {
        new VectorPasses(passes, tuning)
            .multiply(a, b.buffer().asFloats(), c.buffer().asFloats(), Finish.NONE, b.buffer());
      } else {
        new ProductPasses(passes, tuning).multiply(a, b, c, Finish.NONE, b.buffer());
      }
    }
    return sequence;
  }

  /** Checks what {@link #record} gave, and returns the median milliseconds of one product. */
  double time(Sequence sequence) {
    c.buffer().asBytes().write(new byte[(int) c.buffer().byteSize()]);
    sequence.run();
    check();
    return median(sequence) / lefts.size();
  }

  static double median(Sequence sequence) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < WARM_UP_NANOS) sequence.run();
    return IntStream.range(0, RUNS)
        .mapToDouble(run -> sequence.time().millis())
        .sorted()
        .toArray()[RUNS / 2];
  }

  private void check() {
    int length = (int) c.buffer().length();
    double rounding = c.format() == Format.F32 ? 0 : c.format() == Format.F16 ? 0x1p-10 : 0x1p-7;
    IntStream.concat(IntStream.of(0, length - 1), new SplittableRandom(1).ints(SAMPLES, 0, length))
        .forEach(
            i -> {
              double sum = 0;
              double size = 0;
              for (int k = 0; k < shape.k(); k++) {
                double term =
                    at(lefts.getFirst(), 0, i / shape.n(), k) * at(b, 1, k, i % shape.n());
                sum += term;
                size += Math.abs(term);
              }
              float found = ((float[]) c.buffer().read(i, 1))[0];
              if (!(Math.abs(found - sum) <= 0x1p-18 * size + rounding * Math.abs(sum))) {
                throw new IllegalStateException(
                    shape + " has " + found + " at " + i + ", not " + sum);
              }
            });
  }

  private static double at(Operand factor, int seed, int row, int column) {
    int i = factor.transposed() ? column * factor.rows() + row : row * factor.columns() + column;
    double scale = factor.scales().isPresent() ? RandomData.at(Format.F32, i / Shape.BLOCK, 2) : 1;
    return scale * RandomData.at(factor.format(), i, seed);
  }

  @Override
  public void close() {
    for (Operand operand : Stream.concat(lefts.stream(), Stream.of(b, c)).toList()) {
      operand.buffer().close();
      operand.scales().ifPresent(DeviceFloats::close);
    }
  }
}
