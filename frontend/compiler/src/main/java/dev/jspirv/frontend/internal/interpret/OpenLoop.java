package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.NaturalLoop;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.Flow;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.LoopFuel;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Merger;
import dev.jspirv.frontend.internal.heap.Moves;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.report.RefusalLog;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Frame;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * A loop whose body is being translated. Its header has a parameter for each scalar that may
 * change.
 */
final class OpenLoop {
  private static final int STEPS_PER_CARRIED = 20;

  private final Widenings widenings;
  private final FunctionState function;
  private final Flow flow;
  private final JavaScalars scalars;
  private final Faults faults;
  private final Merger merger;
  private final Moves moves;
  private final Predicate<ArrayStorage> isMadeInPass;
  private final Moves.Homes homes;

  /** The lengths of arrays that stay constant round the loop, and so have no parameter. */
  private final Set<Val> fixedLengths = Collections.newSetFromMap(new IdentityHashMap<>());

  private final NaturalLoop loop;
  private final Site site;
  private final Graph.Block header;
  private final Frame start;
  private final List<Integer> slots = new ArrayList<>();

  private Flow.@Nullable Exit escape;
  private final RefusalLog refusals;
  private final int earlierEffects;
  private boolean repeats;

  /** Begins the header, and changes the frame to what it is there. */
  OpenLoop(Interpreter interpreter, NaturalLoop loop, Frame frame) {
    Emitter emit = interpreter.emit();
    Heap heap = interpreter.heap();
    this.widenings = interpreter.widenings();
    this.function = emit.function();
    this.flow = emit.function().flow();
    this.scalars = emit.scalars();
    this.faults = emit.faults();
    this.merger = heap.merger();

    this.loop = loop;
    refusals = emit.module().refusals();
    earlierEffects = refusals.effects();
    site = function.site();
    moves = heap.moves();
    isMadeInPass = moves.madeFromNow();
    homes = moves.homes(local(-1));
    for (int slot = 0; slot < frame.locals.length; slot++) {
      if (loop.assigns(slot) && loop.header().needs(slot)) slots.add(slot);
    }
    allowForSwappedArrays(frame);
    LoopFuel fuel = faults.fuelFor(loop);
    header = flow.newBlock();
    List<Value> arguments = new ArrayList<>();
    UnaryOperator<Scalar> parameter =
        scalar -> {
          if (fixedLengths.contains(scalar)) return scalar;
          function.spend(STEPS_PER_CARRIED);
          arguments.add(scalar.value());
          return new Scalar(scalar.kind(), header.addParameter(scalar.kind().type()));
        };
    for (int slot : slots) {
      Val before = widened(slot, frame.local(slot));
      if (moves.history().isMovable()) before = withFixedLengths(before);
      frame.locals[slot] = bounded(slot, before, merger.mapCarried(before, parameter));
    }
    frame
        .stack
        .values()
        .replaceAll(value -> value instanceof Scalar scalar ? parameter.apply(scalar) : value);
    flow.connect(flow.leave(), header.with(arguments));
    flow.begin(header);
    scalars.proofs().enterHeader();
    start = frame.copy();
    if (fuel != null) {
      List<Flow.Exit> exits = flow.branch(fuel.burn());
      escape = exits.get(0);
      flow.resume(exits.get(1));
    }
    function.loops().add(new FunctionState.EnclosingLoop(loop, header, fuel));
  }

  /** Lets each array that the loop assigns be any that it copies, as in a ping-pong of two. */
  private void allowForSwappedArrays(Frame frame) {
    Map<Type, Val.Array> copied = new HashMap<>();
    for (int slot = 0; slot < frame.locals.length; slot++) {
      if (loop.copies(slot) && frame.locals[slot] instanceof Val.Array array) {
        copied.merge(array.type(), array, Val.Array::orIn);
      }
    }
    for (int slot : slots) {
      if (frame.locals[slot] instanceof Val.Array array) {
        frame.locals[slot] = array.orIn(copied.getOrDefault(array.type(), array));
      }
    }
  }

  private Widenings.Local local(int slot) {
    return new Widenings.Local(site, loop.header().rank(), slot);
  }

  /** A local's first value, in a shape that also holds what is known to come round in it. */
  private Val widened(int slot, Val first) {
    Val value = first;
    for (Val sample : widenings.samplesFor(local(slot))) {
      Val revived = moves.revived(sample, homes);
      if (moves.history().isMovable()) {
        // A constant length that all agree on stays one.
        Val current =
            merger.map(
                revived,
                scalar ->
                    scalars.constant(
                        Objects.requireNonNullElse(scalar.constant(), scalar.kind().cast(-1))));
        value =
            merger.merge(
                List.of(value, current),
                all -> new Scalar(all.getFirst().kind(), all.getFirst().value()));
      } else {
        Val zeros = merger.map(sample, scalar -> scalars.constant(scalar.kind().cast(0)));
        value = merger.merge(List.of(value, zeros), List::getFirst);
      }
    }
    return value;
  }

  private Val withFixedLengths(Val value) {
    if (value instanceof Val.Array array) {
      if (!array.length().isConstant() || array.length().intValue() < 0) return array;
      Scalar length = scalars.constant(array.length().intValue());
      fixedLengths.add(length);
      return array.with(List.of(array.which(), array.offset(), length));
    }
    if (!(value instanceof Val.Composite whole) || value instanceof Val.Text) return value;
    function.spend(Budget.Work.OBJECTS, whole.parts().size());
    return whole.with(whole.parts().stream().map(this::withFixedLengths).toList());
  }

  /** Whether an array may lie elsewhere than the header allows, or have another length. */
  private boolean outgrows(Val expected, Val actual) {
    return expected instanceof Val.Array array
        && actual instanceof Val.Array given
        && (!array.candidates().containsAll(given.candidates())
            || (fixedLengths.contains(array.length()) && !array.length().isSameAs(given.length())));
  }

  /** Whether the header's shape has room for all that is known of a value. */
  private boolean covers(Val expected, Val given) {
    if (given == Val.Marker.ABSENT || expected == Val.Marker.ABSENT) return true;
    Val actual = merger.conform(given, expected);
    if (actual == null) return false;
    if (isNewlyUnset(expected, actual) || outgrows(expected, actual)) return false;
    if (!(expected instanceof Val.Composite composite)) return true;
    function.spend(1);
    List<Val> wanted = composite.parts();
    List<Val> parts = ((Val.Composite) actual).parts();
    for (int i = 0; i < parts.size(); i++) {
      if (!covers(wanted.get(i), parts.get(i))) return false;
    }
    return true;
  }

  private static boolean isNewlyUnset(Val expected, Val actual) {
    return actual instanceof Val.Struct struct
        && struct.mayBeUnset()
        && !((Val.Struct) expected).mayBeUnset();
  }

  private Val bounded(int slot, Val before, Val parameter) {
    if (!(before instanceof Scalar first)) return parameter;
    Scalar counter = (Scalar) parameter;
    if (loop.stepOf(slot) != 0) {
      counter = scalars.proofs().counter(counter, first, loop.stepOf(slot));
    }
    if (loop.countsUp(slot)) {
      return scalars.narrowed(counter, new Range(first.range().low(), Integer.MAX_VALUE));
    }
    if (loop.countsDown(slot)) {
      return scalars.narrowed(counter, new Range(Integer.MIN_VALUE, first.range().high()));
    }
    return counter;
  }

  /** The values that go round. Compilers leave the stack alone, but other bytecode need not. */
  private List<Val> carried(Frame frame) {
    List<Val> values = new ArrayList<>();
    for (int slot : slots) values.add(frame.local(slot));
    for (Val value : frame.stack.values()) {
      if (value instanceof Scalar) values.add(value);
    }
    return values;
  }

  boolean hasHadEffects() {
    return refusals.effects() > earlierEffects;
  }

  NaturalLoop loop() {
    return loop;
  }

  void jumpBack(Flow.Exit from, Frame frame) {
    List<Value> arguments = new ArrayList<>();
    List<Val> expected = carried(start);
    List<Val> actual = carried(frame);
    Flow.Exit exit = from;
    if (moves.history().isMovable()
        && Val.anyWithin(
            actual,
            part ->
                part instanceof Val.Array array
                    && array.candidates().stream().anyMatch(isMadeInPass))) {
      flow.resume(from);
      Moves.Plan plan = moves.plan(actual, isMadeInPass, homes);
      moves.copy(plan.copies());
      actual = plan.values();
      exit = flow.leave();
    }
    for (int i = 0; i < slots.size(); i++) {
      if (!covers(expected.get(i), actual.get(i))
          && widenings.learn(local(slots.get(i)), actual.get(i), moves)) {
        actual.set(i, Val.Marker.ABSENT);
      }
    }
    for (int i = 0; i < expected.size(); i++) collect(expected.get(i), actual.get(i), arguments);
    flow.connect(exit, header.with(arguments));
    repeats = true;
  }

  private void collect(Val expected, Val given, List<Value> arguments) {
    Val actual = merger.conform(given, expected);
    if (actual == null) {
      boolean harmless =
          expected == Val.Marker.ABSENT
              || (expected instanceof Val.Text text
                  && !text.isLiteral()
                  && given instanceof Val.Text);
      if (!harmless) function.refuse(Merger.clash(expected, given));
      actual = expected;
    }
    if (isNewlyUnset(expected, actual)) function.refuse(Merger.clash(expected, Val.Marker.NULL));
    if (given != Val.Marker.ABSENT && outgrows(expected, actual)) {
      function.refuse(
          new Unsupported(
              "an array escapes from one pass of this loop to the next", Remedy.ESCAPE_FROM_PASS));
    }
    Val.escape(actual);
    if (actual instanceof Scalar scalar && !fixedLengths.contains(expected)) {
      arguments.add(scalar.value());
    }
    if (expected instanceof Val.Composite composite) {
      List<Val> parts = ((Val.Composite) actual).parts();
      for (int i = 0; i < composite.parts().size(); i++) {
        collect(
            composite.parts().get(i), given == Val.Marker.ABSENT ? given : parts.get(i), arguments);
      }
    }
  }

  /** Whether the loop is over by the time that a block is reached. */
  boolean endsBefore(int rank) {
    return rank > Math.max(loop.lastRank(), loop.tailRank());
  }

  /** The edge by which an invocation leaves once its fuel is spent, if that leads nowhere yet. */
  Flow.@Nullable Exit takeEscape() {
    Flow.Exit taken = escape;
    escape = null;
    return taken;
  }

  /** The header's frame, filled up so that it can join one that leaves the loop in earnest. */
  Frame escapingLike(Frame leaving) {
    Frame frame = start.copy();
    for (int slot = 0; slot < frame.locals.length; slot++) {
      if (loop.assigns(slot) && !slots.contains(slot)) frame.locals[slot] = Val.Marker.ABSENT;
    }
    while (frame.stack.values().size() < leaving.stack.values().size()) {
      frame.push(Val.Marker.ABSENT);
    }
    while (frame.stack.values().size() > leaving.stack.values().size()) frame.pop();
    return frame;
  }

  void close() {
    function.loops().removeLast();
    Flow.Exit unused = takeEscape();
    if (unused != null) {
      flow.resume(unused);
      faults.leave();
    }
    flow.endLoop(header, repeats && loop.tailRank() >= 0);
  }
}
