package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.Flow;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.Routine;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Moves;
import dev.jspirv.frontend.internal.heap.Shapes;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Pointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps large methods that are called from many places as functions. A method is inlined until its
 * copies have taken a good part of the budget, so small kernels have no functions. After that, the
 * calls whose arguments have one shape share one.
 */
final class Functions {
  /** A call of a smaller method would cost about as much as its body. */
  private static final long LARGE_STEPS = 500;

  private static final long MANY_STEPS = 40_000;

  /**
   * Each set of arrays or lambdas needs a function of its own, and past this many they are no gain.
   */
  private static final int MAX_VERSIONS = 32;

  private static final int STEPS_PER_CALL = 30;

  /** What the copies of one method have cost. */
  private static final class Tally {
    final List<Version> versions = new ArrayList<>(0);
    long steps;
    int copies;
  }

  /**
   * A function; {@code result} is null if it never returns, and {@code steps} is what inlining it
   * would take.
   */
  private record Version(
      List<Val> parameters,
      List<ClassInfo> initialised,
      Graph.Procedure procedure,
      @Nullable Val result,
      Moves.Homes passedResult,
      boolean mayStop,
      long steps) {}

  private final Emitter emit;
  private final FunctionState function;
  private final Flow flow;
  private final Budget budget;
  private final Heap heap;
  private final CallHistory history;
  private final InliningStack stack;
  private final Inlining inlining;
  private final Map<MethodInfo, Tally> tallies = new HashMap<>();
  private final Map<Graph.Procedure, Channels> channels = new HashMap<>();
  private final List<MethodInfo> beingBuilt = new ArrayList<>(0);
  private @Nullable Pointer stopped;
  private @Nullable Shapes shapes;

  Functions(Emitter emit, Heap heap, CallHistory history, InliningStack stack, Inlining inlining) {
    this.stack = stack;
    this.emit = emit;
    this.function = emit.function();
    this.flow = emit.function().flow();
    this.budget = emit.module().budget();
    this.heap = heap;
    this.history = history;
    this.inlining = inlining;
  }

  /** Translates a call, in place or as that of a function. */
  @Nullable Val call(MethodInfo method, List<Val> arguments) {
    if (method.isConstructor() || method.owner().isBuiltIn() || !history.mayOutline(method)) {
      return inlining.body(method, arguments);
    }
    Tally tally = tallies.computeIfAbsent(method, unused -> new Tally());
    Version version =
        isWorthIt(tally, arguments) && !beingBuilt.contains(method)
            ? versionFor(method, tally, arguments)
            : null;
    if (version != null) return call(version, arguments);
    long before = budget.spent();
    int meetings = function.meetings();
    Val result = inlining.body(method, arguments);
    long steps = budget.spent() - before;
    tally.steps += steps;
    tally.copies++;
    if (function.meetings() > meetings
        || (steps >= LARGE_STEPS && result != null && needsInlining(List.of(result)))) {
      history.alwaysInline(method);
    }
    return result;
  }

  /** Most kernels never need them. */
  private Shapes shapes() {
    if (shapes == null) shapes = new Shapes(emit, heap.merger(), List.of());
    return shapes;
  }

  private boolean isWorthIt(Tally tally, List<Val> arguments) {
    return tally.steps >= MANY_STEPS
        && tally.copies > 1
        && tally.steps >= LARGE_STEPS * tally.copies
        && function.handlers().isEmpty()
        && emit.module().refusals().isEmpty()
        && !emit.module().refusals().isExcusing()
        && !needsInlining(arguments)
        && !heap.arrays().inline().haveStored(arguments);
  }

  /**
   * A float that Java has widened is computed as a float, so long as the compiler sees where it is
   * used.
   */
  private static boolean needsInlining(List<Val> values) {
    return Val.anyWithin(
        values,
        part ->
            switch (part) {
              case Scalar scalar -> scalar.kind() == JavaKind.DOUBLE && scalar.source() != null;
              case Val.Struct struct -> struct.isBeingBuilt();
              case Val.Text text -> !text.isLiteral();
              default -> part == Val.Marker.ABSENT;
            });
  }

  private @Nullable Version versionFor(MethodInfo method, Tally tally, List<Val> arguments) {
    List<Val> parameters = arguments.stream().map(shapes()::loosely).toList();
    for (Version version : tally.versions) {
      if (Shapes.areAlike(version.parameters(), parameters)
          && flow.initialised().containsAll(version.initialised())) {
        budget.spare(version.steps(), function.site());
        return version;
      }
    }
    if (tally.versions.size() == MAX_VERSIONS) return null;
    history.noteOutlined();
    beingBuilt.add(method);
    tally.versions.add(build(method, parameters));
    // It may need something that only its callers know, such as the length of a new array.
    if (!emit.module().refusals().isEmpty()) throw abandon();
    beingBuilt.removeLast();
    return tally.versions.getLast();
  }

  /** Gives up the function that is being built, whose method the next translation inlines. */
  Widenings.Restart abandon() {
    history.alwaysInline(beingBuilt.getLast());
    return new Widenings.Restart();
  }

  private Version build(MethodInfo method, List<Val> parameters) {
    long steps = budget.spent() + budget.spared();
    int stops = emit.faults().stops();
    List<ClassInfo> initialised = flow.initialised();
    Site site = function.site();
    Location location = function.code().location();
    Flow.Exit caller = flow.leave();
    // It has many callers, so a trace can name only the kernel.
    function.moveTo(new Site(site.chain().getLast().method(), 0, null), Optional.empty());
    Graph.Procedure procedure = flow.graph().procedure(method.toString());
    Channels own = new Channels(function, shapes());
    channels.put(procedure, own);
    Predicate<ArrayStorage> isMadeInside = heap.moves().madeFromNow();
    Moves.Homes passedResult = heap.moves().channels(method);
    @Nullable Val[] shape = new Val[1];
    flow.beginRoutine(procedure.first(), initialised);
    function.inRoutine(
        new Routine.Called(procedure, stopped()),
        procedure.first(),
        () -> {
          List<Val> arguments = own.receive(parameters);
          Val result = stack.apart(() -> inlining.body(method, arguments));
          if (result == null) return;
          requireMovable(result, parameters);
          Moves.Plan plan = heap.moves().plan(List.of(result), isMadeInside, passedResult);
          heap.moves().copy(plan.copies());
          shape[0] = shapes().of(plan.values().getFirst());
          own.send(List.of(shape[0]), plan.values());
          procedure.leave();
        });
    function.returnTo(site, location);
    flow.resume(caller);
    return new Version(
        parameters,
        initialised,
        procedure,
        shape[0],
        passedResult,
        emit.faults().stops() > stops,
        budget.spent() + budget.spared() - steps);
  }

  /**
   * The next call would overwrite an object that this one has made, unless its fields can be moved
   * out.
   */
  private void requireMovable(Val result, List<Val> parameters) {
    boolean isStuck =
        Val.anyWithin(
            List.of(result),
            part -> part instanceof Val.Cell && !Val.anyWithin(parameters, part::equals));
    if (!isStuck) return;
    if (heap.moves().history().isMovable()) {
      function.refuse(Unsupported.misuse("return", result));
    } else {
      heap.moves().history().makeMovable();
      throw new Widenings.Restart();
    }
  }

  private Pointer stopped() {
    if (stopped == null) stopped = function.channel("stopped", dev.jspirv.ir.Type.BOOL);
    return stopped;
  }

  private @Nullable Val call(Version version, List<Val> arguments) {
    function.spend(STEPS_PER_CALL);
    Faults faults = emit.faults();
    Channels own = Objects.requireNonNull(channels.get(version.procedure()));
    own.send(version.parameters(), arguments);
    version.procedure().call();
    emit.module().refusals().noteEffect();
    if (version.mayStop()) {
      faults.noteStop();
      function.code().ifThen(stopped().load(), faults::leave);
    }
    if (version.result() == null) {
      faults.leave();
      return null;
    }
    Moves.Plan plan =
        heap.moves()
            .plan(
                own.receive(List.of(version.result())),
                version.passedResult().all()::contains,
                heap.moves().homes(function.site()));
    heap.moves().copy(plan.copies());
    return plan.values().getFirst();
  }
}
