package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.machine.Exit;
import dev.jspirv.vulkan.checker.internal.machine.Site;
import dev.jspirv.vulkan.checker.internal.machine.Variable;
import dev.jspirv.vulkan.checker.internal.steps.Exits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Translates the control flow of one call of a function, in place. */
final class Inliner {
  private static final int MAX_DEPTH = 256;

  private final Decoder decoder;
  private final Emitter emitter;
  private final Routine routine;
  private final int[] results;
  private final @Nullable Site caller;
  private final List<Routine.Node> order;
  private final Map<Integer, Exits.Label> labels = new HashMap<>();
  private final Exits.Label end = new Exits.Label();
  private final List<int[]> locals = new ArrayList<>();

  /** For each phi, the slots in which a predecessor leaves its value. */
  private final Map<Integer, int[]> incoming = new HashMap<>();

  private final Deque<Integer> loopMerges = new ArrayDeque<>();
  private boolean jumpsToEnd;

  Inliner(Decoder decoder, Routine routine, int[] results, @Nullable Site caller) {
    this.decoder = decoder;
    this.routine = routine;
    this.results = results;
    this.caller = caller;
    emitter = decoder.emitter;
    order = routine.order(id -> decoder.type(decoder.contents.typeOf(id)).bits());
  }

  /** Starts in the emitter's open block, and leaves one open for what follows the call. */
  void inline() {
    boolean open = true;
    for (int i = 0; i < order.size(); i++) {
      Routine.Node node = order.get(i);
      if (isLoopMerge(node.label)) {
        loopMerges.pop();
        emitter.leaveLoop();
      }
      if (node.predecessors == 0) continue;
      if (!open) emitter.place(label(node.label));
      if (node.startsLoop()) {
        loopMerges.push(node.merge);
        emitter.enterLoop(firstLine(i).site(caller));
      }
      open = translate(node, i + 1 < order.size() ? order.get(i + 1) : null);
    }
    if (!loopMerges.isEmpty()) throw new Refusal("loops that do not nest");
    emitter.place(end);
    for (int[] slots : locals) emitter.slots.use(slots);
  }

  private boolean isLoopMerge(int label) {
    return !loopMerges.isEmpty() && loopMerges.getFirst() == label;
  }

  /** The first instruction of a loop that has a line, or else its very first. */
  private Statement firstLine(int header) {
    for (Routine.Node node : order.subList(header, Math.min(order.size(), header + 4))) {
      for (Statement s : node.statements) {
        if (s.line != null) return s;
      }
    }
    return order.get(header).statements.getFirst();
  }

  /** Returns whether the emitter's block stays open, for {@code next} to continue. */
  private boolean translate(Routine.Node node, Routine.@Nullable Node next) {
    for (Statement s : node.statements.subList(0, node.statements.size() - 1)) {
      emitter.at(s, caller);
      switch (s.op) {
        case Variable -> locals.add(decoder.variables.local(s));
        case FunctionCall -> call(s);
        case Phi -> {
          int[] arrived = incoming(s);
          int[] slots = emitter.slots.fresh(arrived.length);
          emitter.slots.use(arrived);
          emitter.move(slots, arrived);
          decoder.define(s, slots);
        }
        default -> decoder.translate(s);
      }
    }
    emitter.at(node.terminator(), caller);
    for (int successor : node.successors()) feedPhis(node, routine.node(successor));
    Exit exit = exit(node.terminator(), next);
    if (exit != null) emitter.endBlock(exit);
    return exit == null;
  }

  /** A lane reads only what its last block left, so all lanes may write for every successor. */
  private void feedPhis(Routine.Node from, Routine.Node to) {
    for (Statement phi : to.statements) {
      if (phi.op != Op.Phi) return;
      for (int i = 0; i < phi.operands(); i += 2) {
        if (phi.operand(i + 1) == from.label) {
          emitter.move(incoming(phi), decoder.operand(phi, i).slots);
        }
      }
    }
  }

  private int[] incoming(Statement phi) {
    return incoming.computeIfAbsent(
        phi.result, unused -> emitter.slots.fresh(decoder.type(phi.type).slots()));
  }

  /** The way out of a block, or null where the lanes simply go on. */
  private @Nullable Exit exit(Statement s, Routine.@Nullable Node next) {
    return switch (s.op) {
      case Branch -> {
        int target = s.operand(0);
        boolean continues =
            next != null && next.label == target && next.predecessors == 1 && !next.startsLoop();
        yield continues && !isLoopMerge(target) ? null : Exits.jump(label(target));
      }
      case BranchConditional ->
          Exits.branch(
              decoder.operand(s, 0).slot(),
              label(s.operand(1)),
              label(s.operand(2)),
              emitter.site(),
              emitter.branch());
      case Switch -> select(s);
      case Return, ReturnValue -> {
        if (s.op == Op.ReturnValue) emitter.move(results, decoder.operand(s, 0).slots);
        if (next == null && !jumpsToEnd) yield null;
        jumpsToEnd = true;
        yield Exits.jump(end);
      }
      case Unreachable -> Exits.unreachable(emitter.site());
      default -> throw new Refusal(s.name());
    };
  }

  private Exit select(Statement s) {
    Value selector = decoder.operand(s, 0);
    int bits = selector.type.bits();
    int words = bits > 32 ? 2 : 1;
    TreeMap<Long, Exits.Label> cases = new TreeMap<>();
    for (int i = 2; i < s.operands(); i += words + 1) {
      cases.putIfAbsent(s.literal(i, bits), label(s.operand(i + words)));
    }
    return Exits.select(
        selector.slot(), cases, label(s.operand(1)), emitter.site(), emitter.branch());
  }

  private void call(Statement s) {
    int depth = 0;
    for (Site site = caller; site != null; site = site.caller()) depth++;
    if (depth == MAX_DEPTH) throw Refusal.limit("calls nested more than " + MAX_DEPTH + " deep");
    Routine callee = decoder.contents.routine(s.operand(0));
    for (int i = 0; i < callee.parameters.size(); i++) {
      decoder.define(callee.parameters.get(i), decoder.operand(s, i + 1));
    }
    int[] returned = emitter.slots.fresh(decoder.type(s.type).slots());
    new Inliner(decoder, callee, returned, emitter.site()).inline();
    decoder.define(s, returned);
  }

  private Exits.Label label(int id) {
    return labels.computeIfAbsent(id, unused -> new Exits.Label());
  }
}
