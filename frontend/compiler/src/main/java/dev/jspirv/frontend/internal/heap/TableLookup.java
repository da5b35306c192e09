package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Value;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Chooses among values by an index, through a constant array where they are constants. */
final class TableLookup {
  /** How a list of constants is looked up: in an array, or as {@code first + step * index}. */
  private record Lookup(@Nullable Value array, int step, Range range) {}

  private final ModuleState module;
  private final FunctionState function;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final JavaArithmetic arithmetic;
  private final Merger merger;
  private final IdentityHashMap<List<Scalar>, Lookup> byIdentity = new IdentityHashMap<>(2);
  private final Map<List<Number>, Lookup> byContent = new HashMap<>();

  TableLookup(Emitter emit, Merger merger) {
    this.module = emit.module();
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.comparisons = emit.comparisons();
    this.arithmetic = emit.arithmetic();
    this.merger = merger;
  }

  /** One of some values, of which there is at least one. */
  Val pick(List<Val> values, Scalar index) {
    if (index.isConstant()) return values.get(Math.clamp(index.intValue(), 0, values.size() - 1));
    function.spend(Budget.Work.OBJECTS, values.size());
    return merger.merge(values, candidates -> pickScalar(candidates, index));
  }

  Scalar pickScalar(List<Scalar> candidates, Scalar index) {
    if (index.isConstant()) {
      return candidates.get(Math.clamp(index.intValue(), 0, candidates.size() - 1));
    }
    Lookup lookup = byIdentity.get(candidates);
    if (lookup == null && !candidates.stream().allMatch(Scalar::isConstant)) {
      Scalar chosen = candidates.getFirst();
      for (int i = 1; i < candidates.size(); i++) {
        chosen =
            scalars.select(
                comparisons.compare(Relation.EQUAL, index, i), candidates.get(i), chosen);
      }
      return chosen;
    }
    if (lookup == null) {
      List<Number> content =
          candidates.stream().map(scalar -> Objects.requireNonNull(scalar.constant())).toList();
      lookup = byContent.computeIfAbsent(content, unused -> lookupFor(candidates));
      byIdentity.put(candidates, lookup);
    }
    Scalar first = candidates.getFirst();
    Value array = lookup.array();
    if (array != null) return scalars.of(first.kind(), array.at(index.value()), lookup.range());
    Scalar distance = arithmetic.binary(Opcodes.IMUL, index, scalars.constant(lookup.step()));
    return scalars.narrowed(arithmetic.binary(Opcodes.IADD, first, distance), lookup.range());
  }

  private Lookup lookupFor(List<Scalar> candidates) {
    Scalar first = candidates.getFirst();
    Range range = Merger.rangeOf(candidates);
    if (first.kind() == JavaKind.INT) {
      int step = candidates.size() > 1 ? candidates.get(1).intValue() - first.intValue() : 0;
      if (IntStream.range(0, candidates.size())
          .allMatch(i -> candidates.get(i).intValue() == first.intValue() + i * step)) {
        return new Lookup(null, step, range);
      }
    }
    List<Value> values = candidates.stream().map(Scalar::value).toList();
    return new Lookup(
        module.ir().composite(dev.jspirv.ir.Type.array(first.kind().type(), values.size()), values),
        0,
        range);
  }
}
