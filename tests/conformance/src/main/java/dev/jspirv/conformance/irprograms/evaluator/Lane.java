package dev.jspirv.conformance.irprograms.evaluator;

import dev.jspirv.conformance.irprograms.model.Argument;
import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Index;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Routine;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Texels;
import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Dimension;
import dev.jspirv.ir.Type.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/** One invocation: its values and memory by name, and the meaning of expressions. */
final class Lane {
  /** The name under which a routine leaves its result. */
  static final String RESULT = "";

  final Map<String, Datum> values = new HashMap<>();
  final Map<String, Cell> cells;
  private final Evaluator evaluator;
  private final Grid grid;

  Lane(Evaluator evaluator, Grid grid, Map<String, Cell> shared) {
    this.evaluator = evaluator;
    this.grid = grid;
    this.cells = new HashMap<>(shared);
  }

  List<Datum> evaluate(List<Expr> expressions) {
    List<Datum> results = new ArrayList<>();
    for (Expr expression : expressions) results.add(evaluate(expression));
    return results;
  }

  Datum evaluate(Expr expression) {
    return switch (expression) {
      case Expr.Constant constant -> constant.value();
      case Expr.Named named -> Objects.requireNonNull(values.get(named.name()), named.name());
      case Expr.With with -> {
        values.put(with.name().name(), evaluate(with.bound()));
        yield evaluate(with.body());
      }
      case Expr.Apply apply -> ValueRules.apply(apply, evaluate(apply.operands()));
      case Expr.Convert(Type type, Expr operand) ->
          ValueRules.map(
              evaluate(operand),
              bits ->
                  ScalarRules.convert(
                      Shapes.component(operand.type()), Shapes.component(type), bits));
      case Expr.Bitcast(Type type, Expr operand) ->
          ValueRules.bitcast(evaluate(operand), operand.type(), type);
      case Expr.Construct(Type type, List<Expr> parts) ->
          new Datum.Parts(
              type instanceof Type.Vector
                  ? evaluate(parts).stream().flatMap(part -> part.parts().stream()).toList()
                  : evaluate(parts));
      case Expr.Extract extract -> evaluate(extract.whole()).at(position(extract.index()));
      case Expr.Insert insert -> {
        List<Datum> parts = new ArrayList<>(evaluate(insert.whole()).parts());
        parts.set(position(insert.index()), evaluate(insert.part()));
        yield new Datum.Parts(parts);
      }
      case Expr.Swizzle swizzle ->
          new Datum.Parts(
              swizzle.components().stream().map(evaluate(swizzle.operand())::at).toList());
      case Expr.Load load -> locate(load.place()).load();
      case Expr.Length length -> new Datum.Bits(locate(length.array()).length());
      case Expr.WorkgroupSize size -> Datum.of(3, i -> new Datum.Bits(grid.size().get(i)));
      case Expr.AtomicAccess access -> atomic(access);
      case Expr.Call call -> {
        pass(call.routine(), call.arguments());
        evaluator.run(call.routine().body(), List.of(this));
        yield Objects.requireNonNull(values.remove(RESULT));
      }
      case Expr.ImageSize size -> Datum.of(size.type(), scalar -> (long) side(size.image()));
      case Expr.ImageRead read -> {
        Datum texel = texel(read.image(), evaluate(read.coordinates())).load();
        Texels texels = Texels.of(read.image().type()).orElseThrow();
        yield Datum.of(
            4,
            i ->
                i < texels.channels()
                    ? texel.at(i)
                    : evaluate(Expr.of(texels.component(), i == 3 ? 1 : 0)));
      }
      case Expr.ImageSample sample -> {
        Datum at = evaluate(sample.coordinates());
        boolean layered =
            Texels.of(sample.image().type()).orElseThrow().dimension() == Dimension.D2_ARRAY;
        IntFunction<Datum> scaled =
            i ->
                new Datum.Bits(
                    (long)
                        (Numbers.decode(Type.F32, at.at(i).bits())
                            * (layered && i == 2 ? 1 : side(sample.image()))));
        yield texel(sample.image(), Datum.of(at.parts().size(), scaled)).load();
      }
    };
  }

  private Datum atomic(Expr.AtomicAccess access) {
    Cell cell = locate(access.place());
    List<Datum> operands = evaluate(access.operands());
    Datum old = cell.load();
    if (operands.isEmpty()) return old;
    if (operands.size() == 2) {
      if (old.equals(operands.getFirst())) cell.store(operands.getLast());
    } else if (access.update() == Atomic.EXCHANGE) {
      cell.store(operands.getFirst());
    } else if (access.update() == Atomic.MINIMUM || access.update() == Atomic.MAXIMUM) {
      Scalar type = (Scalar) access.type();
      double x = Numbers.decode(type, old.bits());
      double y = Numbers.decode(type, operands.getFirst().bits());
      cell.store(
          new Datum.Bits(
              Numbers.encode(
                  type, access.update() == Atomic.MINIMUM ? Math.min(x, y) : Math.max(x, y))));
    } else {
      String name = access.update().name();
      Scalar type = (Scalar) access.type();
      Scalar seenAs = name.endsWith("_UNSIGNED") ? Scalar.valueOf("U" + type.bits()) : type;
      Operation operation = Operation.valueOf(name.replace("_UNSIGNED", ""));
      cell.store(ValueRules.each(operation, seenAs, List.of(old, operands.getFirst())));
    }
    return old;
  }

  /**
   * Binds the parameters once all the arguments are known, since those may call the routine too.
   */
  void pass(Routine routine, List<Argument> arguments) {
    Map<String, Datum> passedValues = new HashMap<>();
    Map<String, Cell> passedCells = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      String name = Routine.nameOf(routine.parameters().get(i));
      switch (arguments.get(i)) {
        case Expr value -> passedValues.put(name, evaluate(value));
        case Place place -> passedCells.put(name, locate(place));
      }
    }
    values.putAll(passedValues);
    cells.putAll(passedCells);
  }

  Cell locate(Place place) {
    Cell cell = Objects.requireNonNull(cells.get(place.root()), place.root());
    for (Index index : place.path()) cell = cell.at(position(index));
    return cell;
  }

  Cell texel(Place image, Datum coordinates) {
    long index = 0;
    for (Datum coordinate : coordinates.parts().reversed()) {
      index = index * side(image) + coordinate.bits();
    }
    return locate(image).at((int) index);
  }

  private static int side(Place image) {
    return Grid.imageSide(Texels.of(image.type()).orElseThrow().dimension());
  }

  private int position(Index index) {
    return switch (index) {
      case Index.Position fixed -> fixed.position();
      case Index.Field field -> field.position();
      case Index.Computed computed -> Math.toIntExact(evaluate(computed.position()).bits());
    };
  }
}
