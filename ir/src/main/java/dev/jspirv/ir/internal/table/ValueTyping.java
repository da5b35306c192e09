package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.Types;

/** The typing rules of operations on values. */
sealed interface ValueTyping extends Typing {
  /** Operands of one type give that type. */
  record Same(Components components) implements ValueTyping {
    @Override
    public Type result(OperandTypes operands) {
      return components.ofAll(operands);
    }
  }

  /** Operands of one type give a bool for each component. */
  record Test(Components components) implements ValueTyping {
    @Override
    public Type result(OperandTypes operands) {
      return Types.like(components.ofAll(operands), Type.BOOL);
    }
  }

  /** One fixed type gives another. */
  record Maps(Type from, Type to) implements ValueTyping {
    @Override
    public Type result(OperandTypes operands) {
      require(from.equals(operands.type(0)), operands, from);
      return to;
    }
  }

  /** Two words of one type give a fixed type. */
  record PackedDot(Type.Scalar to) implements ValueTyping {
    @Override
    public Type result(OperandTypes operands) {
      require(
          Types.isInteger32(operands.type(0)) && operands.type(0) == operands.type(1),
          operands,
          "two i32 or two u32");
      return to;
    }
  }

  /** The rules that have no parameters. */
  enum Rule implements ValueTyping {
    SHIFT,
    BIT_FIELD,
    CHOICE,
    VOTE,
    INNER_PRODUCT,
    NORM,
    CROSS_PRODUCT,
    REFRACTION,
    SCALING,
    WHOLE_AND_FRACTION,
    SIGNIFICAND_AND_EXPONENT,
    MATRIX_PRODUCT,
    TENSOR_PRODUCT,
    TRANSPOSED,
    SQUARE_TO_SCALAR,
    SQUARE_TO_SQUARE;

    @Override
    public Type result(OperandTypes operands) {
      Type first = operands.type(0);
      return switch (this) {
        case SHIFT -> shift(operands);
        case BIT_FIELD -> bitField(operands);
        case CHOICE -> choice(operands);
        case VOTE -> {
          require(
              first instanceof Type.Vector vector && vector.component() == Type.BOOL,
              operands,
              "a bool vector");
          yield Type.BOOL;
        }
        case INNER_PRODUCT -> {
          require(first instanceof Type.Vector, operands, "float vectors");
          yield NORM.result(operands);
        }
        case NORM -> Types.component(Components.FLOATS.ofAll(operands));
        case CROSS_PRODUCT -> {
          require(
              Types.count(Components.FLOATS.ofAll(operands)) == 3,
              operands,
              "float vectors of 3 components");
          yield first;
        }
        case REFRACTION -> {
          require(
              Types.component(Components.FLOATS.ofFirst(2, operands)) == operands.type(2),
              operands,
              "two floats or float vectors, and a scalar of their component type");
          yield first;
        }
        case SCALING -> {
          require(
              Types.like(Components.FLOATS.ofFirst(1, operands), Type.I32).equals(operands.type(1)),
              operands,
              "floats and as many i32 exponents");
          yield first;
        }
        case WHOLE_AND_FRACTION ->
            Type.struct(
                "Modf",
                Type.field("fraction", Components.FLOATS.ofAll(operands)),
                Type.field("whole", first));
        case SIGNIFICAND_AND_EXPONENT ->
            Type.struct(
                "Frexp",
                Type.field("significand", Components.FLOATS.ofAll(operands)),
                Type.field("exponent", Types.like(first, Type.I32)));
        case MATRIX_PRODUCT -> matrixProduct(operands);
        case TENSOR_PRODUCT -> tensorProduct(operands);
        case TRANSPOSED ->
            Type.matrix(
                matrix(operands).column().component(), matrix(operands).rows(), Types.count(first));
        case SQUARE_TO_SCALAR -> Types.component(square(operands));
        case SQUARE_TO_SQUARE -> square(operands);
      };
    }
  }

  private static Type shift(OperandTypes operands) {
    Type value = operands.type(0);
    Type count = operands.type(1);
    require(
        isIntegers(value) && isIntegers(count) && Types.count(value) == Types.count(count),
        operands,
        "integers and as many integer counts");
    return value;
  }

  private static boolean isIntegers(Type type) {
    return Types.isScalarOrVector(type) && Types.component(type).isInteger();
  }

  private static Type bitField(OperandTypes operands) {
    int values = operands.count() - 2;
    require(
        Types.isInteger32(operands.type(values)) && Types.isInteger32(operands.type(values + 1)),
        operands,
        "an i32 or u32 offset and count");
    return Components.WORDS.ofFirst(values, operands);
  }

  private static Type choice(OperandTypes operands) {
    Type type = operands.type(1);
    Type condition = type instanceof Type.Vector ? Types.like(type, Type.BOOL) : Type.BOOL;
    require(
        condition.equals(operands.type(0)) && type.equals(operands.type(2)),
        operands,
        "a bool and two values of one type");
    return type;
  }

  private static Type matrixProduct(OperandTypes operands) {
    Type left = operands.type(0);
    Type right = operands.type(1);
    if (left instanceof Type.Matrix matrix) {
      Type row = Type.vector(Types.component(matrix), matrix.columns());
      if (right == Types.component(matrix)) return matrix;
      if (right.equals(row)) return matrix.column();
      if (right instanceof Type.Matrix other && other.column().equals(row)) {
        return new Type.Matrix(matrix.column(), other.columns());
      }
    } else if (right instanceof Type.Matrix matrix) {
      if (left == Types.component(matrix)) return matrix;
      if (left.equals(matrix.column())) {
        return Type.vector(Types.component(matrix), matrix.columns());
      }
    }
    throw operands.expected(
        "one component type, and as many columns on the left as rows on the right");
  }

  private static Type tensorProduct(OperandTypes operands) {
    if (operands.type(0) instanceof Type.Vector column
        && operands.type(1) instanceof Type.Vector row
        && column.component().isFloat()
        && column.component() == row.component()) {
      return new Type.Matrix(column, row.count());
    }
    throw operands.expected("two float vectors of one component type");
  }

  private static Type.Matrix matrix(OperandTypes operands) {
    if (operands.type(0) instanceof Type.Matrix matrix) return matrix;
    throw operands.expected("a matrix");
  }

  private static Type.Matrix square(OperandTypes operands) {
    Type.Matrix matrix = matrix(operands);
    require(matrix.rows() == matrix.columns(), operands, "a square matrix");
    return matrix;
  }

  private static void require(boolean holds, OperandTypes operands, Object wanted) {
    if (!holds) throw operands.expected(wanted);
  }
}
