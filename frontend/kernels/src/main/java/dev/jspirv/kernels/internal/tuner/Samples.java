package dev.jspirv.kernels.internal.tuner;

import dev.jspirv.kernels.internal.blur.BlurPasses;
import dev.jspirv.kernels.internal.histogram.HistogramPasses;
import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.matrix.Finish;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.kernels.internal.matrix.MatrixTuning;
import dev.jspirv.kernels.internal.matrix.Operand;
import dev.jspirv.kernels.internal.matrix.ProductPasses;
import dev.jspirv.kernels.internal.matrix.VectorPasses;
import dev.jspirv.kernels.internal.reduce.ReducePasses;
import dev.jspirv.kernels.internal.runs.RunPasses;
import dev.jspirv.kernels.internal.scan.ScanPasses;
import dev.jspirv.kernels.internal.select.Filter;
import dev.jspirv.kernels.internal.select.SelectPasses;
import dev.jspirv.kernels.internal.sort.SortPasses;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import java.util.Optional;

/** Typical work for each kernel that can be tuned. Its result is the same under any tuning. */
final class Samples implements AutoCloseable {
  private static final int SIGN = Integer.MIN_VALUE;

  private final Device device;

  /** The side of a square image or matrix. Other work has as many elements as that. */
  private final int side;

  private final int length;
  private final DeviceInts input;
  private final DeviceInts output;

  Samples(Device device, int side) {
    this.device = device;
    this.side = side;
    length = side * side;
    input = device.scratch(2L * length);
    output = device.scratch(4L * length);
  }

  /** Makes a kernel's input, clears its output, and records its work. */
  void record(String kernel, PassRecorder passes, MatrixTuning matrices) {
    DeviceInts in = input.slice(0, length);
    DeviceInts out = output.slice(0, length);
    DeviceInts rest = output.slice(length, length);
    DeviceInts count = output.slice(2L * length, 1);
    generate(output, 0, 0, 0);
    generate(input, 0, -1, kernel.equals("reduce-by-key") ? 4 : 0);
    switch (kernel) {
      case "reduce" -> new ReducePasses(passes).reduce(input, count, Monoid.INT_SUM);
      case "scan" -> new ScanPasses(passes).scan(in, out, Monoid.INT_SUM, false);
      case "select" -> new SelectPasses(passes).select(in, out, count, new IsPositive());
      case "reduce-by-key" -> new RunPasses(passes, Monoid.INT_SUM).byKey(in, in, out, rest, count);
      case "histogram" -> new HistogramPasses(passes).ofBytes(input.asBytes(), out.slice(0, 256));
      case "sort", "sort-ranking" -> sort(passes, 1, false);
      case "sort-longs" -> sort(passes, 2, false);
      case "sort-pairs" -> sort(passes, 1, true);
      case "sort-long-pairs" -> sort(passes, 2, true);
      case "product" -> product(passes, matrices, Format.F32);
      case "cooperative-product" -> product(passes, matrices, Format.F16);
      case "vector-product" -> vectorProduct(passes, matrices, Format.F16);
      case "block-product" -> vectorProduct(passes, matrices, Format.BLOCKS);
      default -> {
        int radius = Math.min(32, Integer.parseInt(kernel.substring("blur-".length())));
        new BlurPasses(passes).blur(in, out, side / 2, side / 2, radius);
      }
    }
  }

  int hashOfOutput() {
    int[] hash = new int[1];
    KernelVariant.of(SampleKernel.class, "hash").on(device).groups(side / 4).run(output, hash);
    return hash[0];
  }

  private record IsPositive() implements Filter {
    @Override
    public int words() {
      return 1;
    }

    @Override
    public boolean keeps(Element bits) {
      return bits.low() > 0;
    }
  }

  private void sort(PassRecorder passes, int words, boolean withValues) {
    DeviceInts keys = output.slice(0, (long) words * length);
    DeviceInts values = output.slice(keys.length(), keys.length());
    passes.sequence().copy(input.slice(0, keys.length()), keys);
    if (withValues) passes.sequence().copy(input.slice(0, keys.length()), values);
    new SortPasses(passes)
        .sort(
            words == 2 ? keys.asLongs() : keys,
            Optional.of(words == 2 ? values.asLongs() : values).filter(any -> withValues),
            KeyOrder.SIGNED,
            words * Integer.SIZE);
  }

  private void product(PassRecorder passes, MatrixTuning tuning, Format format) {
    Operand a = matrix(ones(input, format, length), format, side, Optional.empty());
    Operand c = matrix(output.slice(0, length), Format.F32, side, Optional.empty());
    new ProductPasses(passes, tuning).multiply(a, a, c, Finish.NONE, input);
  }

  private void vectorProduct(PassRecorder passes, MatrixTuning tuning, Format format) {
    int rows = side * format.perVector() / 2;
    DeviceFloats x = ones(output, Format.F32, side).asFloats();
    Optional<DeviceFloats> scales =
        format == Format.BLOCKS
            ? Optional.of(ones(output.slice(length, length), Format.F32, length / 4).asFloats())
            : Optional.empty();
    Operand a = matrix(ones(input, format, rows * side), format, rows, scales);
    new VectorPasses(passes, tuning)
        .multiply(a, x, output.slice(side, rows).asFloats(), Finish.NONE, x);
  }

  private Operand matrix(DeviceInts words, Format format, int rows, Optional<DeviceFloats> scales) {
    return new Operand(words, format, 1, rows, side, false, scales);
  }

  /** Elements so small that their sums are exact in any order. */
  private DeviceInts ones(DeviceInts buffer, Format format, int elements) {
    DeviceInts words = buffer.slice(0, elements / (format.perVector() / 4));
    switch (format) {
      case F32 -> generate(words, Float.floatToIntBits(1), SIGN, 0);
      case F16, BF16 -> generate(words, 0x3C003C00, SIGN | SIGN >>> 16, 0);
      case BLOCKS -> generate(words, 0, 0x01010101, 0);
    }
    return words;
  }

  private void generate(DeviceInts words, int ones, int mask, int runBits) {
    KernelVariant.of(SampleKernel.class, "generate")
        .on(device)
        .threads(words.length())
        .run(words, ones, mask, runBits);
  }

  @Override
  public void close() {
    input.close();
    output.close();
  }
}
