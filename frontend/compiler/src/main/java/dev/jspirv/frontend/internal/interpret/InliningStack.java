package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.report.RefusalLog;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The calls that are being inlined, among which recursion shows. */
final class InliningStack {
  /** How often a method may be active at once. Often its own tests show that it stops by then. */
  private static final int MAX_ACTIVATIONS = 3;

  /** How many values are looked at in the time of one instruction. */
  private static final int VISITS_PER_STEP = 4;

  private static final int STEPS_PER_CALL = 2;
  private static final int CALLERS_PER_STEP = 4;

  private record Active(MethodInfo method, List<Val> arguments, Site calledAt) {}

  private final List<Active> active = new ArrayList<>();

  private final Set<MethodInfo> recursive = new HashSet<>();

  private final RefusalLog refusals;

  private final FunctionState function;

  /**
   * Where the function that is being built begins. It has new copies of its arguments, which are no
   * parts of its callers'.
   */
  private int base;

  private int visits;

  InliningStack(RefusalLog refusals, FunctionState function) {
    this.function = function;
    this.refusals = refusals;
  }

  int depth() {
    return active.size();
  }

  void push(MethodInfo method, List<Val> arguments, Site calledAt) {
    // Each line of the method is hashed with its whole chain of callers.
    function.spend(STEPS_PER_CALL + active.size() / CALLERS_PER_STEP);
    active.add(new Active(method, arguments, calledAt));
  }

  /** Translates the body of a function, apart from the calls that first led to it. */
  @Nullable Val apart(Supplier<@Nullable Val> body) {
    int outer = base;
    base = active.size();
    Val result = body.get();
    base = outer;
    return result;
  }

  void pop() {
    active.removeLast();
  }

  /**
   * Whether a call is refused. Recursion that a stack can run goes to {@code found} first, which
   * does not return.
   */
  boolean isRefusedAsRecursion(
      MethodInfo method, List<Val> arguments, Site site, Consumer<MethodInfo> found) {
    List<Integer> outer = new ArrayList<>(0);
    for (int i = base; i < active.size(); i++) {
      if (active.get(i).method() == method) outer.add(i);
    }
    // A call on a part of the latest activation's argument makes progress, whatever came before.
    if (outer.isEmpty() || isOnPart(active.get(outer.getLast()).arguments(), arguments, false)) {
      return false;
    }
    outer.removeIf(i -> isOnPart(active.get(i).arguments(), arguments, true));
    if (outer.size() < (recursive.contains(method) ? 1 : MAX_ACTIVATIONS)) return false;
    List<Active> cycle =
        active.subList(outer.getFirst(), outer.size() > 1 ? outer.get(1) : active.size());
    if (!refusals.isExcusing()) {
      cycle.stream()
          .map(Active::method)
          .filter(step -> !step.isConstructor() && !step.owner().isBuiltIn())
          .min(Comparator.comparing(MethodInfo::isSynthetic))
          .ifPresent(found);
    }
    cycle.forEach(step -> recursive.add(step.method()));
    String names = cycle.stream().map(step -> step.method() + " -> ").collect(Collectors.joining());
    refusals.add(
        outer.size() > 1 ? active.get(outer.get(1)).calledAt() : site,
        Recursion.refusal(
            "in constructors, in the JDK or on the way to a throw: " + names + method));
    return true;
  }

  /**
   * Whether a method calls itself on a smaller structure, as composed lambdas and nested records
   * do. Structures are finite and known when compiling, so that ends.
   */
  private boolean isOnPart(List<Val> outer, List<Val> inner, boolean orOtherLambda) {
    for (int i = 0; i < outer.size(); i++) {
      if (!(inner.get(i) instanceof Val.Composite part)) continue;
      if (outer.get(i) instanceof Val.Composite whole && holds(whole, part)) return true;
      if (orOtherLambda
          && part instanceof Val.Closure closure
          && outer.get(i) instanceof Val.Closure other
          && !closure.hasShapeOf(other)) {
        return true;
      }
    }
    return false;
  }

  private boolean holds(Val.Composite whole, Val part) {
    boolean found =
        Val.anyWithin(
            whole.parts(),
            next -> {
              visits++;
              return Val.identical(next, part);
            });
    function.spend(Budget.Work.OBJECTS, 1 + visits / VISITS_PER_STEP);
    visits %= VISITS_PER_STEP;
    return found;
  }
}
