package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.JumpTarget;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SwitchCase;
import dev.jspirv.spirv.grammar.LoopControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lowers control flow. SPIR-V can leave only the innermost loop, or a switch with no loop between.
 * Any other exit sets a flag and leaves what it can, and the flag is tested after each construct on
 * the way. A labelled block is a switch with one arm.
 */
final class ControlWriter {
  /** A construct that can be left by a break. */
  private static final class Frame {
    final Node node;
    final @Nullable Frame outer;
    final @Nullable Frame loop;
    final Id merge;
    final Id nextPass;

    /** The targets whose flags may be set when control leaves this construct. */
    final Set<JumpTarget> passing = new LinkedHashSet<>();

    Frame(Node node, @Nullable Frame outer, Id merge, Id nextPass) {
      this.node = node;
      this.outer = outer;
      this.merge = merge;
      this.nextPass = nextPass;
      loop = node.operator == Operator.LOOP ? this : outer == null ? null : outer.loop;
    }
  }

  private final FunctionWriter function;
  private final ModuleBuilder out;
  private final Set<JumpTarget> flagged = new HashSet<>();
  private final Map<JumpTarget, Id> flags = new HashMap<>();

  ControlWriter(FunctionWriter function) {
    this.function = function;
    out = function.out;
  }

  void body(Region body) {
    findFlags(body, null, null);
    if (region(body, null)) out.returnVoid();
  }

  private void findFlags(Region region, @Nullable Node innermost, @Nullable Node loop) {
    for (Node node : region.nodes) {
      if (!node.operator.isControl()) continue;
      if (node.payload instanceof Payload.Exit exit && !isDirect(exit.target(), innermost, loop)) {
        flagged.add(exit.target());
      }
      for (Region inner : node.regions) {
        findFlags(
            inner,
            node.end() == null ? innermost : node,
            node.operator == Operator.LOOP ? node : loop);
      }
    }
  }

  private static boolean isDirect(
      JumpTarget target, @Nullable Node innermost, @Nullable Node loop) {
    return (innermost != null && target == innermost.end())
        || (loop != null && (target == loop.end() || target == loop.nextPass()));
  }

  /** Writes a region; returns whether control runs off its end, in a block that is still open. */
  private boolean region(Region region, @Nullable Frame frame) {
    for (Node node : region.nodes) {
      function.begin(node);
      switch (node.operator) {
        case IF -> branch(node, frame);
        case LOOP -> loop(node, frame);
        case SWITCH, BLOCK -> choice(node, frame);
        case EXIT ->
            exit(node.payload(Payload.Exit.class).target(), Objects.requireNonNull(frame), true);
        case UNREACHABLE -> out.unreachable();
        case DISCARD -> out.kill();
        case RETURN -> {
          if (node.args.length == 0) out.returnVoid();
          else out.returnValue(function.id(node.args[0]));
        }
        default -> function.instruction(node);
      }
    }
    if (!region.completes && out.isInBlock()) out.unreachable();
    return region.completes;
  }

  private void open(Id label) {
    function.label(label);
    function.phis.enter(label);
  }

  private void jump(Id label) {
    function.phis.leaveFor(label);
    out.branch(label);
  }

  private void fork(Id condition, Id ifTrue, Id ifFalse) {
    function.phis.leaveFor(ifTrue);
    function.phis.leaveFor(ifFalse);
    out.branchConditional(condition, ifTrue, ifFalse);
  }

  private void arm(Id label, Region region, @Nullable Frame frame, Id next) {
    open(label);
    if (region(region, frame)) jump(next);
  }

  private void branch(Node node, @Nullable Frame frame) {
    Region then = node.regions[0];
    Region otherwise = node.regions[1];
    if (then.nodes.isEmpty() && otherwise.nodes.isEmpty()) return;
    Id condition = function.id(node.args[0]);
    Id merge = out.newId();
    if (frame != null && otherwise.nodes.isEmpty() && isLoopBreak(then, frame)) {
      fork(condition, frame.merge, merge);
    } else if (frame != null && then.nodes.isEmpty() && isLoopBreak(otherwise, frame)) {
      fork(condition, merge, frame.merge);
    } else {
      Id first = then.nodes.isEmpty() ? merge : out.newId();
      Id second = otherwise.nodes.isEmpty() ? merge : out.newId();
      out.selectionMerge(merge, Set.of());
      fork(condition, first, second);
      if (!then.nodes.isEmpty()) arm(first, then, frame, merge);
      if (!otherwise.nodes.isEmpty()) arm(second, otherwise, frame, merge);
    }
    open(merge);
  }

  private static boolean isLoopBreak(Region region, Frame frame) {
    return frame.loop == frame
        && region.nodes.size() == 1
        && region.last().exitsTo(frame.node.end());
  }

  private void loop(Node node, @Nullable Frame outer) {
    clearFlag(node.end());
    Id header = out.newId();
    Id body = out.newId();
    Frame frame = new Frame(node, outer, out.newId(), out.newId());
    Id before = function.block();
    out.branch(header);
    function.label(header);
    PhiWriter.BackEdge back = function.phis.enterLoop(node, before);
    function.begin(node);
    out.loopMerge(
        frame.merge,
        frame.nextPass,
        switch (node.payload(Payload.Loop.class).unroll()) {
          case AUTO -> Set.of();
          case ALWAYS -> Set.of(LoopControl.Unroll);
          case NEVER -> Set.of(LoopControl.DontUnroll);
        });
    jump(body);
    open(body);
    clearFlag(node.nextPass());
    if (region(node.regions[0], frame)) jump(frame.nextPass);
    open(frame.nextPass);
    if (region(node.regions[1], frame)) {
      function.phis.leaveLoop(back);
      out.branch(header);
    }
    end(frame);
  }

  private void choice(Node node, @Nullable Frame outer) {
    clearFlag(node.end());
    Id merge = out.newId();
    Frame frame = new Frame(node, outer, merge, merge);
    Id[] labels = new Id[node.regions.length];
    Arrays.setAll(labels, i -> out.newId());
    List<SwitchCase> cases = new ArrayList<>();
    Id selector;
    if (node.operator == Operator.BLOCK) {
      // With no case at all, spirv-cross writes a do-while, which would capture a continue.
      selector = function.module.constants.u32(0);
      cases.add(new SwitchCase(0, labels[0]));
    } else if (Types.component(node.args[0].type()).bits() == 64) {
      selector = armNumber(node);
      for (int i = 0; i < labels.length - 1; i++) cases.add(new SwitchCase(i, labels[i]));
    } else {
      selector = function.as32Bits(node.args[0]);
      List<List<Long>> values = node.payload(Payload.Switch.class).cases();
      for (int i = 0; i < values.size(); i++) {
        for (long value : values.get(i)) cases.add(new SwitchCase(value, labels[i]));
      }
    }
    out.selectionMerge(merge, Set.of());
    for (Id label : labels) function.phis.leaveFor(label);
    out.switchOn(selector, labels[labels.length - 1], cases);
    for (int i = 0; i < labels.length; i++) arm(labels[i], node.regions[i], frame, merge);
    end(frame);
  }

  /** The position of the arm that a 64-bit selector picks; spirv-cross takes no such selector. */
  private Id armNumber(Node node) {
    ConstantTable constants = function.module.constants;
    List<List<Long>> values = node.payload(Payload.Switch.class).cases();
    Id number = constants.u32(values.size());
    for (int i = 0; i < values.size(); i++) {
      for (long value : values.get(i)) {
        Id matches =
            out.iEqual(
                function.types.id(Type.BOOL),
                function.id(node.args[0]),
                constants.filled(node.args[0].type(), value));
        number = out.select(function.types.id(Type.U32), matches, constants.u32(i), number);
      }
    }
    return number;
  }

  /** Opens the merge block, and sends on whoever came here only to leave more. */
  private void end(Frame frame) {
    open(frame.merge);
    int untested = frame.passing.size();
    for (JumpTarget target : frame.passing) {
      Frame outer = Objects.requireNonNull(frame.outer);
      if (--untested == 0 && !frame.node.completes()) {
        exit(target, outer, false);
        return;
      }
      Id set = out.load(function.types.id(Type.BOOL), flag(target));
      Id leave = out.newId();
      Id stay = out.newId();
      out.selectionMerge(stay, Set.of());
      fork(set, leave, stay);
      open(leave);
      exit(target, outer, false);
      open(stay);
    }
  }

  private void exit(JumpTarget target, Frame frame, boolean setsFlag) {
    Frame loop = frame.loop;
    if (target == frame.node.end()) {
      jump(frame.merge);
    } else if (loop != null && isDirect(target, null, loop.node)) {
      jump(target == loop.node.end() ? loop.merge : loop.nextPass);
    } else {
      if (setsFlag) out.store(flag(target), function.module.constants.id(ConstantNodes.bool(true)));
      Frame left = frame;
      while (left != loop && left.node.end() != target) left = Objects.requireNonNull(left.outer);
      if (left.node.end() == target) left = frame;
      left.passing.add(target);
      jump(left.merge);
    }
  }

  private void clearFlag(@Nullable JumpTarget target) {
    if (target != null && flagged.contains(target)) {
      out.store(flag(target), function.module.constants.id(ConstantNodes.bool(false)));
    }
  }

  private Id flag(JumpTarget target) {
    return flags.computeIfAbsent(target, unused -> function.local(Type.BOOL, "leaving"));
  }
}
