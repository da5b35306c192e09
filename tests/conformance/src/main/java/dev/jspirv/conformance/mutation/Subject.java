package dev.jspirv.conformance.mutation;

import dev.jspirv.testkit.Compare;
import dev.jspirv.vulkan.Extent;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A kernel of originals.txt, with the reference that its property compares it to. */
enum Subject {
  SCALE("scale"),
  TREE_SUM("treeSum"),
  SUBGROUP_MAX("subgroupMax"),
  HISTOGRAM("histogram"),
  BLOCK_SCAN("blockScan"),
  STENCIL("stencil"),
  KEEP_ODD("keepOdd"),
  TRANSPOSE("transpose"),
  GRAM("gram");

  /** The two-dimensional kernels read the values as rows of this width. */
  @SuppressWarnings("ArrayRecordComponent") // Inputs are never compared or changed.
  record Input(int[] values, int width) {
    int height() {
      return values.length / width;
    }

    int sum(int from, int to) {
      return Arrays.stream(values, Math.max(from, 0), Math.min(to, values.length)).sum();
    }
  }

  final String method;

  Subject(String method) {
    this.method = method;
  }

  Extent threads(Input input) {
    if (this == TRANSPOSE) return new Extent(input.width(), input.height(), 1);
    if (this == GRAM) return new Extent(input.width(), input.width(), 1);
    return new Extent(input.values().length, 1, 1);
  }

  int[] expected(Input input) {
    int[] in = input.values();
    int width = input.width();
    int height = input.height();
    int[] odd = IntStream.of(in).filter(value -> (value & 1) == 1).toArray();
    return switch (this) {
      case SCALE -> table(in.length, i -> in[i] * 3 + 1);
      case TREE_SUM -> new int[] {input.sum(0, in.length)};
      case SUBGROUP_MAX -> new int[] {IntStream.of(in).reduce(0, Math::max)};
      case HISTOGRAM ->
          table(16, bin -> (int) IntStream.of(in).filter(v -> (v & 15) == bin).count());
      case BLOCK_SCAN -> table(in.length, i -> input.sum(i / 64 * 64, i + 1));
      case STENCIL -> table(in.length, i -> input.sum(i - 2, i + 3));
      case KEEP_ODD ->
          table(in.length + 1, i -> i == 0 ? odd.length : i <= odd.length ? odd[i - 1] : 0);
      case TRANSPOSE -> table(width * height, i -> in[i % height * width + i / height]);
      case GRAM ->
          table(
              width * width,
              i ->
                  IntStream.range(0, height)
                      .map(k -> in[k * width + i / width] * in[k * width + i % width])
                      .sum());
    };
  }

  void compare(int[] expected, int[] actual) {
    if (this == KEEP_ODD) Compare.asMultiset(expected, actual);
    else Compare.exact(expected, actual);
  }

  private static int[] table(int length, IntUnaryOperator element) {
    return IntStream.range(0, length).map(element).toArray();
  }
}
