package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Flow;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.TextMerger;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes one value of several: at a join, or when an index chooses among them. */
public final class Merger {
  /** Values that come along an edge. */
  public record Incoming(Flow.Exit exit, List<Val> values) {}

  /** The price of rebuilding an object, beside that of its parts. */
  private static final int STEPS_PER_OBJECT = 3;

  private final FunctionState function;
  private final Flow flow;
  private final JavaScalars scalars;
  private final UnionTags tags;
  private final Singletons singletons;
  private final MemoryHistory history;

  Merger(Emitter emit, UnionTags tags, Singletons singletons, MemoryHistory history) {
    this.history = history;
    this.function = emit.function();
    this.flow = emit.function().flow();
    this.scalars = emit.scalars();
    this.tags = tags;
    this.singletons = singletons;
  }

  /** Begins the block where edges meet, and gives the values there. */
  public List<Val> join(List<Incoming> edges) {
    if (edges.size() == 1) {
      flow.resume(edges.getFirst().exit());
      return edges.getFirst().values();
    }
    Graph.Block block = flow.newBlock();
    List<List<Value>> arguments = new ArrayList<>();
    edges.forEach(edge -> arguments.add(new ArrayList<>()));
    Function<List<Scalar>, Scalar> parameter =
        candidates -> {
          for (int i = 0; i < candidates.size(); i++) {
            arguments.get(i).add(candidates.get(i).value());
          }
          function.spend(Budget.Work.OBJECTS, candidates.size() / 2 + 2);
          JavaKind kind = candidates.getFirst().kind();
          return scalars
              .proofs()
              .either(
                  scalars.of(kind, block.addParameter(kind.type()), rangeOf(candidates)),
                  candidates);
        };
    List<Val> merged = new ArrayList<>();
    for (int i = 0; i < edges.getFirst().values().size(); i++) {
      List<Val> column = new ArrayList<>(edges.size());
      for (Incoming edge : edges) column.add(edge.values().get(i));
      merged.add(merge(column, parameter));
    }
    List<Flow.Exit> exits = new ArrayList<>(edges.size());
    for (int i = 0; i < edges.size(); i++) {
      exits.add(edges.get(i).exit());
      flow.connect(exits.get(i), block.with(arguments.get(i)));
    }
    flow.beginJoin(block, exits);
    return merged;
  }

  /**
   * Translates an arm for each key that a selector may equal, the last serving for any other too.
   * An arm gives null if it does not come back.
   */
  public @Nullable Val choose(Scalar selector, List<Integer> keys, IntFunction<@Nullable Val> arm) {
    List<Integer> possible = keys.stream().filter(key -> selector.range().contains(key)).toList();
    if (possible.size() < 2) return arm.apply((possible.isEmpty() ? keys : possible).getLast());
    int last = possible.size() - 1;
    Map<Integer, Integer> exitsByKey = new HashMap<>();
    for (int i = 0; i < last; i++) exitsByKey.put(possible.get(i), i + 1);
    List<Flow.Exit> exits = flow.switchOn(selector.value(), exitsByKey, possible.size());
    List<Incoming> results = new ArrayList<>();
    for (int i = 0; i <= last; i++) {
      flow.resume(exits.get(i == last ? 0 : i + 1));
      Val result = arm.apply(possible.get(i));
      if (result != null) results.add(new Incoming(flow.leave(), List.of(result)));
    }
    return results.isEmpty() ? null : join(results).getFirst();
  }

  static Range rangeOf(List<Scalar> candidates) {
    Range range = candidates.getFirst().range();
    for (Scalar scalar : candidates) {
      range = range.union(scalar.range());
    }
    return range;
  }

  /**
   * Merges values of one shape, with {@code differing} for each scalar that is not the same in all.
   */
  public Val merge(List<Val> values, Function<List<Scalar>, Scalar> differing) {
    Val model = values.getFirst();
    boolean identical = true;
    for (Val value : values) {
      identical &= Val.identical(value, values.getFirst());
      if (model == Val.Marker.ABSENT || (model == Val.Marker.NULL && value != Val.Marker.ABSENT)) {
        model = value;
      }
    }
    if (identical) return model;
    if (model instanceof Val.Composite composite) {
      function.spend(
          Budget.Work.OBJECTS,
          STEPS_PER_OBJECT + values.size() * (composite.parts().size() + 1L) / 2);
    }
    for (Val value : values) {
      if (value instanceof Val.Struct struct && struct.mayBeUnset()) model = struct;
    }
    List<Val> alike = new ArrayList<>(values.size());
    for (Val value : values) {
      Val conformed = conform(value, model);
      if (conformed == null) {
        if (values.stream().allMatch(Merger::isText)) {
          return Val.Text.UNKNOWN.scripted(TextMerger.chosen(values, scalars, differing));
        }
        if (model instanceof Val.Cell || value instanceof Val.Cell) history.askForMovable();
        List<Val> choices = singletons.asChoices(values);
        if (choices == null) choices = tags.unite(values);
        return choices == null ? clash(model, value).hiding() : merge(choices, differing);
      }
      alike.add(conformed);
    }
    if (model instanceof Scalar first) {
      List<Scalar> candidates = new ArrayList<>(alike.size());
      boolean areSame = true;
      for (Val each : alike) {
        candidates.add((Scalar) each);
        areSame &= first.isSameAs((Scalar) each);
      }
      return areSame
          ? scalars.proofs().either(first.withBelow(null).within(rangeOf(candidates)), candidates)
          : differing.apply(candidates);
    }
    Val merged =
        model instanceof Val.Composite composite ? mergeParts(composite, alike, differing) : model;
    return merged instanceof Val.Text text && !text.isLiteral()
        ? text.scripted(TextMerger.chosen(values, scalars, differing))
        : merged;
  }

  private Val mergeParts(
      Val.Composite model, List<Val> values, Function<List<Scalar>, Scalar> differing) {
    Val.Composite result = model;
    for (Val value : values) {
      if (result instanceof Val.Array array) result = array.orIn((Val.Array) value);
      if (Val.identityOf(value) != Val.identityOf(model)) result = result.anonymous();
    }
    if (Val.identityOf(result) == null) values.forEach(Val::escape);
    List<List<Val>> rows = new ArrayList<>(values.size());
    for (Val value : values) rows.add(((Val.Composite) value).parts());
    List<Val> parts = new ArrayList<>();
    for (int i = 0, count = model.parts().size(); i < count; i++) {
      List<Val> column = new ArrayList<>(values.size());
      for (List<Val> row : rows) column.add(row.get(i));
      parts.add(merge(column, differing));
    }
    return result.with(parts);
  }

  /** A value in the shape of a model, or null if it has another. */
  public @Nullable Val conform(Val value, Val model) {
    if (value == Val.Marker.ABSENT) {
      return map(model, scalar -> scalars.constant(scalar.kind().cast(0)));
    }
    if (value == Val.Marker.NULL && model instanceof Val.Enumerated constant) {
      return new Val.Enumerated(constant.type(), scalars.constant(-1));
    }
    if (model instanceof Val.Struct flagged
        && flagged.mayBeUnset()
        && value instanceof Val.Struct struct
        && !struct.mayBeUnset()
        && flagged.hasShapeOf(struct)) {
      return struct.setIf(scalars.constant(1));
    }
    if (model instanceof Val.Text text && text.isUnknown() && value instanceof Val.Text) {
      return model;
    }
    if (model instanceof Val.Union union) return tags.widen(value, union.tags());
    boolean fits =
        switch (model) {
          case Scalar scalar -> value instanceof Scalar other && other.kind() == scalar.kind();
          case Val.Composite composite ->
              value instanceof Val.Composite other && composite.hasShapeOf(other);
          default -> model.equals(value);
        };
    return fits ? value : null;
  }

  /** A value with each scalar inside it replaced. */
  public Val map(Val value, UnaryOperator<Scalar> change) {
    return map(value, change, UnaryOperator.identity());
  }

  /**
   * The same, for a value that a loop carries, where each object may be another in the next pass.
   */
  public Val mapCarried(Val value, UnaryOperator<Scalar> change) {
    return map(value, change, Val.Composite::anonymous);
  }

  private Val map(Val value, UnaryOperator<Scalar> change, UnaryOperator<Val.Composite> finish) {
    if (value instanceof Scalar scalar) return change.apply(scalar);
    if (!(value instanceof Val.Composite composite)) return value;
    function.spend(Budget.Work.OBJECTS, STEPS_PER_OBJECT + composite.parts().size());
    List<Val> parts = new ArrayList<>();
    for (Val part : composite.parts()) parts.add(map(part, change, finish));
    return finish.apply(composite.with(parts));
  }

  private static boolean isText(Val value) {
    return value instanceof Val.Text || value == Val.Marker.ABSENT;
  }

  public static Unsupported clash(Val a, Val b) {
    if (a instanceof Val.Opaque opaque) return opaque.refusal();
    if (b instanceof Val.Opaque opaque) return opaque.refusal();
    if (a == Val.Marker.NULL || b == Val.Marker.NULL) {
      return new Unsupported(
          "whether this is null or "
              + Unsupported.describe(a == Val.Marker.NULL ? b : a)
              + " depends on the path taken, or on the pass of a loop, and a kernel has no heap to keep it in",
          Remedy.SOMETIMES_NULL);
    }
    if (a instanceof Val.Image held && held.className().endsWith("/CooperativeMatrix")) {
      return new Unsupported(
          "which cooperative matrix this is depends on the path taken, or on the pass of a loop",
          Remedy.MERGED_MATRICES);
    }
    if (a instanceof Val.Cell || a instanceof Val.Image) {
      return new Unsupported(
          "which "
              + (a instanceof Val.Cell ? "mutable object" : "image")
              + " this is depends on the path taken, so the object escapes",
          Remedy.MERGED_RESOURCES);
    }
    String first = Unsupported.describe(a);
    String second = Unsupported.describe(b);
    return new Unsupported(
        "a call on this value cannot be resolved when compiling: depending on the path taken, it is "
            + first
            + " or "
            + (first.equals(second) ? "another" : second),
        Remedy.MERGED_SHAPES);
  }
}
