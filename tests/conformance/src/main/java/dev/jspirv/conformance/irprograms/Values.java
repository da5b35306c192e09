package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.Context.Known;
import dev.jspirv.conformance.irprograms.Context.Region;
import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Index;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes expressions of a given type, with about {@code size} nodes besides their guards. */
final class Values {
  private static final List<Storage> READ_ONLY = List.of(Storage.UNIFORM, Storage.PUSH_CONSTANT);

  private final ProgramGenerator owner;
  private final Choices choices;
  private final TypePicker types;
  private final Globals globals;

  Values(ProgramGenerator owner) {
    this.owner = owner;
    this.choices = owner.choices;
    this.types = owner.types;
    this.globals = owner.globals;
  }

  Expr of(Type type, Context context, int size) {
    Menu<Expr> menu = choices.menu("expression");
    addLeaves(menu, type, context, size);
    if (size > 1) {
      addComposition(menu, type, context, size - 1);
      owner.arithmetic.add(menu, type, context, size - 1);
      owner.atomics.add(menu, type, context, size - 1);
      owner.images.add(menu, type, context, size - 1);
      owner.routines.add(menu, type, context, size - 1);
    }
    return menu.pick();
  }

  private void addLeaves(Menu<Expr> menu, Type type, Context context, int size) {
    int scale = size > 1 ? 1 : 4;
    List<Known> known =
        context.values().stream().filter(each -> each.value().type().equals(type)).toList();
    List<Region> regions = owner.places.containing(type, context);
    menu.add(
        "constant",
        2 * scale,
        () -> new Expr.Constant(type, Datum.edge(type, choices.oneIn(9) ? 0 : choices.bits())));
    menu.addIf(
        !known.isEmpty(), "known value", 6 * scale, () -> choices.among(known, Known::key).value());
    menu.addIf(
        !regions.isEmpty(),
        "load",
        5 * scale,
        () ->
            owner
                .places
                .descend(choices.among(regions, Region::key).place(), type, context, size)
                .load());
    menu.add(
        "load from a read-only buffer",
        regions.isEmpty() ? 2 * scale : 1,
        () ->
            owner
                .places
                .descend(
                    globals.readOnlyBuffer(types.perhapsAround(type, 2)).place(),
                    type,
                    context,
                    size)
                .load());
    menu.addIf(
        owner.places.exists(type, READ_ONLY, context),
        "load of a uniform",
        2,
        () -> owner.places.find(type, READ_ONLY, context, size).load());
    if (type instanceof Scalar scalar) {
      menu.add("specialization constant", 1, () -> globals.specConstant(scalar));
    }
    if (type instanceof Scalar || type instanceof Type.Vector) {
      menu.add("built-in", known.isEmpty() ? 3 * scale : scale, () -> fromBuiltIn(type));
    }
    menu.addIf(
        type == Type.U32 && !globals.measurable().isEmpty(),
        "array length",
        2,
        () -> new Expr.Length(Type.U32, choices.among(globals.measurable(), Region::key).place()));
  }

  private Expr fromBuiltIn(Type type) {
    Expr source =
        choices
            .<Expr>menu("built-in")
            .add("local index", 3, globals::localIndex)
            .addIf(
                !globals.grid.draws(),
                "global id",
                3,
                () -> globals.builtIn(BuiltIn.GLOBAL_ID).load())
            .add("any built-in", 4, () -> globals.builtIn(choices.among(globals.builtIns())).load())
            .addIf(
                !globals.grid.draws(),
                "workgroup size",
                1,
                () -> new Expr.WorkgroupSize(Type.vector(Type.U32, 3)))
            .pick();
    Expr whole = Shapes.component(source.type()) == Type.U32 ? source : source.convert(Type.U32);
    Expr shaped = reshape(whole, Shapes.width(type));
    Scalar scalar = Shapes.component(type);
    return (scalar == Type.BOOL ? shaped.apply(Operation.AND, 1) : shaped).convert(scalar);
  }

  private Expr reshape(Expr source, int width) {
    int available = Shapes.width(source.type());
    if (width == 1) return available == 1 ? source : source.at(choices.below(available));
    List<Integer> components =
        Stream.generate(() -> choices.below(available)).limit(width).toList();
    return new Expr.Swizzle(
        Type.vector(Shapes.component(source.type()), width), source, components);
  }

  private void addComposition(Menu<Expr> menu, Type type, Context context, int size) {
    int count = Shapes.count(type);
    menu.add(
        "select",
        3,
        () ->
            of(Type.BOOL, context, size / 3 + 1)
                .select(of(type, context, size / 3), of(type, context, size / 3)));
    menu.addIf(
        TypePicker.scalars(type) <= 12,
        "extract",
        5,
        () -> {
          Expr whole = of(types.parent(type), context, size);
          return new Expr.Extract(
              whole, owner.places.index(whole.type(), type::equals, context, size / 2));
        });
    if (count == 0) return;
    menu.add(
        "construct",
        8,
        () ->
            new Expr.Construct(
                type,
                IntStream.range(0, count)
                    .mapToObj(i -> of(Shapes.part(type, i), context, size / count))
                    .toList()));
    menu.add(
        "insert",
        6,
        () -> {
          Expr whole = of(type, context, size / 2);
          Index index = owner.places.index(type, part -> true, context, size / 2);
          return new Expr.Insert(type, whole, index, of(index.into(type), context, size / 2));
        });
    if (type instanceof Type.Vector(Scalar component, int width)) {
      menu.add(
          "swizzle or splat",
          4,
          () -> reshape(of(Shapes.wide(component, choices.between(1, 4)), context, size), width));
      menu.add(
          "select by component",
          3,
          () ->
              of(Shapes.like(type, Type.BOOL), context, size / 2)
                  .select(of(type, context, size / 3), of(type, context, size / 3)));
      menu.addIf(
          width > 2,
          "concatenate",
          3,
          () -> {
            int head = choices.between(1, width - 1);
            return new Expr.Construct(
                type,
                List.of(
                    of(Shapes.wide(component, head), context, size / 2),
                    of(Shapes.wide(component, width - head), context, size / 2)));
          });
    }
    if (type instanceof Type.Matrix matrix) {
      Type transposed =
          Type.matrix(
              Shapes.component(type), /* columns= */ matrix.rows(), /* rows= */ matrix.columns());
      menu.add(
          "transpose",
          4,
          () -> new Expr.Apply(type, Operation.TRANSPOSE, List.of(of(transposed, context, size))));
    }
  }

  /** An expression that uses a value more than once. */
  Expr with(Expr bound, UnaryOperator<Expr> body) {
    if (bound instanceof Expr.Named) return body.apply(bound);
    Expr.Named name = globals.named(bound.type());
    return new Expr.With(name, bound, body.apply(name));
  }

  /** Floats at one of eight points spread evenly inside a range, and never at its ends. */
  Expr within(Type type, double low, double high, Context context, int size) {
    if (type instanceof Type.Matrix matrix) {
      Stream<Expr> columns = Stream.generate(() -> within(matrix.column(), low, high, context, 1));
      return new Expr.Construct(type, columns.limit(matrix.columns()).toList());
    }
    double step = (high - low) / 8;
    return of(Shapes.like(type, Type.U32), context, size)
        .apply(Operation.AND, 7)
        .convert(Shapes.component(type))
        .apply(Operation.MUL, step)
        .apply(Operation.ADD, low + step / 2);
  }
}
