package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Types;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The operand and result types of each operation, other than those of matrices as wholes. */
enum Signature {
  NUMBERS("integers or floats of one type"),
  SIGNED("signed integers or floats"),
  BITS("integers or bools of one type"),
  WIDE("32-bit or 64-bit integers of one type"),
  WORDS("32-bit integers"),
  FLOATS("floats of one type"),
  NARROW_FLOATS("f16 or f32, all of one type"),
  ANYTHING("scalars or vectors of one type");

  private final String wanted;

  Signature(String wanted) {
    this.wanted = wanted;
  }

  private boolean accepts(Type.Scalar scalar) {
    return switch (this) {
      case NUMBERS -> scalar != Type.BOOL;
      case SIGNED -> scalar.isSigned() || scalar.isFloat();
      case BITS -> !scalar.isFloat();
      case WIDE -> scalar.isInteger() && scalar.bits() >= 32;
      case WORDS -> Types.isInteger32(scalar);
      case FLOATS -> scalar.isFloat();
      case NARROW_FLOATS -> scalar == Type.F16 || scalar == Type.F32;
      case ANYTHING -> true;
    };
  }

  static int arity(Operation operation) {
    return switch (operation) {
      case BIT_INSERT -> 4;
      case BIT_EXTRACT, SELECT, CLAMP, NCLAMP, FMA, MIX, SMOOTH_STEP, FACE_FORWARD, REFRACT -> 3;
      case ADD,
          SUB,
          MUL,
          DIV,
          REM,
          MOD,
          MUL_HIGH,
          AND,
          OR,
          XOR,
          SHL,
          SHR,
          SHR_LOGICAL,
          EQ,
          NE,
          LT,
          LE,
          GT,
          GE,
          EQ_UNORDERED,
          NE_ORDERED,
          LT_UNORDERED,
          LE_UNORDERED,
          GT_UNORDERED,
          GE_UNORDERED,
          DOT,
          OUTER_PRODUCT,
          MIN,
          MAX,
          NMIN,
          NMAX,
          STEP,
          LDEXP,
          ATAN2,
          POW,
          DISTANCE,
          CROSS,
          REFLECT ->
          2;
      default -> 1;
    };
  }

  /** How many leading operands a scalar is widened among, when another of them is a vector. */
  static int widened(Operation operation) {
    return switch (operation) {
      case BIT_INSERT -> 2;
      case BIT_EXTRACT, DOT, OUTER_PRODUCT, DISTANCE, CROSS, FACE_FORWARD, REFLECT, REFRACT -> 0;
      default -> arity(operation);
    };
  }

  static Type result(Check check) {
    Type first = check.type(0);
    return switch (check.operation()) {
      case ADD, SUB, MUL, DIV, REM, MOD, NEG, MIN, MAX, CLAMP -> check.all(NUMBERS);
      case ABS, SIGN -> check.all(SIGNED);
      case MUL_HIGH -> check.all(WIDE);
      case AND, OR, XOR, NOT -> check.all(BITS);
      case SHL, SHR, SHR_LOGICAL ->
          check.that(
              isIntegers(first)
                  && isIntegers(check.type(1))
                  && Types.count(first) == Types.count(check.type(1)),
              "integers and as many integer counts");
      case BIT_COUNT, BIT_REVERSE, FIND_LSB, FIND_MSB -> check.all(WORDS);
      case BIT_EXTRACT, BIT_INSERT -> bitField(check);
      case EQ, NE -> Types.like(check.all(ANYTHING), Type.BOOL);
      case LT, LE, GT, GE -> Types.like(check.all(NUMBERS), Type.BOOL);
      case EQ_UNORDERED,
          NE_ORDERED,
          LT_UNORDERED,
          LE_UNORDERED,
          GT_UNORDERED,
          GE_UNORDERED,
          IS_NAN,
          IS_INF ->
          Types.like(check.all(FLOATS), Type.BOOL);
      case SELECT -> select(check);
      case ANY, ALL ->
          Types.component(
              check.that(
                  first instanceof Type.Vector vector && vector.component() == Type.BOOL,
                  "a bool vector"));
      case DOT -> {
        check.that(first instanceof Type.Vector, "float vectors");
        yield Types.component(check.all(FLOATS));
      }
      case TRANSPOSE, OUTER_PRODUCT, DETERMINANT, INVERSE -> matrix(check);
      case NMIN,
          NMAX,
          NCLAMP,
          ROUND,
          ROUND_EVEN,
          TRUNC,
          FLOOR,
          CEIL,
          FRACT,
          SQRT,
          INVERSE_SQRT,
          FMA,
          MIX,
          STEP,
          SMOOTH_STEP,
          NORMALIZE,
          FACE_FORWARD,
          REFLECT ->
          check.all(FLOATS);
      case RADIANS,
          DEGREES,
          SIN,
          COS,
          TAN,
          ASIN,
          ACOS,
          ATAN,
          SINH,
          COSH,
          TANH,
          ASINH,
          ACOSH,
          ATANH,
          ATAN2,
          POW,
          EXP,
          LOG,
          EXP2,
          LOG2 ->
          check.all(NARROW_FLOATS);
      case MODF ->
          Type.struct(
              "Modf", Type.field("fraction", check.all(FLOATS)), Type.field("whole", first));
      case FREXP ->
          Type.struct(
              "Frexp",
              Type.field("significand", check.all(FLOATS)),
              Type.field("exponent", Types.like(first, Type.I32)));
      case LDEXP ->
          check.that(
              Types.like(check.leading(1, FLOATS), Type.I32).equals(check.type(1)),
              "floats and as many i32 exponents");
      case LENGTH, DISTANCE -> Types.component(check.all(FLOATS));
      case CROSS ->
          check.that(Types.count(check.all(FLOATS)) == 3, "float vectors of 3 components");
      case REFRACT ->
          check.that(
              Types.component(check.leading(2, FLOATS)) == check.type(2),
              "two floats or float vectors, and a scalar of their component type");
      case PACK_SNORM_4X8, PACK_UNORM_4X8 -> check.maps(Type.vector(Type.F32, 4), Type.U32);
      case PACK_SNORM_2X16, PACK_UNORM_2X16, PACK_HALF_2X16 ->
          check.maps(Type.vector(Type.F32, 2), Type.U32);
      case PACK_DOUBLE_2X32 -> check.maps(Type.vector(Type.U32, 2), Type.F64);
      case UNPACK_SNORM_4X8, UNPACK_UNORM_4X8 -> check.maps(Type.U32, Type.vector(Type.F32, 4));
      case UNPACK_SNORM_2X16, UNPACK_UNORM_2X16, UNPACK_HALF_2X16 ->
          check.maps(Type.U32, Type.vector(Type.F32, 2));
      case UNPACK_DOUBLE_2X32 -> check.maps(Type.F64, Type.vector(Type.U32, 2));
    };
  }

  private static Type select(Check check) {
    Type type = check.type(1);
    Type condition = type instanceof Type.Vector ? Types.like(type, Type.BOOL) : Type.BOOL;
    check.that(
        condition.equals(check.type(0)) && type.equals(check.type(2)),
        "a bool and two values of one type");
    return type;
  }

  private static Type bitField(Check check) {
    int values = check.operands().length - 2;
    check.that(
        Types.isInteger32(check.type(values)) && Types.isInteger32(check.type(values + 1)),
        "an i32 or u32 offset and count");
    return check.leading(values, WORDS);
  }

  private static Type matrix(Check check) {
    if (check.operation() == Operation.OUTER_PRODUCT) {
      if (check.type(0) instanceof Type.Vector column
          && check.type(1) instanceof Type.Vector row
          && column.component().isFloat()
          && column.component() == row.component()) {
        return new Type.Matrix(column, row.count());
      }
      throw check.refusal("two float vectors of one component type");
    }
    if (!(check.type(0) instanceof Type.Matrix matrix)) throw check.refusal("a matrix");
    if (check.operation() == Operation.TRANSPOSE) {
      return new Type.Matrix(Type.vector(Types.component(matrix), matrix.columns()), matrix.rows());
    }
    check.that(matrix.rows() == matrix.columns(), "a square matrix");
    return check.operation() == Operation.INVERSE ? matrix : Types.component(matrix);
  }

  private static boolean isIntegers(Type type) {
    return Types.isScalarOrVector(type) && Types.component(type).isInteger();
  }

  /** One use of an operation: its operands after widening, and as they were given. */
  static final class Check {
    private final Cursor cursor;
    private final Operation operation;
    private final Node[] operands;
    private final Node[] given;

    Check(Cursor cursor, Operation operation, Node[] operands, Node[] given) {
      this.cursor = cursor;
      this.operation = operation;
      this.operands = operands;
      this.given = given;
    }

    Operation operation() {
      return operation;
    }

    Node[] operands() {
      return operands;
    }

    Type type(int position) {
      return operands[position].type();
    }

    Type all(Signature signature) {
      return leading(operands.length, signature);
    }

    Type leading(int count, Signature signature) {
      Type first = type(0);
      boolean fits = Types.isScalarOrVector(first) && signature.accepts(Types.component(first));
      for (int i = 1; i < count; i++) fits &= first.equals(type(i));
      return that(fits, signature.wanted);
    }

    Type maps(Type from, Type to) {
      if (!from.equals(type(0))) throw refusal(from.toString());
      return to;
    }

    /** The first operand's type, if the condition holds. */
    Type that(boolean holds, String wanted) {
      if (!holds) throw refusal(wanted);
      return type(0);
    }

    IrException refusal(String wanted) {
      String types =
          Arrays.stream(given)
              .map(node -> node.type().toString())
              .collect(Collectors.joining(" and "));
      return cursor.expected(operation.name().toLowerCase(Locale.ROOT), wanted, types);
    }
  }
}
