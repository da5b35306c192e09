package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.ir.Value;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Chooses among values by an index, through a constant array where they are constants. */
final class Tables {
  /** How a list of constants is looked up: in an array, or as {@code first + step * index}. */
  private record Lookup(@Nullable Value array, int step, Range range) {}

  private final Translation t;
  private final IdentityHashMap<List<Scalar>, Lookup> byIdentity = new IdentityHashMap<>();
  private final Map<List<Number>, Lookup> byContent = new HashMap<>();

  Tables(Translation t) {
    this.t = t;
  }

  /** A read-only array of constants. */
  Val.Array of(Type type, String name, List<Scalar> elements) {
    return t.arrays.over(
        type,
        new Memory.Table(t.arrays.nextId(), name, elements),
        t.numbers.constant(elements.size()));
  }

  /** One of some values, of which there is at least one. */
  Val pick(List<Val> values, Scalar index) {
    if (index.isConstant()) return values.get(Math.clamp(index.intValue(), 0, values.size() - 1));
    t.spend(values.size());
    return t.merger.merge(values, scalars -> pickScalar(scalars, index));
  }

  Scalar pickScalar(List<Scalar> scalars, Scalar index) {
    if (index.isConstant()) return scalars.get(Math.clamp(index.intValue(), 0, scalars.size() - 1));
    Lookup lookup = byIdentity.get(scalars);
    if (lookup == null && !scalars.stream().allMatch(Scalar::isConstant)) {
      Scalar chosen = scalars.getFirst();
      for (int i = 1; i < scalars.size(); i++) {
        chosen =
            t.numbers.select(
                t.comparisons.compare(Relation.EQUAL, index, i), scalars.get(i), chosen);
      }
      return chosen;
    }
    if (lookup == null) {
      List<Number> content =
          scalars.stream().map(scalar -> Objects.requireNonNull(scalar.constant())).toList();
      lookup = byContent.computeIfAbsent(content, unused -> lookupFor(scalars));
      byIdentity.put(scalars, lookup);
    }
    Scalar first = scalars.getFirst();
    Value array = lookup.array();
    if (array != null) return t.numbers.of(first.kind(), array.at(index.value()), lookup.range());
    Scalar distance = t.numbers.binary(Opcodes.IMUL, index, t.numbers.constant(lookup.step()));
    return t.numbers.narrowed(t.numbers.binary(Opcodes.IADD, first, distance), lookup.range());
  }

  private Lookup lookupFor(List<Scalar> scalars) {
    Scalar first = scalars.getFirst();
    Range range = Merger.rangeOf(scalars);
    if (first.kind() == Kind.INT) {
      int step = scalars.size() > 1 ? scalars.get(1).intValue() - first.intValue() : 0;
      if (IntStream.range(0, scalars.size())
          .allMatch(i -> scalars.get(i).intValue() == first.intValue() + i * step)) {
        return new Lookup(null, step, range);
      }
    }
    List<Value> values = scalars.stream().map(Scalar::value).toList();
    return new Lookup(
        t.module.composite(dev.jspirv.ir.Type.array(first.kind().type(), values.size()), values),
        0,
        range);
  }
}
