package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.rules.ConstantEvaluator;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import dev.jspirv.spirv.internal.rules.MatrixTypes;
import java.util.List;
import java.util.Map;

/**
 * A multiply-add of cooperative matrices, {@code result = a * b + c}, that a device offers or a
 * module uses.
 *
 * @param m the rows of {@code a}, {@code c} and the result
 * @param n the columns of {@code b}, {@code c} and the result
 * @param k the columns of {@code a}, and the rows of {@code b}
 * @param a the elements of the left factor
 * @param b the elements of the right factor
 * @param c the elements of the addend
 * @param result the elements of the result
 * @param saturates whether an integer sum stops at its type's bounds, and does not wrap
 */
public record MatrixShape(
    int m,
    int n,
    int k,
    MatrixComponent a,
    MatrixComponent b,
    MatrixComponent c,
    MatrixComponent result,
    boolean saturates) {
  /**
   * The shapes that a module multiplies, in the order of their first use.
   *
   * @param specialization the bits of specialization constants, by SpecId; the others keep their
   *     defaults
   * @throws dev.jspirv.spirv.SpirvException if a matrix is malformed, or of a type that is no
   *     {@link MatrixComponent}
   */
  public static List<MatrixShape> neededBy(SpirvSource source, Map<Integer, Long> specialization) {
    SpirvModule module = source.module();
    MatrixTypes types =
        new MatrixTypes(
            module, new ConstantEvaluator(module, new IdAnnotations(module), specialization));
    return module.instructions().stream()
        .filter(at -> at.op() == Op.CooperativeMatrixMulAddKHR)
        .map(types::product)
        .distinct()
        .toList();
  }

  /** As in {@code 16x16x16 of f16 * f16 + f32}, with the sizes in the order m, n, k. */
  @Override
  public String toString() {
    return m + "x" + n + "x" + k + " of " + MatrixTypes.describe(this);
  }
}
