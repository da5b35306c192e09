package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Index;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The float operations that are approximate, or defined on part of their domain. Each gets operands
 * in a safe range, and writes to a buffer of its own that is compared within a tolerance.
 */
final class Measurements {
  private final Choices choices;
  private final TypePicker types;
  private final Globals globals;
  private final Values values;

  Measurements(ProgramGenerator owner) {
    this.choices = owner.choices;
    this.types = owner.types;
    this.globals = owner.globals;
    this.values = owner.values;
  }

  Stmt statement(Context context) {
    // The functions of bf16 are those of f32.
    Predicate<Scalar> computes = type -> type.isFloat() && type != Type.BF16;
    Scalar scalar = types.has(computes) ? types.scalar(computes) : Type.F32;
    Table table = new Table(choices.menu("measurement"), context);
    Type type = Shapes.wide(scalar, types.width());
    table.addComponentWise(type);
    if (scalar != Type.F64) table.addTranscendental(type);
    table.addGeometry(type, Type.vector(scalar, choices.between(2, 4)));
    table.addMatrices(scalar, choices.between(2, 4), choices.between(2, 4));
    table.addPacking();
    Expr result = table.menu.pick();
    double tolerance = scalar == Type.F16 ? 0x1p-5 : 0x1p-10;
    return new Stmt.Store(
        globals.output(result.type(), new Resource.Approximate(tolerance)), result);
  }

  private final class Table {
    final Menu<Expr> menu;
    private final Context context;

    Table(Menu<Expr> menu, Context context) {
      this.menu = menu;
      this.context = context;
    }

    private Expr in(Type type, double low, double high) {
      return values.within(type, low, high, context, 1);
    }

    private Expr unit(Type type) {
      return in(type, -1, 1);
    }

    private void add(String names, Type result, Supplier<List<Expr>> operands) {
      for (Operation operation : Arithmetic.operations(names)) {
        menu.add(
            operation + " in a safe range",
            1,
            () -> new Expr.Apply(result, operation, operands.get()));
      }
    }

    private void add(String name, Supplier<Expr> result) {
      menu.add(name, 1, result);
    }

    void addComponentWise(Type type) {
      Type integers = Shapes.like(type, Type.I32);
      Supplier<Expr> perhapsNan =
          () -> values.of(Type.BOOL, context, 1).select(Expr.of(type, Double.NaN), unit(type));
      add("SIGN ROUND FRACT", type, () -> List.of(in(type, -2, 2)));
      add("DIV MIN MAX", type, () -> List.of(in(type, -4, 4), in(type, -2, 2)));
      add(
          "REM MOD",
          type,
          () -> List.of(in(type, -4, 4), Expr.of(type, choices.among(List.of(3, -2)))));
      add("STEP", type, () -> List.of(unit(type), unit(type)));
      add("NMIN NMAX", type, () -> List.of(perhapsNan.get(), unit(type)));
      add("CLAMP", type, () -> List.of(in(type, -2, 2), in(type, -1, 0), in(type, 0, 1)));
      add("NCLAMP", type, () -> List.of(perhapsNan.get(), in(type, -1, 0), in(type, 0, 1)));
      add("SQRT INVERSE_SQRT", type, () -> List.of(in(type, 0, 8)));
      add("FMA MIX", type, () -> List.of(unit(type), unit(type), in(type, 0, 1)));
      add("SMOOTH_STEP", type, () -> List.of(in(type, -2, -1), in(type, 1, 2), in(type, -2, 2)));
      add(
          "LDEXP",
          type,
          () -> List.of(unit(type), values.of(integers, context, 1).apply(Operation.REM, 5)));
      addSplit(Operation.MODF, Type.field("fraction", type), Type.field("whole", type));
      addSplit(Operation.FREXP, Type.field("significand", type), Type.field("exponent", integers));
    }

    private void addSplit(Operation operation, Type.Field first, Type.Field second) {
      Type.Struct parts = Type.struct("Parts", first, second);
      add(
          operation.name(),
          () -> {
            int field = choices.below(2);
            Expr split = new Expr.Apply(parts, operation, List.of(in(first.type(), -6, 6)));
            return new Expr.Extract(
                split, new Index.Field(field, parts.fields().get(field).name()));
          });
    }

    void addTranscendental(Type type) {
      add("RADIANS DEGREES SIN COS TAN ASIN ACOS ATAN", type, () -> List.of(unit(type)));
      add("SINH COSH TANH ASINH ATANH EXP EXP2", type, () -> List.of(unit(type)));
      add("ACOSH LOG LOG2", type, () -> List.of(in(type, 1, 5)));
      add("ATAN2", type, () -> List.of(unit(type), unit(type)));
      add("POW", type, () -> List.of(in(type, 0, 4), unit(type)));
    }

    void addGeometry(Type type, Type.Vector vector) {
      Scalar scalar = vector.component();
      Type three = Type.vector(scalar, 3);
      add("LENGTH", scalar, () -> List.of(unit(type)));
      add("DISTANCE", scalar, () -> List.of(unit(type), in(type, 1, 2)));
      add("NORMALIZE", type, () -> List.of(unit(type)));
      add("REFLECT", type, () -> List.of(unit(type), unit(type)));
      add("FACE_FORWARD", type, () -> List.of(unit(type), unit(type), unit(type)));
      add("REFRACT", type, () -> List.of(unit(type), unit(type), in(scalar, 0, 0.5)));
      add("DOT", scalar, () -> List.of(unit(vector), unit(vector)));
      add("CROSS", three, () -> List.of(unit(three), unit(three)));
    }

    void addMatrices(Scalar scalar, int columns, int rows) {
      Type.Matrix matrix = Type.matrix(scalar, columns, rows);
      Type.Matrix square = Type.matrix(scalar, columns, columns);
      Type row = Type.vector(scalar, columns);
      Type column = matrix.column();
      add("ADD SUB", matrix, () -> List.of(unit(matrix), unit(matrix)));
      add("NEG", matrix, () -> List.of(unit(matrix)));
      add("OUTER_PRODUCT", matrix, () -> List.of(unit(column), unit(row)));
      add("DETERMINANT", scalar, () -> List.of(unit(square)));
      add(
          "INVERSE",
          square,
          () -> List.of(unit(square).apply(Operation.ADD, dominantDiagonal(square))));
      add("matrix conversion", () -> unit(Shapes.like(matrix, Type.F32)).convert(scalar));
      addProduct("matrix times scalar", matrix, matrix, scalar);
      addProduct("scalar times matrix", matrix, scalar, matrix);
      addProduct("matrix times vector", column, matrix, row);
      addProduct("vector times matrix", row, column, matrix);
      addProduct(
          "matrix times matrix",
          Type.matrix(scalar, 2, rows),
          matrix,
          Type.matrix(scalar, 2, columns));
    }

    private void addProduct(String name, Type result, Type left, Type right) {
      add(name, () -> new Expr.Apply(result, Operation.MUL, List.of(unit(left), unit(right))));
    }

    private static Expr dominantDiagonal(Type.Matrix square) {
      long four = Numbers.encode(Shapes.component(square), 4);
      int size = square.columns();
      return new Expr.Constant(
          square, Datum.of(size, i -> Datum.of(size, j -> new Datum.Bits(i == j ? four : 0))));
    }

    void addPacking() {
      Type two = Type.vector(Type.F32, 2);
      Type four = Type.vector(Type.F32, 4);
      Type words = Type.vector(Type.U32, 2);
      Supplier<Expr> word = () -> values.of(Type.U32, context, 2);
      add("PACK_SNORM_4X8 PACK_UNORM_4X8", Type.U32, () -> List.of(in(four, -1.5, 1.5)));
      add(
          "PACK_SNORM_2X16 PACK_UNORM_2X16 PACK_HALF_2X16",
          Type.U32,
          () -> List.of(in(two, -1.5, 1.5)));
      add("UNPACK_SNORM_4X8 UNPACK_UNORM_4X8", four, () -> List.of(word.get()));
      add("UNPACK_SNORM_2X16 UNPACK_UNORM_2X16 UNPACK_HALF_2X16", two, () -> List.of(word.get()));
      add(
          "PACK_DOUBLE_2X32",
          Type.F64,
          () -> List.of(values.of(words, context, 1).apply(Operation.OR, 0x40000000)));
      add("UNPACK_DOUBLE_2X32", words, () -> List.of(unit(Type.F64)));
    }
  }
}
