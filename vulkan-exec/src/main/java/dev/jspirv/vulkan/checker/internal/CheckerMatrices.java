package dev.jspirv.vulkan.checker.internal;

import static dev.jspirv.spirv.reflect.MatrixComponent.BF16;
import static dev.jspirv.spirv.reflect.MatrixComponent.F16;
import static dev.jspirv.spirv.reflect.MatrixComponent.F32;
import static dev.jspirv.spirv.reflect.MatrixComponent.I32;
import static dev.jspirv.spirv.reflect.MatrixComponent.I8;
import static dev.jspirv.spirv.reflect.MatrixComponent.U32;
import static dev.jspirv.spirv.reflect.MatrixComponent.U8;

import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import java.util.ArrayList;
import java.util.List;

/**
 * The cooperative matrices that the checker offers: enough to stand in for any device that we know.
 */
final class CheckerMatrices {
  /** Each matrix so has a whole number of elements in every lane, even of 64. */
  private static final List<Integer> SIZES = List.of(16, 8, 32);

  static final List<MatrixShape> SHAPES = shapes();

  private CheckerMatrices() {}

  private static List<MatrixShape> shapes() {
    List<MatrixShape> shapes = new ArrayList<>();
    for (int m : SIZES) {
      for (int n : SIZES) {
        for (int k : SIZES) add(m, n, k, shapes);
      }
    }
    return List.copyOf(shapes);
  }

  private static void add(int m, int n, int k, List<MatrixShape> shapes) {
    for (MatrixComponent factors : List.of(F16, BF16, F32)) {
      shapes.add(new MatrixShape(m, n, k, factors, factors, F32, F32, false));
      if (factors != F32) {
        shapes.add(new MatrixShape(m, n, k, factors, factors, factors, factors, false));
      }
    }
    for (MatrixComponent a : List.of(I8, U8)) {
      for (MatrixComponent b : List.of(I8, U8)) {
        for (MatrixComponent sums : List.of(I32, U32)) {
          shapes.add(new MatrixShape(m, n, k, a, b, sums, sums, false));
          shapes.add(new MatrixShape(m, n, k, a, b, sums, sums, true));
        }
      }
    }
  }
}
