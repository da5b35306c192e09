package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.BytecodeBlock;
import dev.jspirv.frontend.internal.classes.ExceptionHandlers;
import dev.jspirv.frontend.internal.classes.FlowGraph;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.NaturalLoop;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.ComputeStage;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.Flow;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Merger;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.Frame;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.JumpInsnNode;

/** Translates one call of a method in place, following only the branches that can be taken. */
final class MethodTranslator {
  /** SPIR-V leaves one construct at a time, so a jump past a join may need a flag tested there. */
  private static final int STEPS_PER_FLAG = 10;

  private static final int LOCALS_PER_STEP = 4;

  private record Arrival(Flow.Exit exit, Frame frame) {}

  /**
   * Blocks that wait to be translated, by rank: the method's own, or those of one throwing path.
   */
  private static final class Region {
    private final TreeMap<Integer, List<Arrival>> waiting = new TreeMap<>();
    private final List<Flow.Exit> survivors = new ArrayList<>();
    private final boolean isThrowing;
    private int waitingJoins;

    Region(boolean isThrowing) {
      this.isThrowing = isThrowing;
    }
  }

  /**
   * A loop whose passes are translated one by one; {@code depth} is the number of open loops around
   * it.
   */
  private static final class UnrolledLoop {
    private final NaturalLoop loop;
    private final int depth;
    private final List<Arrival> backEdges = new ArrayList<>();
    private int passes = 1;

    UnrolledLoop(NaturalLoop loop, int depth) {
      this.loop = loop;
      this.depth = depth;
    }
  }

  private final Interpreter interpreter;
  private final ModuleState module;
  private final FunctionState function;
  private final Flow flow;
  private final JavaScalars scalars;
  private final Comparisons comparisons;

  private final Merger merger;
  private final MethodInfo method;
  private final Bytecode code;
  private final FlowGraph graph;
  private final @Nullable Site caller;
  private final Optional<Location> callerLocation;
  private final InstructionTranslator instructions;
  private final List<OpenLoop> loops = new ArrayList<>(0);
  private final List<UnrolledLoop> unrolled = new ArrayList<>(0);
  private final List<Merger.Incoming> returns = new ArrayList<>(1);
  private List<Val> arguments = List.of();
  private int line = -1;

  MethodTranslator(Interpreter interpreter, MethodInfo method, boolean isEntry) {
    Emitter emit = interpreter.emit();
    Heap heap = interpreter.heap();
    this.interpreter = interpreter;
    this.module = emit.module();
    this.function = emit.function();
    this.flow = emit.function().flow();
    this.scalars = emit.scalars();
    this.comparisons = emit.comparisons();

    this.merger = heap.merger();

    this.method = method;
    this.code = method.code();
    this.graph = method.graph();
    this.caller = isEntry ? null : function.site();
    this.callerLocation = isEntry ? Optional.empty() : Optional.of(function.code().location());
    this.instructions = new InstructionTranslator(interpreter, method);
  }

  /** The result, or the finished object for a constructor; null if the method never returns. */
  @Nullable Val run(List<Val> arguments) {
    this.arguments = arguments;
    module.budget().allowFor(method);
    Val result = translate(frameFor(arguments));
    if (caller != null) function.returnTo(caller, callerLocation.orElseThrow());
    return result;
  }

  private @Nullable Val translate(Frame frame) {
    moveTo(0);
    instructions.sourceLocals.enter(frame);
    // No other invocation can have the Random that this one made.
    if (method.isSynchronized() && !method.owner().name().equals(RandomCalls.RANDOM)) {
      module
          .refusals()
          .add(function.site().openedBy(method.name()), InstructionTranslator.synchronization());
    }
    if (!graph.isReducible()) {
      function.refuse(
          new Unsupported(
              method + " has a loop with two ways in, which no Java source gives",
              Remedy.IRREDUCIBLE_LOOP));
      return giveUp();
    }
    BytecodeBlock entry = graph.order().getFirst();
    if (entry.isDoomed()) return throwingPath(entry, flow.leave(), frame) ? giveUp() : null;
    if (entry.successors().isEmpty() && caller != null) {
      return instructionsOf(entry, frame, false) ? result(entry, frame) : null;
    }
    Region region = new Region(false);
    send(region, null, entry, flow.leave(), frame);
    drain(region);
    closeLoopsBefore(Integer.MAX_VALUE);
    return returns.isEmpty() ? null : merger.join(returns).getFirst();
  }

  private @Nullable Val giveUp() {
    if (caller == null) {
      interpreter.emit().faults().leave();
      return null;
    }
    return method.isConstructor()
        ? Val.Marker.ABSENT
        : scalars.placeholder(Type.getReturnType(method.descriptor()));
  }

  private void returnPlaceholder() {
    Val result = Objects.requireNonNull(giveUp());
    returns.add(new Merger.Incoming(flow.leave(), List.of(result)));
  }

  private Frame frameFor(List<Val> arguments) {
    @Nullable Val[] locals = new Val[code.maxLocals()];
    int slot = 0;
    for (Val argument : arguments) {
      locals[slot] = argument;
      slot += Val.isWide(argument) ? 2 : 1;
    }
    return new Frame(locals, List.of());
  }

  private void moveTo(int position) {
    if (code.lineAt(position) == line) return;
    line = code.lineAt(position);
    // The calls by which jspirv reaches a loop's body are of no interest in a report.
    boolean isOutermost =
        caller != null && Vocabulary.isLoopMachinery(caller.method().owner().name());
    function.moveTo(
        new Site(method, line, caller), isOutermost ? Optional.empty() : callerLocation);
  }

  private void drain(Region region) {
    while (hasWaiting(region)) {
      Map.Entry<Integer, List<Arrival>> next = region.waiting.pollFirstEntry();
      BytecodeBlock block = graph.order().get(next.getKey());
      if (block.isJoin()) function.spend(--region.waitingJoins * STEPS_PER_FLAG);
      if (!region.isThrowing) closeLoopsBefore(block.rank());
      Frame frame = join(block, next.getValue());
      moveTo(block.start());
      NaturalLoop loop = block.heads();
      if (loop != null && limitOf(loop) == 0) {
        loops.add(new OpenLoop(interpreter, loop, frame));
      } else if (loop != null && unrolled.stream().noneMatch(open -> open.loop == loop)) {
        unrolled.add(new UnrolledLoop(loop, loops.size()));
      }
      if (!instructionsOf(block, frame, region.isThrowing)) continue;
      if (!region.isThrowing && module.refusals().hasFailed(function.site())) {
        // The rest of a refused call to the JDK would only branch on made-up values.
        module.refusals().noteLeftOut(arguments);
        returnPlaceholder();
      } else {
        leave(region, block, frame);
      }
    }
  }

  private int limitOf(NaturalLoop loop) {
    return interpreter.widenings().calls.unrolling.limitOf(caller, loop);
  }

  /** Whether a block waits. Once a pass of an unrolled loop is over, its header does again. */
  private boolean hasWaiting(Region region) {
    while (!region.isThrowing && !unrolled.isEmpty()) {
      UnrolledLoop open = unrolled.getLast();
      if (region.waiting.floorKey(open.loop.lastRank()) != null) break;
      if (open.backEdges.isEmpty()) {
        unrolled.removeLast();
        continue;
      }
      if (++open.passes > limitOf(open.loop)) {
        throw interpreter.widenings().calls.unrolling.abandon(caller, open.loop);
      }
      while (loops.size() > open.depth) loops.removeLast().close();
      for (Arrival edge : open.backEdges) {
        deliver(region, null, open.loop.header(), edge.exit(), edge.frame());
      }
      open.backEdges.clear();
    }
    return !region.waiting.isEmpty();
  }

  private void closeLoopsBefore(int rank) {
    while (!loops.isEmpty() && loops.getLast().endsBefore(rank)) {
      loops.removeLast().close();
    }
  }

  private OpenLoop open(NaturalLoop loop) {
    for (OpenLoop open : loops.reversed()) {
      if (open.loop() == loop) return open;
    }
    throw new IllegalStateException("a jump into a loop that is not open");
  }

  private int[] liveAt(BytecodeBlock block) {
    int[] live = new int[code.maxLocals()];
    int count = 0;
    for (int slot = 0; slot < live.length; slot++) {
      if (block.needs(slot) || (slot == 0 && method.isConstructor())) live[count++] = slot;
    }
    return Arrays.copyOf(live, count);
  }

  private Frame join(BytecodeBlock block, List<Arrival> arrivals) {
    if (arrivals.size() == 1) {
      flow.resume(arrivals.getFirst().exit());
      return arrivals.getFirst().frame();
    }
    int[] live = liveAt(block);
    function.spend(live.length * arrivals.size() / LOCALS_PER_STEP);
    List<Merger.Incoming> edges = new ArrayList<>();
    for (Arrival arrival : arrivals) {
      List<Val> values = new ArrayList<>();
      for (int slot : live) values.add(arrival.frame().local(slot));
      values.addAll(arrival.frame().stack.values());
      edges.add(new Merger.Incoming(arrival.exit(), values));
    }
    List<Val> merged = merger.join(edges);
    @Nullable Val[] locals = new Val[code.maxLocals()];
    for (int i = 0; i < live.length; i++) locals[live[i]] = merged.get(i);
    return new Frame(locals, merged.subList(live.length, merged.size()));
  }

  /** Translates a block up to its branch; false if control does not get that far. */
  private boolean instructionsOf(BytecodeBlock block, Frame frame, boolean isThrowing) {
    function.spend(block.end() - block.start());
    for (ExceptionHandlers.Handler handler : graph.handlers().written()) {
      if (handler.start() < block.start() || handler.start() >= block.end()) continue;
      moveTo(handler.start());
      module
          .refusals()
          .add(
              function.site().openedBy("try"),
              new Unsupported(
                  "a kernel cannot catch exceptions, so it cannot use try", Remedy.TRY));
      // On the way to a throw, a handler can be left out only if it too does nothing but throw.
      if (handler.mayWrite() || (handler.mayReturn() && isThrowing)) {
        module.refusals().withdrawExcuses();
      }
    }
    for (int position = block.start(); position < block.end(); position++) {
      moveTo(position);
      boolean isHandled = enterHandler(position);
      boolean goesOn = instructions.run(position, block, frame);
      if (isHandled) function.handlers().removeLast();
      if (!goesOn) return false;
    }
    return true;
  }

  private boolean enterHandler(int position) {
    ExceptionHandlers.Outcome outcome = graph.handlers().outcomeAt(position);
    return outcome != ExceptionHandlers.Outcome.PROPAGATES && function.handlers().add(outcome);
  }

  private Val result(BytecodeBlock block, Frame frame) {
    if (method.isConstructor()) return frame.local(0);
    return code.opcodeAt(block.end() - 1) == Opcodes.RETURN ? Val.Marker.VOID : frame.pop();
  }

  private void leave(Region region, BytecodeBlock block, Frame frame) {
    int position = block.end() - 1;
    int opcode = code.opcodeAt(position);
    if (opcode == Opcodes.ATHROW) {
      boolean isHandled = enterHandler(position);
      if (interpreter.heap().throwables().raise(frame.pop())) region.survivors.add(flow.leave());
      if (isHandled) function.handlers().removeLast();
    } else if (code.discardsAt(position)) {
      // Unlike the making of an exception, nothing on the way here can be left out.
      module.refusals().noteEffect();
      Faults faults = interpreter.emit().faults();
      if (faults.survives()) {
        region.survivors.add(flow.leave());
      } else {
        faults.leave();
      }
    } else if (block.successors().isEmpty()) {
      // A shader has yet to write its outputs.
      if (caller == null && interpreter.emit().stage() instanceof ComputeStage) {
        function.code().returnVoid();
      } else {
        returns.add(new Merger.Incoming(flow.leave(), List.of(result(block, frame))));
      }
    } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
      switchOn(region, block, frame);
    } else if (code.at(position) instanceof JumpInsnNode
        && opcode != Opcodes.GOTO
        && opcode != Opcodes.JSR) {
      branch(region, block, frame, interpreter.jumps().conditionOf(code, block, frame));
    } else {
      send(region, block, block.successors().getFirst(), flow.leave(), frame);
    }
  }

  private void send(
      Region region, @Nullable BytecodeBlock from, BytecodeBlock to, Flow.Exit exit, Frame frame) {
    NaturalLoop left = from == null ? null : from.loop();
    for (; left != null && !left.contains(to); left = left.parent()) {
      if (limitOf(left) > 0) continue;
      OpenLoop loop = open(left);
      Flow.Exit escape = loop.takeEscape();
      if (escape != null) deliver(region, from, to, escape, loop.escapingLike(frame));
    }
    deliver(region, from, to, exit, frame);
  }

  private void deliver(
      Region region, @Nullable BytecodeBlock from, BytecodeBlock to, Flow.Exit exit, Frame frame) {
    if (from != null && to.rank() <= from.rank()) {
      for (UnrolledLoop again : unrolled) {
        if (again.loop != to.heads()) continue;
        again.backEdges.add(new Arrival(exit, frame));
        return;
      }
      jumpBack(open(Objects.requireNonNull(to.heads())), exit, frame);
    } else {
      List<Arrival> arrivals =
          region.waiting.computeIfAbsent(to.rank(), rank -> new ArrayList<>(2));
      if (arrivals.isEmpty() && to.isJoin()) region.waitingJoins++;
      arrivals.add(new Arrival(exit, frame));
    }
  }

  /** A loop on made-up numbers might never end. It only builds a message, so one pass will do. */
  private void jumpBack(OpenLoop loop, Flow.Exit exit, Frame frame) {
    if (caller == null || !module.refusals().hasMadeUpNumbers()) {
      loop.jumpBack(exit, frame);
      return;
    }
    if (loop.hasHadEffects()) module.refusals().withdrawExcuses();
    flow.resume(exit);
    returnPlaceholder();
  }

  private void branch(Region region, BytecodeBlock block, Frame frame, Condition jumps) {
    BytecodeBlock taken = graph.blockAt(code.jumpTarget(block.end() - 1));
    BytecodeBlock next = graph.blockAt(block.end());
    if (!region.isThrowing && (taken.isDoomed() || next.isDoomed())) {
      boolean goesOn =
          taken.isDoomed() ? guard(jumps, taken, frame) : guard(jumps.negated(), next, frame);
      if (goesOn) send(region, block, taken.isDoomed() ? next : taken, flow.leave(), frame);
      return;
    }
    if (jumps.isAlways() || jumps.isNever() || taken == next) {
      send(region, block, jumps.isAlways() ? taken : next, flow.leave(), frame);
      return;
    }
    // The source tests for falling through, so that is the way round that reads best.
    Condition falls = jumps.negated();

    if (new Ternaries(scalars, code).select(falls, next, taken, frame)) {
      send(region, block, next.successors().getFirst(), flow.leave(), frame);
      return;
    }
    List<Flow.Exit> exits = flow.branch(falls.value());
    Frame other = frame.copy();
    falls.assume(frame);
    falls.negated().assume(other);
    send(region, block, next, exits.get(0), frame);
    send(region, block, taken, exits.get(1), other);
  }

  /** Takes a throwing path if a condition holds; false if nothing can follow. */
  private boolean guard(Condition fails, BytecodeBlock doomed, Frame frame) {
    if (fails.isNever()) return true;
    if (fails.isAlways()) return throwingPath(doomed, flow.leave(), frame.copy());
    List<Flow.Exit> exits = flow.branch(fails.value());
    List<Merger.Incoming> ways = new ArrayList<>();
    if (throwingPath(doomed, exits.get(0), frame.copy())) {
      ways.add(new Merger.Incoming(flow.leave(), List.of()));
    }
    if (ways.isEmpty()) fails.negated().assume(frame);
    ways.add(new Merger.Incoming(exits.get(1), List.of()));
    merger.join(ways);
    return true;
  }

  /** Translates a path to its throws; true if the invocation outlives one, and goes on here. */
  private boolean throwingPath(BytecodeBlock doomed, Flow.Exit exit, Frame frame) {
    Region region = new Region(true);
    send(region, null, doomed, exit, frame);
    module.refusals().onThrowingPath(() -> drain(region));
    if (!region.survivors.isEmpty()) {
      merger.join(
          region.survivors.stream().map(way -> new Merger.Incoming(way, List.of())).toList());
    }
    return !region.survivors.isEmpty();
  }

  private void switchOn(Region region, BytecodeBlock block, Frame frame) {
    Scalar selector = frame.popScalar();
    SwitchCases cases = new SwitchCases(code.casesAt(block.end() - 1), selector.range(), graph);
    if (!region.isThrowing) {
      for (BytecodeBlock target : cases.targets()) {
        if (target.isDoomed()
            && !guard(cases.leadTo(target, selector, comparisons), target, frame)) {
          return;
        }
      }
      cases.dropDoomed(block);
    }
    List<BytecodeBlock> targets = cases.targets();
    List<Flow.Exit> exits =
        targets.size() == 1
            ? List.of(flow.leave())
            : flow.switchOn(selector.value(), cases.exitsByKey(), targets.size());
    for (int i = 0; i < targets.size(); i++) {
      send(region, block, targets.get(i), exits.get(i), frame.copy());
    }
  }
}
