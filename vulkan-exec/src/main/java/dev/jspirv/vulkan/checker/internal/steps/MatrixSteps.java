package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.MatrixSpread;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Steps of cooperative matrices, which all lanes of a subgroup take together. */
public final class MatrixSteps {
  /**
   * A matrix in registers. A float's {@code value} is the bits of a double, and an integer's is
   * extended to 64 bits.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Operand(MatrixSpread spread, int[] slots, LongUnaryOperator value) {}

  /**
   * Where a matrix lies: its pointer's slot, and its stride's, which counts items of {@code
   * itemBytes}.
   */
  public record Place(int pointer, int stride, int strideBits, long itemBytes, boolean byRow) {}

  /**
   * How a sum of products and an addend, both as {@link Operand} has them, give the bits of a
   * result.
   */
  public record Summation(boolean ofFloats, LongBinaryOperator finish) {}

  private static final int ALIGNMENT = 16;

  private MatrixSteps() {}

  private static boolean isWhole(Subgroup s, InstructionSite site) {
    long missing = LaneMasks.below(s.width) & ~s.active;
    if (missing != 0) {
      s.faults()
          .undefinedBehaviour(
              s,
              LaneMasks.first(s.active),
              site,
              "only some lanes of a subgroup reach this operation on a cooperative matrix");
    }
    return missing == 0;
  }

  /** Reports an access that lanes miss or disagree on, or that is misaligned. */
  public static Step checkAccess(
      Place place, MatrixSpread spread, int elementBytes, boolean writes, InstructionSite site) {
    int alignment =
        Math.min(ALIGNMENT, elementBytes * (place.byRow() ? spread.columns() : spread.rows()));
    return s -> {
      Register pointers = s.registers[place.pointer()];
      Register strides = s.registers[place.stride()];
      s.observe(strides, site, "is used as the stride of a matrix");
      if (!isWhole(s, site) || pointers.undefined != 0) return;
      for (int lane = 1; lane < s.width; lane++) {
        if (pointers.lanes[lane] != pointers.lanes[0] || strides.lanes[lane] != strides.lanes[0]) {
          s.faults()
              .undefinedBehaviour(
                  s,
                  lane,
                  site,
                  "the lanes of a subgroup disagree on where a cooperative matrix lies");
          return;
        }
      }
      long stride = strideBytes(s, place, 0);
      if (pointers.lanes[0] % alignment != 0 || stride % alignment != 0) {
        s.faults()
            .undefinedBehaviour(
                s,
                0,
                site,
                "a cooperative matrix is misaligned: its start and its stride must be multiples of "
                    + alignment
                    + " bytes");
      } else if (stride < (writes ? 1 : 0)) {
        s.faults()
            .undefinedBehaviour(
                s,
                0,
                site,
                "the stride of a cooperative matrix is "
                    + (stride == 0 ? "0 in a store" : "negative"));
      }
    };
  }

  private static long strideBytes(Subgroup s, Place place, int lane) {
    return IntegerOperations.signed(s.registers[place.stride()].lanes[lane], place.strideBits())
        * place.itemBytes();
  }

  /** Gives each lane the pointer to one of its elements. */
  public static Step locate(
      int target, Place place, MatrixSpread spread, int index, int elementBytes) {
    return s -> {
      Register out = s.registers[target];
      Register pointers = s.registers[place.pointer()];
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        long row = spread.row(lane, index);
        long column = spread.column(lane, index);
        // Clamped, so that a wild stride cannot carry the pointer into another variable.
        long stride = Math.clamp(strideBytes(s, place, lane), 0, 1L << 32);
        long distance =
            Math.min((place.byRow() ? row : column) * stride, 1L << 32)
                + (place.byRow() ? column : row) * elementBytes;
        out.set(lane, pointers.lanes[lane] + distance);
      }
      out.inherit(pointers, s.active);
    };
  }

  /** Computes {@code a * b + c}. An element is undefined if any is that it depends on. */
  public static Step multiplyAdd(
      int[] targets, Operand a, Operand b, Operand c, Summation summation, InstructionSite site) {
    return s -> {
      if (!isWhole(s, site)) {
        for (int target : targets) s.registers[target].fill(s.active, 0);
        return;
      }
      Gathered left = new Gathered(s, a);
      Gathered right = new Gathered(s, b);
      for (int i = 0; i < targets.length; i++) {
        Register out = s.registers[targets[i]];
        Register addend = s.registers[c.slots()[i]];
        for (int lane = 0; lane < s.width; lane++) {
          int row = c.spread().row(lane, i);
          int column = c.spread().column(lane, i);
          long sum = dot(left.values[row], right.values[column], summation.ofFloats());
          out.set(
              lane, summation.finish().applyAsLong(sum, c.value().applyAsLong(addend.lanes[lane])));
          UndefinedOrigin origin =
              left.undefined[row] != null ? left.undefined[row] : right.undefined[column];
          if (origin != null) out.undefine(1L << lane, origin);
        }
        out.inherit(addend, s.active);
      }
    };
  }

  private static long dot(long[] a, long[] b, boolean ofFloats) {
    double real = -0.0;
    long whole = 0;
    for (int k = 0; k < a.length; k++) {
      if (ofFloats) real += Double.longBitsToDouble(a[k]) * Double.longBitsToDouble(b[k]);
      else whole += a[k] * b[k];
    }
    return ofFloats ? Double.doubleToRawLongBits(real) : whole;
  }

  /** A factor as its lines: the rows of a left one, and the columns of a right one. */
  private static final class Gathered {
    final long[][] values;
    final @Nullable UndefinedOrigin[] undefined;

    Gathered(Subgroup s, Operand factor) {
      MatrixSpread spread = factor.spread();
      boolean right = spread.byColumn();
      values =
          new long[right ? spread.columns() : spread.rows()]
              [right ? spread.rows() : spread.columns()];
      undefined = new UndefinedOrigin[values.length];
      for (int i = 0; i < factor.slots().length; i++) {
        Register register = s.registers[factor.slots()[i]];
        for (int lane = 0; lane < s.width; lane++) {
          int line = right ? spread.column(lane, i) : spread.row(lane, i);
          values[line][right ? spread.row(lane, i) : spread.column(lane, i)] =
              factor.value().applyAsLong(register.lanes[lane]);
          if (register.isUndefined(lane)) undefined[line] = register.origin(lane);
        }
      }
    }
  }
}
