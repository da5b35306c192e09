package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * What the values that reach one place have in common, where code is built for all of them at once.
 * A shape is a value with a hole for each scalar that may differ. Only what the holes hold is
 * passed at run time.
 */
public final class Shapes {
  private final FunctionState function;
  private final JavaScalars scalars;
  private final Merger merger;
  private final Map<JavaKind, Scalar> holes = new EnumMap<>(JavaKind.class);
  private final Map<Value, Scalar> knownScalars = new HashMap<>();
  private final Set<Val> knownObjects = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Identity> knownIdentities = new HashSet<>(Set.of(Identity.HOST));

  /**
   * The values in {@code known}, and their parts, are the same wherever the shapes are used, so
   * they need no holes.
   */
  public Shapes(Emitter emit, Merger merger, List<Val> known) {
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.merger = merger;
    Val.anyWithin(
        known,
        part -> {
          if (part instanceof Scalar scalar) knownScalars.putIfAbsent(scalar.value(), scalar);
          if (part instanceof Val.Composite) knownObjects.add(part);
          Identity identity = Val.identityOf(part);
          if (identity != null) knownIdentities.add(identity);
          return false;
        });
    function.spend(Budget.Work.OBJECTS, knownObjects.size());
  }

  public Scalar hole(JavaKind kind) {
    return holes.computeIfAbsent(
        kind,
        unused ->
            new Scalar(
                kind,
                function
                    .flow()
                    .inPrologue(() -> function.code().zero(kind.type()).assumeUniform())));
  }

  private boolean isHole(Scalar scalar) {
    Scalar hole = holes.get(scalar.kind());
    return hole != null && hole.isSameAs(scalar);
  }

  private boolean isFixed(Val value) {
    return knownObjects.contains(value)
        || !(value instanceof Scalar || value instanceof Val.Composite)
        || (value instanceof Val.Text text && text.isLiteral());
  }

  /** The narrowest shape of a value. */
  public Val of(Val value) {
    if (isFixed(value)) return value;
    if (value instanceof Scalar scalar) {
      return scalar.isConstant()
          ? scalars.constant(Objects.requireNonNull(scalar.constant()))
          : knownScalars.getOrDefault(scalar.value(), hole(scalar.kind()));
    }
    if (value instanceof Val.Text text) {
      return text.script() == null || text.script().builder() == null
          ? Val.Text.UNKNOWN
          : Unsupported.misuse("use recursion to append to", text).hiding();
    }
    if (value instanceof Val.Struct struct && struct.isBeingBuilt()) return Val.kept(struct);
    Val.Composite shape = mapParts((Val.Composite) value, this::of);
    Identity identity = Val.identityOf(shape);
    // The object that one activation makes is not the one that another makes.
    return identity == null || knownIdentities.contains(identity) ? shape : shape.anonymous();
  }

  /**
   * The same, with holes for constants too, except those that tell where an array lies and what
   * would be the only longs or doubles.
   */
  public Val loosely(Val value) {
    if (value instanceof Scalar scalar) {
      return scalar.kind().isWide() ? of(scalar) : hole(scalar.kind());
    }
    boolean hasNumbers =
        value instanceof Val.Composite
            && !(value instanceof Val.Array
                || value instanceof Val.Text
                || Val.identityOf(value) == Identity.HOST);
    return of(hasNumbers ? mapParts((Val.Composite) value, this::loosely) : value);
  }

  /** A constant object stays the very same, so that it is still known as one. */
  private Val.Composite mapParts(Val.Composite whole, UnaryOperator<Val> change) {
    if (Val.identityOf(whole) == Identity.HOST
        && !Val.anyWithin(
            whole.parts(), part -> part instanceof Scalar scalar && !scalar.isConstant())) {
      return whole;
    }
    List<Val> parts = whole.parts();
    function.spend(Budget.Work.OBJECTS, 1 + parts.size());
    List<Val> changed = new ArrayList<>(parts.size());
    for (Val part : parts) changed.add(change.apply(part));
    return whole.with(changed);
  }

  /** A shape that also has room for a value; the very same if it had. */
  public Val widened(Val shape, Val value) {
    if (value == Val.Marker.ABSENT) return shape;
    Val given = of(value);
    Val wider =
        shape == Val.Marker.ABSENT
            ? given
            : of(
                merger.merge(
                    List.of(shape, given), candidates -> hole(candidates.getFirst().kind())));
    return areAlike(shape, wider) ? shape : wider;
  }

  /** Whether two shapes have room for the same values. */
  public static boolean areAlike(Val a, Val b) {
    if (Val.identical(a, b)) return true;
    if (a instanceof Scalar first) return b instanceof Scalar second && first.isSameAs(second);
    if (!(a instanceof Val.Composite first)) return a.equals(b);
    if (!(b instanceof Val.Composite second)
        || !first.hasShapeOf(second)
        || Val.identityOf(a) != Val.identityOf(b)) {
      return false;
    }
    if (a instanceof Val.Array array && !array.candidates().equals(((Val.Array) b).candidates())) {
      return false;
    }
    return areAlike(first.parts(), second.parts());
  }

  public static boolean areAlike(List<Val> a, List<Val> b) {
    return a.size() == b.size()
        && IntStream.range(0, a.size()).allMatch(i -> areAlike(a.get(i), b.get(i)));
  }

  /** What a value that fits a shape has in its holes, in order. */
  public List<Value> contents(Val shape, Val value) {
    List<Value> contents = new ArrayList<>();
    merger.merge(
        List.of(shape, value),
        pair -> {
          if (isHole(pair.getFirst())) contents.add(pair.getLast().value());
          return pair.getFirst();
        });
    return contents;
  }

  /** The value of a shape whose holes get some contents, in order. */
  public Val filled(Val shape, Function<JavaKind, Value> contents) {
    if (isFixed(shape) || shape instanceof Val.Text) return shape;
    if (shape instanceof Scalar scalar) {
      return isHole(scalar) ? new Scalar(scalar.kind(), contents.apply(scalar.kind())) : scalar;
    }
    return mapParts((Val.Composite) shape, part -> filled(part, contents));
  }
}
