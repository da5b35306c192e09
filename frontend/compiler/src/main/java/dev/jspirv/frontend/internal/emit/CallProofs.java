package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.SymbolicRanges;
import dev.jspirv.frontend.internal.value.SymbolicRanges.Source;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the host can prove of a loop before each call. The module has a specialization constant for
 * each claim, which is false unless the host sets it; a driver then drops the code that it makes
 * idle.
 */
public final class CallProofs {
  /** The first ids are the workgroup's size. */
  public static final int FIRST_SPEC_ID = 3;

  /** Further claims stay unproved, since each costs a little at every call. */
  private static final int MAX_CLAIMS = 256;

  /** Something that may hold for all iterations of one call. */
  public sealed interface Claim {}

  /** An index is one of its array's; both are {@link SymbolicRanges} expressions. */
  public record InBounds(int index, int length) implements Claim {}

  /** The rows of a table have one length, and follow each other. */
  public record Rectangular(int table) implements Claim {}

  /** A store that every iteration makes, at the position that an expression gives. */
  public record SureStore(String buffer, int position) {}

  private final IrModule module;
  private final SymbolicRanges ranges = new SymbolicRanges();
  private final Map<Claim, Value> claims = new LinkedHashMap<>();
  private final List<SureStore> sureStores = new ArrayList<>();

  private final Map<String, Integer> traced = new HashMap<>();
  private final Flow flow;
  private boolean isActive;
  private int latestCounter = SymbolicRanges.ANY;
  private int newCounter = SymbolicRanges.ANY;
  private int forksAtHeader;

  CallProofs(IrModule module, Flow flow) {
    this.module = module;
    this.flow = flow;
  }

  /** A result of an operator, with its expression if an operand has one. */
  Scalar derived(Scalar result, int opcode, Scalar left, Scalar right) {
    if (!isTraced(result, left, right)) return result;
    return result.withBound(
        ranges.add(new SymbolicRanges.Binary(opcode, ranges.of(left), ranges.of(right))));
  }

  /** The same for a minimum or a maximum. */
  public Scalar extreme(Scalar result, boolean isMax, Scalar left, Scalar right) {
    if (!isTraced(result, left, right)) return result;
    return result.withBound(
        ranges.add(new SymbolicRanges.Extreme(isMax, ranges.of(left), ranges.of(right))));
  }

  private static boolean isTraced(Scalar result, Scalar left, Scalar right) {
    return (left.hasBound() || right.hasBound())
        && result.kind() == JavaKind.INT
        && left.kind() == JavaKind.INT
        && !result.isConstant()
        && !Val.identical(result, left)
        && !Val.identical(result, right);
  }

  /** A value that is one of several. */
  public Scalar either(Scalar result, List<Scalar> candidates) {
    if (!isActive || candidates.stream().noneMatch(Scalar::hasBound)) return result;
    int any = ranges.of(candidates.getFirst());
    for (Scalar other : candidates.subList(1, candidates.size())) {
      any = ranges.add(new SymbolicRanges.Either(any, ranges.of(other)));
    }
    return result.withBound(any);
  }

  /** A value on the path where a relation holds. */
  Scalar where(Scalar narrowed, Relation relation, Scalar other, boolean isBranch) {
    if (!narrowed.hasBound() && !other.hasBound()) return narrowed;
    boolean isLoopTest =
        isBranch && narrowed.bound() == latestCounter && flow.forks() == forksAtHeader + 1;
    return narrowed.withBound(ranges.where(narrowed, relation, other, isLoopTest));
  }

  /** A counter that takes one step in each pass, and that its loop's header tests first. */
  public Scalar counter(Scalar parameter, Scalar first, int step) {
    if (!isActive) return parameter;
    newCounter = ranges.counter(first, step);
    return parameter.withBound(newCounter);
  }

  /** Notes that the next branch is a loop's test. */
  public void enterHeader() {
    latestCounter = newCounter;
    newCounter = SymbolicRanges.ANY;
    forksAtHeader = flow.forks();
  }

  public SymbolicRanges ranges() {
    return ranges;
  }

  /** In the order of their specialization constants. */
  public List<Claim> claims() {
    return List.copyOf(claims.keySet());
  }

  public List<SureStore> sureStores() {
    return List.copyOf(sureStores);
  }

  public Scalar input(Scalar scalar, Source source, int which) {
    isActive = true;
    return scalar.withBound(ranges.add(new SymbolicRanges.Input(source, which)));
  }

  /** Says that the host may know the range of a buffer's ints, and which array they are. */
  public void traceElements(String buffer, int which) {
    traced.put(buffer, which);
  }

  /** An element that was loaded from a buffer. */
  public Val element(String buffer, Val loaded) {
    Integer which = isActive ? traced.get(buffer) : null;
    return which != null && loaded instanceof Scalar scalar
        ? input(scalar, Source.ELEMENT, which)
        : loaded;
  }

  /** Notes a store that is outside every inner loop. */
  public void noteStore(String buffer, Scalar position) {
    if (position.hasBound() && flow.isOnEveryPath()) {
      sureStores.add(new SureStore(buffer, ranges.of(position)));
    }
  }

  /** Whether the host has proved a claim. */
  public Condition isProved(Claim claim) {
    int id = FIRST_SPEC_ID + claims.size();
    return new Condition.Flag(
        claims.computeIfAbsent(
            claim, unused -> module.specConstant("proved" + id, id, module.bool(false))),
        true);
  }

  /**
   * Whether an index may be outside its array, for all that the host could prove; null if it can
   * prove nothing.
   */
  @Nullable Condition mayBeOutside(Scalar index, Scalar length) {
    boolean isProvable = length.hasBound() || (length.isConstant() && index.hasBound());
    if (!isProvable || claims.size() >= MAX_CLAIMS) return null;
    return isProved(new InBounds(ranges.of(index), ranges.of(length))).negated();
  }
}
