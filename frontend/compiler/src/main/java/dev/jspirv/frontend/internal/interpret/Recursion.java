package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.Flow;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.LoopFuel;
import dev.jspirv.frontend.internal.emit.Routine;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Merger;
import dev.jspirv.frontend.internal.heap.Moves;
import dev.jspirv.frontend.internal.heap.Shapes;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Graph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * One outermost call of methods that call each other. Each is translated once for all its
 * activations, as a routine of the IR, which keeps the stack.
 *
 * <p>The shapes of a method's parameters and result are a fixed point. The methods are translated
 * with the shapes that are known, and again while their calls and returns widen those. Nothing
 * leads to the earlier tries, so the IR drops them.
 */
final class Recursion {
  /** A structure that grows with each call would widen without end. */
  private static final int MAX_TRIES = 10;

  private static final int STEPS_PER_CALL = 100;

  /** One of the methods. Memory that an activation has made is copied to its callee, and back. */
  private final class Member {
    final List<Val> parameters;
    Val result;
    final Moves.Homes ownArguments;
    final Moves.Homes passedArguments;
    final Moves.Homes passedResult;
    Graph.@Nullable Block routine;

    Member(MethodInfo method, int count) {
      ownArguments = moves.homes(method);
      passedArguments = moves.channels(this);
      passedResult = moves.channels(this);
      parameters = new ArrayList<>(Collections.nCopies(count, Val.Marker.ABSENT));
      Type type = Type.getReturnType(method.descriptor());
      result =
          type.getSort() == Type.VOID
              ? Val.Marker.VOID
              : Boxes.isPrimitive(type) ? shapes.hole(JavaKind.of(type)) : Val.Marker.ABSENT;
    }

    ArrayStorage.Variable channelOf(ArrayStorage.Variable own) {
      return passedArguments.at(String.valueOf(own.id()), own);
    }

    /** The copies from the channels to the memory of an activation. */
    List<Moves.Copy> arrivals() {
      return ownArguments.all().stream()
          .map(own -> new Moves.Copy(channelOf(own), own, emit.comparisons().known(true)))
          .toList();
    }
  }

  private final Emitter emit;
  private final FunctionState function;
  private final Flow flow;
  private final Merger merger;
  private final Moves moves;
  private final Inlining inlining;
  private final Shapes shapes;
  private final Channels channels;
  private final Predicate<ArrayStorage> isMadeInside;
  private final Routine.Recursive routine = new Routine.Recursive(new ArrayList<>());
  private final MethodInfo first;
  private final List<Val> outermost;
  private final int handlers;
  private final Map<MethodInfo, Member> members = new LinkedHashMap<>();
  private final Deque<MethodInfo> waiting = new ArrayDeque<>();
  private final @Nullable LoopFuel fuel;
  private Graph.Recursion stack;
  private boolean hasWidened;

  Recursion(Emitter emit, Heap heap, Inlining inlining, MethodInfo first, List<Val> arguments) {
    this.emit = emit;
    this.function = emit.function();
    this.flow = emit.function().flow();
    this.merger = heap.merger();
    this.moves = heap.moves();
    this.inlining = inlining;
    this.first = first;
    outermost = arguments;
    shapes = new Shapes(emit, merger, arguments);
    channels = new Channels(function, shapes);
    isMadeInside = moves.madeFromNow();
    handlers = function.handlers().size();
    fuel = emit.faults().fuelForCalls();
    stack = flow.graph().recursion(emit.module().stackDepth());
  }

  MethodInfo first() {
    return first;
  }

  /** Whether the code being built belongs to these methods, and to no routine inside them. */
  @SuppressWarnings("ReferenceEquality")
  boolean isInnermost() {
    return function.routines().getLast() == routine;
  }

  /** Translates the methods and the outermost call. */
  Val run() {
    List<ClassInfo> initialised = flow.initialised();
    Flow.Exit caller = flow.leave();
    Member member = memberFor(first, outermost);
    int refusals = emit.module().refusals().count();
    for (int tries = 1; ; tries++) {
      hasWidened = false;
      widen(first, member, outermost);
      while (!waiting.isEmpty()) translate(waiting.removeFirst(), initialised);
      if (!hasWidened) break;
      if (tries == MAX_TRIES || emit.module().refusals().count() > refusals) {
        flow.resume(caller);
        if (tries == MAX_TRIES) {
          throw refusal(
              "to build objects that grow with its depth, as "
                  + first
                  + " does, since it has no heap");
        }
        return emit.scalars().placeholder(Type.getReturnType(first.descriptor()));
      }
      stack = flow.graph().recursion(emit.module().stackDepth());
      for (Member each : members.values()) each.routine = null;
    }
    flow.resume(caller);
    routine.variables().forEach(stack::keep);
    channels.send(member.parameters, outermost);
    stack.start(Objects.requireNonNull(member.routine));
    flow.begin(flow.graph().current());
    return resultOf(member, List.of());
  }

  static Unsupported refusal(String how) {
    return new Unsupported("a kernel cannot use recursion " + how, Remedy.RECURSION);
  }

  private Member memberFor(MethodInfo method, List<Val> arguments) {
    return members.computeIfAbsent(method, unused -> new Member(method, arguments.size()));
  }

  /** Makes room for some arguments, and sees to it that the method is translated. */
  private void widen(MethodInfo method, Member member, List<Val> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      Val before = member.parameters.get(i);
      member.parameters.set(i, shapes.widened(before, arguments.get(i)));
      // The calls so far have passed only what the narrower shape needed.
      hasWidened |= member.routine != null && !Val.identical(before, member.parameters.get(i));
    }
    if (member.routine == null) {
      member.routine = stack.routine(method.name());
      waiting.add(method);
    }
  }

  private void translate(MethodInfo method, List<ClassInfo> initialised) {
    Member member = Objects.requireNonNull(members.get(method));
    Graph.Block block = Objects.requireNonNull(member.routine);

    flow.beginRoutine(block, initialised);
    function.inRoutine(
        routine,
        block,
        () -> {
          List<Val> arguments = channels.receive(member.parameters);
          moves.copy(member.arrivals());
          Val result = inlining.body(method, arguments);
          if (result != null) leave(member, result);
        });
  }

  private void leave(Member member, Val result) {
    Moves.Plan plan =
        moves.plan(
            List.of(result),
            isMadeInside.and(memory -> !member.ownArguments.all().contains(memory)),
            member.passedResult);
    moves.copy(plan.copies());
    moves.copy(Moves.reversed(member.arrivals()));
    Val before = member.result;
    member.result = shapes.widened(before, plan.values().getFirst());
    hasWidened |= !Val.identical(before, member.result);
    channels.send(List.of(member.result), plan.values());
    stack.leave();
  }

  /** A call from one of the methods. */
  Val call(MethodInfo method, List<Val> arguments) {
    if (function.handlers().size() > handlers) {
      throw refusal("inside try, or in an accessor that a record pattern calls");
    }
    function.spend(STEPS_PER_CALL);
    // The callee's effects were noted when it was translated, which was not here.
    if (emit.module().refusals().isExcusing()) emit.module().refusals().noteEffect();
    Faults faults = emit.faults();
    faults.check(
        new Condition.Flag(stack.isFull(), true),
        "java/lang/StackOverflowError",
        Val.Text.literal(
            "recursion goes over "
                + emit.module().stackDepth()
                + " calls deep; raise the stack depth with withStackDepth"));
    if (fuel == null) return enter(method, arguments);
    // An invocation that has stopped goes on for a while, since a barrier may depend on the result.
    List<Flow.Exit> exits = flow.branch(fuel.burn().or(stack.isFull()));
    flow.resume(exits.get(1));
    Val result = enter(method, arguments);
    return merger
        .join(
            List.of(
                new Merger.Incoming(flow.leave(), List.of(result)),
                new Merger.Incoming(exits.get(0), List.of(Val.Marker.ABSENT))))
        .getFirst();
  }

  private Val enter(MethodInfo method, List<Val> arguments) {
    Member member = memberFor(method, arguments);
    int homes = member.ownArguments.all().size();
    Moves.Plan plan = moves.plan(arguments, isMadeInside, member.ownArguments);
    hasWidened |= member.ownArguments.all().size() > homes;
    widen(method, member, plan.values());
    List<Moves.Copy> out =
        plan.copies().stream()
            .map(copy -> new Moves.Copy(copy.from(), member.channelOf(copy.to()), copy.when()))
            .toList();
    moves.copy(out);
    channels.send(member.parameters, plan.values());
    stack.call(Objects.requireNonNull(member.routine));
    flow.begin(flow.graph().current());
    moves.copy(Moves.reversed(out));
    return resultOf(member, plan.copies());
  }

  /** The result as the caller sees it, in memory of its own. */
  private Val resultOf(Member member, List<Moves.Copy> passed) {
    Moves.Plan plan =
        moves.plan(
            channels.receive(List.of(member.result)),
            member.passedResult.all()::contains,
            moves.homes(function.site()));
    moves.copy(plan.copies());
    return moves.movedBack(plan.values().getFirst(), member.ownArguments, passed);
  }
}
