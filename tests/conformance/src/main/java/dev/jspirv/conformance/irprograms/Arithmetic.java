package dev.jspirv.conformance.irprograms;

import static dev.jspirv.ir.Operation.ABS;
import static dev.jspirv.ir.Operation.AND;
import static dev.jspirv.ir.Operation.MUL;
import static dev.jspirv.ir.Operation.OR;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The operations whose results Vulkan defines exactly. Guards in the program keep operands out of
 * the ranges where they are undefined.
 */
final class Arithmetic {
  private static final List<Operation> ORDERINGS = operations("EQ NE LT LE GT GE");
  private static final List<Operation> FLOAT_TESTS =
      operations("EQ_UNORDERED NE_ORDERED LT_UNORDERED LE_UNORDERED GT_UNORDERED GE_UNORDERED");

  private final Choices choices;
  private final TypePicker types;
  private final Values values;

  Arithmetic(ProgramGenerator owner) {
    this.choices = owner.choices;
    this.types = owner.types;
    this.values = owner.values;
  }

  static List<Operation> operations(String names) {
    return Arrays.stream(names.split(" ", -1)).map(Operation::valueOf).toList();
  }

  void add(Menu<Expr> menu, Type type, Context context, int size) {
    if (!(type instanceof Scalar || type instanceof Type.Vector)) return;
    Scalar scalar = Shapes.component(type);
    menu.add("convert", 7, () -> convert(type, context, size));
    if (scalar == Type.BOOL) {
      addLogic(menu, type, context, size);
      return;
    }
    menu.add("bitcast", 3, () -> bitcast(type, context, size));
    if (scalar.isFloat()) {
      addEach(
          menu,
          "ADD SUB MUL",
          6,
          operation -> settled(binary(operation, type, type, context, size)));
      addEach(
          menu,
          "NEG ABS FLOOR CEIL TRUNC ROUND_EVEN",
          2,
          operation -> values.of(type, context, size).apply(operation));
    } else {
      addIntegers(menu, type, context, size);
    }
  }

  private static void addEach(
      Menu<Expr> menu, String names, int weight, Function<Operation, Expr> make) {
    for (Operation operation : operations(names)) {
      menu.add(operation.name(), weight, () -> make.apply(operation));
    }
  }

  /** Now and then one operand is a scalar beside a vector. */
  private Expr binary(Operation operation, Type result, Type type, Context context, int size) {
    int narrowed = choices.below(8);
    Expr left = values.of(narrowed == 6 ? Shapes.component(type) : type, context, size / 2);
    Expr right = values.of(narrowed == 7 ? Shapes.component(type) : type, context, size / 2);
    return new Expr.Apply(result, operation, List.of(left, right));
  }

  private void addLogic(Menu<Expr> menu, Type type, Context context, int size) {
    Function<Scalar, Type> shaped = scalar -> Shapes.like(type, scalar);
    addEach(menu, "AND OR XOR EQ NE", 2, operation -> binary(operation, type, type, context, size));
    addEach(menu, "NOT", 2, operation -> values.of(type, context, size).apply(operation));
    menu.add(
        "comparison",
        24,
        () ->
            binary(
                choices.among(ORDERINGS),
                type,
                shaped.apply(types.scalar(scalar -> scalar != Type.BOOL)),
                context,
                size));
    if (type == Type.BOOL) {
      Supplier<Expr> vector =
          () -> values.of(Type.vector(Type.BOOL, choices.between(2, 4)), context, size);
      addEach(
          menu, "ANY ALL", 2, operation -> new Expr.Apply(type, operation, List.of(vector.get())));
    }
    if (!types.has(Scalar::isFloat)) return;
    Supplier<Type> real = () -> shaped.apply(types.scalar(Scalar::isFloat));
    menu.add(
        "unordered comparison",
        12,
        () -> binary(choices.among(FLOAT_TESTS), type, real.get(), context, size));
    addEach(
        menu,
        "IS_NAN IS_INF",
        2,
        operation -> values.of(real.get(), context, size).test(operation));
  }

  private void addIntegers(Menu<Expr> menu, Type type, Context context, int size) {
    Scalar scalar = Shapes.component(type);
    Supplier<Expr> operand = () -> values.of(type, context, size / 2);
    Supplier<Expr> field =
        () -> values.of(Type.U32, context, 1).apply(AND, choices.among(List.of(15, 16)));
    addEach(
        menu,
        "ADD SUB MUL AND OR XOR MIN MAX",
        2,
        operation -> binary(operation, type, type, context, size));
    addEach(
        menu,
        scalar.isSigned() ? "NEG NOT ABS SIGN" : "NEG NOT",
        1,
        operation -> values.of(type, context, size).apply(operation));
    // Neither divisor can be 0 or -1.
    addEach(
        menu,
        "DIV REM MOD",
        2,
        operation ->
            operand
                .get()
                .apply(operation, operand.get().apply(AND, -4).apply(OR, choices.between(1, 2))));
    addEach(
        menu,
        "SHL SHR SHR_LOGICAL",
        2,
        operation -> {
          Type count = choices.oneIn(3) ? types.integer() : Shapes.like(type, types.integer());
          return operand
              .get()
              .apply(operation, values.of(count, context, size / 2).apply(AND, scalar.bits() - 1));
        });
    addEach(
        menu,
        "CLAMP",
        1,
        operation ->
            operand.get().apply(operation, operand.get().apply(AND, 15), Expr.of(type, 100)));
    if (scalar.bits() >= 32) {
      addEach(menu, "MUL_HIGH", 1, operation -> operand.get().apply(operation, operand.get()));
    }
    if (scalar.bits() != 32) return;
    if (type == scalar) {
      Supplier<Expr> bytes = () -> values.of(Type.U32, context, size / 2);
      addEach(
          menu,
          scalar.isSigned() ? "DOT_4X8_SIGNED DOT_4X8_MIXED" : "DOT_4X8_UNSIGNED",
          1,
          operation -> new Expr.Apply(type, operation, List.of(bytes.get(), bytes.get())));
    }
    addEach(
        menu,
        "BIT_COUNT BIT_REVERSE FIND_LSB FIND_MSB",
        1,
        operation -> operand.get().apply(operation));
    addEach(
        menu,
        "BIT_EXTRACT",
        1,
        operation -> operand.get().apply(operation, field.get(), field.get()));
    addEach(
        menu,
        "BIT_INSERT",
        1,
        operation -> operand.get().apply(operation, operand.get(), field.get(), field.get()));
  }

  private Expr convert(Type type, Context context, int size) {
    Scalar to = Shapes.component(type);
    Scalar from = types.scalar(scalar -> true);
    Type source = Shapes.like(type, from);
    // Vulkan lets this conversion round twice, so it gets numbers that need no rounding.
    if (from == Type.F64 && to == Type.F16) {
      return values.within(source, -4, 4, context, size).convert(to);
    }
    Expr operand = values.of(source, context, size);
    if (!from.isFloat() || to == Type.BOOL) return operand.convert(to);
    if (to.isFloat()) {
      return to != from && to.bits() <= from.bits()
          ? settled(operand.convert(to))
          : operand.convert(to);
    }
    double limit = Math.scalb(1.0, to.bits() - 1);
    return values
        .with(
            operand,
            x ->
                x.apply(ABS)
                    .test(Operation.LT, limit)
                    .select(to.isSigned() ? x : x.apply(ABS), Expr.of(source, 1)))
        .convert(to);
  }

  private Expr bitcast(Type type, Context context, int size) {
    int bits = Shapes.component(type).bits() * Shapes.width(type);
    Predicate<Scalar> fits =
        scalar -> scalar != Type.BOOL && bits % scalar.bits() == 0 && bits / scalar.bits() <= 4;
    Scalar from = types.has(fits) ? types.scalar(fits) : Shapes.component(type);
    Expr operand = values.of(Shapes.wide(from, bits / from.bits()), context, size);
    Expr result = new Expr.Bitcast(type, from.isFloat() ? withoutNan(operand) : operand);
    return Shapes.component(type).isFloat() ? settled(result) : result;
  }

  /** The bits of a NaN are not defined. */
  Expr withoutNan(Expr real) {
    return values.with(real, x -> x.test(Operation.IS_NAN).select(Expr.of(x.type(), 77), x));
  }

  /** Flushes subnormals, so that it does not matter whether the device already has. */
  private Expr settled(Expr real) {
    double smallest = Numbers.smallestNormal(Shapes.component(real.type()));
    return values.with(
        real, x -> x.apply(ABS).test(Operation.LE, smallest).select(x.apply(MUL, 0), x));
  }
}
