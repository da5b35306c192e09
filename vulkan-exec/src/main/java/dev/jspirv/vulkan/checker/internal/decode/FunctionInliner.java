package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.SwitchCase;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.emit.TangleTracker;
import dev.jspirv.vulkan.checker.internal.execute.BlockExit;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.source.FunctionGraph;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.BranchExits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Translates the control flow of one call of a function, in place. */
final class FunctionInliner {
  private static final int MAX_DEPTH = 256;

  private final SymbolTable symbols;
  private final Consumer<SourceInstruction> translator;
  private final StepEmitter emitter;
  private final TangleTracker tangles;
  private final FunctionGraph function;
  private final int[] results;
  private final int callDepth;
  private final @Nullable InstructionSite caller;
  private final List<FunctionGraph.BasicBlock> order;
  private final Map<Integer, BranchExits.Label> labels = new HashMap<>();
  private final BranchExits.Label end = new BranchExits.Label();
  private final List<int[]> locals = new ArrayList<>();

  /** For each phi, the slots in which a predecessor leaves its value. */
  private final Map<Integer, int[]> incoming = new HashMap<>();

  private final Deque<Integer> loopMerges = new ArrayDeque<>();

  /** The merge blocks of the loops and selections that are open, the innermost first. */
  private final Deque<Integer> merges = new ArrayDeque<>();

  /** For each continue target, the depth of its loop. */
  private final Map<Integer, Integer> continueTargets = new HashMap<>();

  private boolean jumpsToEnd;

  FunctionInliner(
      SymbolTable symbols,
      Consumer<SourceInstruction> translator,
      FunctionGraph function,
      int[] results,
      @Nullable InstructionSite caller,
      int callDepth) {
    this.callDepth = callDepth;
    this.symbols = symbols;
    this.translator = translator;
    this.function = function;
    this.results = results;
    this.caller = caller;
    emitter = symbols.emitter;
    tangles = symbols.tangles;
    order = function.order();
  }

  /** Starts in the emitter's open block, and leaves one open for what follows the call. */
  void inline() {
    boolean open = true;
    tangles.enter();
    for (int i = 0; i < order.size(); i++) {
      FunctionGraph.BasicBlock node = order.get(i);
      if (isLoopMerge(node.label)) {
        loopMerges.pop();
        emitter.leaveLoop();
      }
      boolean reached = node.predecessors > 0;
      if (reached && !open) emitter.place(label(node.label));
      while (merges.contains(node.label)) tangles.leave(merges.pop() == node.label && reached);
      if (!reached) continue;
      if (continueTargets.containsKey(node.label)) {
        tangles.continueLoop(continueTargets.get(node.label));
      }
      if (node.merge != 0) {
        merges.push(node.merge);
        int depth = tangles.enter();
        if (node.startsLoop()) continueTargets.put(node.continueTarget, depth);
      }
      if (node.startsLoop()) {
        // The header may also be a merge block, whose meeting the back edge must skip.
        labels.remove(node.label);
        emitter.place(label(node.label));
        loopMerges.push(node.merge);
        emitter.enterLoop(firstLine(i).site(caller));
      }
      open = translate(node, i + 1 < order.size() ? order.get(i + 1) : null);
    }
    if (!loopMerges.isEmpty()) throw new UnsupportedModule("loops that do not nest");
    emitter.place(end);
    tangles.leave(jumpsToEnd && caller != null);
    for (int[] slots : locals) emitter.slots.use(slots);
  }

  private boolean isLoopMerge(int label) {
    return !loopMerges.isEmpty() && loopMerges.getFirst() == label;
  }

  /** The first instruction of a loop that has a line, or else its very first. */
  private SourceInstruction firstLine(int header) {
    for (FunctionGraph.BasicBlock node :
        order.subList(header, Math.min(order.size(), header + 4))) {
      for (SourceInstruction s : node.statements) {
        if (s.line != null) return s;
      }
    }
    return order.get(header).statements.getFirst();
  }

  /** Returns whether the emitter's block stays open, for {@code next} to continue. */
  private boolean translate(
      FunctionGraph.BasicBlock node, FunctionGraph.@Nullable BasicBlock next) {
    for (SourceInstruction s : node.statements.subList(0, node.statements.size() - 1)) {
      emitter.at(s, caller);
      switch (s.op) {
        case Variable -> locals.add(symbols.variables.local(s));
        case FunctionCall -> call(s);
        case Phi -> {
          int[] arrived = incoming(s);
          int[] slots = emitter.slots.fresh(arrived.length);
          emitter.slots.use(arrived);
          emitter.move(slots, arrived);
          symbols.define(s, slots);
        }
        default -> translator.accept(s);
      }
    }
    emitter.at(node.terminator(), caller);
    for (int successor : node.successors()) feedPhis(node, function.node(successor));
    BlockExit exit = exit(node.terminator(), next);
    if (exit != null) emitter.endBlock(exit);
    return exit == null;
  }

  /**
   * Leaves the values that the phis of a successor take from this block. A lane that goes elsewhere
   * writes them too, which is harmless: it overwrites them before it next arrives there.
   */
  private void feedPhis(FunctionGraph.BasicBlock from, FunctionGraph.BasicBlock to) {
    for (SourceInstruction phi : to.statements) {
      if (phi.op != Op.Phi) return;
      for (int i = 0; i < phi.operands(); i += 2) {
        if (phi.operand(i + 1) == from.label) {
          emitter.move(incoming(phi), symbols.operand(phi, i).slots);
        }
      }
    }
  }

  private int[] incoming(SourceInstruction phi) {
    return incoming.computeIfAbsent(
        phi.result, unused -> emitter.slots.fresh(symbols.type(phi.type).slots()));
  }

  /** The way out of a block, or null where the lanes simply go on. */
  private @Nullable BlockExit exit(SourceInstruction s, FunctionGraph.@Nullable BasicBlock next) {
    return switch (s.op) {
      case Branch -> {
        int target = new View.OpBranch(s.instruction).targetLabel().value();
        boolean continues =
            next != null && next.label == target && next.predecessors == 1 && !next.startsLoop();
        yield continues && !isLoopMerge(target) ? null : BranchExits.jump(label(target));
      }
      case BranchConditional -> tangles.branch(branch(new View.OpBranchConditional(s.instruction)));
      case Switch -> tangles.branch(select(new View.OpSwitch(s.instruction)));
      case Return, ReturnValue -> {
        if (s.op == Op.ReturnValue) emitter.move(results, symbols.operand(s, 0).slots);
        if (next == null && !jumpsToEnd) yield null;
        jumpsToEnd = true;
        yield BranchExits.jump(end);
      }
      case Kill, TerminateInvocation -> BranchExits.kill();
      case Unreachable -> BranchExits.unreachable(emitter.site());
      default -> throw new UnsupportedModule(s.name());
    };
  }

  private BlockExit branch(View.OpBranchConditional branch) {
    return BranchExits.branch(
        symbols.value(branch.condition()).slot(),
        label(branch.trueLabel().value()),
        label(branch.falseLabel().value()),
        emitter.site(),
        emitter.branch());
  }

  private BlockExit select(View.OpSwitch select) {
    SlotValue selector = symbols.value(select.selector());
    long mask = LaneMasks.below(selector.type.bits());
    TreeMap<Long, BranchExits.Label> cases = new TreeMap<>();
    for (SwitchCase each : select.cases()) {
      cases.putIfAbsent(each.value() & mask, label(each.target().value()));
    }
    BranchExits.Label otherwise = label(select.defaultTarget().value());
    return BranchExits.select(selector.slot(), cases, otherwise, emitter.site(), emitter.branch());
  }

  private void call(SourceInstruction s) {
    if (callDepth == MAX_DEPTH) {
      throw UnsupportedModule.limit("calls nested more than " + MAX_DEPTH + " deep");
    }
    var call = new View.OpFunctionCall(s.instruction);
    FunctionGraph callee = symbols.module.function(call.function().value());
    List<Id> arguments = call.arguments();
    for (int i = 0; i < callee.parameters.size(); i++) {
      symbols.define(callee.parameters.get(i), symbols.value(arguments.get(i)));
    }
    int[] returned = emitter.slots.fresh(symbols.type(s.type).slots());
    new FunctionInliner(symbols, translator, callee, returned, emitter.site(), callDepth + 1)
        .inline();
    symbols.define(s, returned);
  }

  private BranchExits.Label label(int id) {
    return labels.computeIfAbsent(id, unused -> new BranchExits.Label());
  }
}
