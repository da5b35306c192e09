package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.heap.WideAccess;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Matrices;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;

/** One load or store of a cooperative matrix. */
final class MatrixTransfer {
  private static final int ALIGNMENT_BITS = 128;

  private final PluginContext c;
  private final MatrixVariable matrix;
  private final boolean writes;
  private final Scalar offset;
  private final Scalar stride;
  private final Matrices.Order order;

  /** How many elements are adjacent in memory, and how many such runs there are. */
  private final Scalar adjacent;

  private final Scalar runs;

  private MatrixTransfer(PluginContext c, MatrixVariable matrix, Call call, boolean writes) {
    this.c = c;
    this.matrix = matrix;
    this.writes = writes;
    offset = call.scalar(2);
    stride = call.scalar(3);
    order = Matrices.Order.valueOf(call.constantName(4));
    adjacent = order == Matrices.Order.ROW_MAJOR ? matrix.columns() : matrix.rows();
    runs = order == Matrices.Order.ROW_MAJOR ? matrix.rows() : matrix.columns();
  }

  /** The arrays that can hold a component, as Java names them. */
  static List<String> arraysOf(Type.Scalar component) {
    return switch (component) {
      case F16 -> List.of("short[]", "Half[]");
      case BF16 -> List.of("short[]", "BFloat[]");
      case F32 -> List.of("float[]");
      case I8, U8 -> List.of("byte[]");
      case I32, U32 -> List.of("int[]");
      default -> List.of();
    };
  }

  static Val translate(PluginContext c, MatrixVariable matrix, Call call, boolean writes) {
    if (!(call.argument(1) instanceof Val.Array array)) {
      throw Unsupported.misuse("keep a matrix in", call.argument(1));
    }
    List<String> fitting = arraysOf(matrix.component());
    if (!fitting.contains(Unsupported.nameOf(array.type()))) {
      throw new Unsupported(
          "a matrix of "
              + matrix.component()
              + " lies in "
              + String.join(" or ", fitting)
              + ", not in "
              + Unsupported.nameOf(array.type()),
          Remedy.MATRIX_ARRAY);
    }
    for (ArrayStorage memory : array.candidates()) {
      if (!(memory instanceof ArrayStorage.Variable variable)
          || variable.space() == ArrayStorage.Space.LOCAL) {
        throw new Unsupported(
            "a cooperative matrix cannot lie in "
                + memory.name()
                + ", which each invocation has for itself",
            Remedy.MATRIX_MEMORY);
      }
    }
    if (!array.offset().is(0)) {
      throw new Unsupported(
          "a cooperative matrix needs a flat array that is a parameter itself, since rows and objects' arrays are not aligned",
          Remedy.MATRIX_ROW);
    }
    return new MatrixTransfer(c, matrix, call, writes).translate(array);
  }

  private Val translate(Val.Array array) {
    requireConstantsAligned();
    if (c.emit().module().checked()) check(array.length());
    c.faults().noteBarrier();
    return c.arrays()
        .inVariableOf(
            array,
            variable -> {
              if (c.faults().survives()) {
                // The lanes must act together, so one that has stopped holds back all.
                Value stopped = c.code().subgroup().any(c.faults().stopped().load());
                c.code().ifThen(stopped.not(), () -> move(variable));
              } else {
                move(variable);
              }
              return Val.Marker.VOID;
            });
  }

  private int mostAlignment() {
    return ALIGNMENT_BITS / matrix.component().bits();
  }

  /** With a specialized shape, only the runtime knows the alignment. */
  private void requireConstantsAligned() {
    if (!adjacent.isConstant()) return;
    int unit = Math.min(adjacent.intValue(), mostAlignment());
    for (Scalar number : List.of(offset, stride)) {
      if (number.isConstant() && number.intValue() % unit != 0) {
        throw new Unsupported(
            "this matrix is misaligned: its offset and stride must be multiples of "
                + unit
                + " elements, and "
                + number.intValue()
                + " is not",
            Remedy.MATRIX_ALIGNMENT);
      }
    }
  }

  private void check(Scalar length) {
    Value start = offset.value();
    Value step = stride.value();
    Value unit = adjacent.value().min(mostAlignment());
    Value misaligned =
        start
            .rem(unit)
            .ne(0)
            .or(step.rem(unit).ne(0))
            .or(step.lt(writes ? adjacent.value() : step.literal(0)));
    fault(
        misaligned,
        "java/lang/IllegalArgumentException",
        "A matrix at offset {0} with stride {1} is misaligned or overlaps itself",
        stride);
    // By division, so that nothing overflows.
    Value room = length.value().sub(start).sub(adjacent.value());
    Value outside =
        offset
            .unsigned()
            .gt(length.unsigned())
            .or(room.lt(0))
            .or(step.gt(room.div(runs.value().sub(1).max(1))));
    fault(
        outside,
        "java/lang/ArrayIndexOutOfBoundsException",
        "A matrix at offset {0} is out of bounds for length {1}",
        length);
  }

  private void fault(Value condition, String exception, String template, Scalar second) {
    c.faults()
        .check(
            c.emit().comparisons().isTrue(c.scalars().flag(condition)),
            exception,
            new Val.Text(template, List.of(offset, second), false));
  }

  private void move(ArrayStorage.Variable variable) {
    WideAccess.Items items = c.arrays().wide().memoryOf(variable);
    int perItem = items.elementsPerItem();
    // A row of eight bytes may start in the middle of a vector.
    boolean byWord = perItem == ALIGNMENT_BITS / Byte.SIZE;
    int unit = byWord ? Integer.BYTES : perItem;
    Value position = quotient(offset.value(), perItem);
    if (unit > 1) {
      // Dividing would hide a misalignment, so that becomes an index which the checker reports.
      position =
          offset.value().or(stride.value()).and(unit - 1).eq(0).select(position, c.code().i32(-1));
    }
    Pointer first = items.array().at(position);
    if (byWord) first = first.at(quotient(offset.value(), unit).and(3));
    Value step = quotient(stride.value(), unit);
    Matrices matrices = c.code().matrices();
    if (writes) matrices.store(matrix.load(), first, step, order);
    else matrix.assign(c, matrices.load(matrix.type(), first, step, order));
  }

  private static Value quotient(Value number, int powerOfTwo) {
    return number.shr(Integer.numberOfTrailingZeros(powerOfTwo));
  }
}
