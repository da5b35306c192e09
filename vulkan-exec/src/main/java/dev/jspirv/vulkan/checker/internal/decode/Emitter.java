package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.checker.internal.machine.Access;
import dev.jspirv.vulkan.checker.internal.machine.Block;
import dev.jspirv.vulkan.checker.internal.machine.Exit;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Loop;
import dev.jspirv.vulkan.checker.internal.machine.Origin;
import dev.jspirv.vulkan.checker.internal.machine.Register;
import dev.jspirv.vulkan.checker.internal.machine.Site;
import dev.jspirv.vulkan.checker.internal.machine.Space;
import dev.jspirv.vulkan.checker.internal.machine.Step;
import dev.jspirv.vulkan.checker.internal.machine.Subgroup;
import dev.jspirv.vulkan.checker.internal.steps.Exits;
import dev.jspirv.vulkan.checker.internal.steps.Lanewise;
import dev.jspirv.vulkan.checker.internal.steps.Operation;
import dev.jspirv.vulkan.checker.internal.steps.RegisterSteps;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Collects steps into blocks. Operations on constants are carried out at once instead. */
final class Emitter {
  private static final int MAX_INSTRUCTIONS = 1 << 22;

  final Slots slots;
  final int width;

  /** Steps that every invocation starts with. */
  final List<Step> prologue = new ArrayList<>();

  final List<Access> accesses = new ArrayList<>();
  final List<Site> branches = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private @Nullable Loop loop;
  private boolean startsLoop;
  private int loops;
  private @Nullable Statement statement;
  private @Nullable Site caller;
  private @Nullable Site site;

  Emitter(int width) {
    this.width = width;
    slots = new Slots(width);
  }

  /** Moves on to an instruction. */
  void at(Statement next, @Nullable Site calledFrom) {
    statement = next;
    caller = calledFrom;
    site = null;
    if (slots.advance() > MAX_INSTRUCTIONS) {
      throw Refusal.limit(
          "more than " + MAX_INSTRUCTIONS + " instructions, once calls are inlined");
    }
  }

  Site site() {
    if (site == null) site = Objects.requireNonNull(statement).site(caller);
    return site;
  }

  Origin unspecified(String what) {
    return new Origin.Unspecified(site(), what);
  }

  Access access(Access.Kind kind, Space space) {
    accesses.add(new Access(accesses.size(), site(), kind, space));
    return accesses.getLast();
  }

  /** Notes that the current instruction is a branch, and returns its number. */
  int branch() {
    branches.add(site());
    return branches.size() - 1;
  }

  void emit(Step step) {
    steps.add(step);
  }

  /** Emits a step that writes a new slot, and returns the slot. */
  int compute(IntFunction<Step> writing) {
    int target = slots.fresh();
    emit(writing.apply(target));
    return target;
  }

  void move(int[] targets, int[] sources) {
    slots.use(targets);
    for (int i = 0; i < targets.length; i++) emit(RegisterSteps.move(targets[i], sources[i]));
  }

  int constant(long bits) {
    return slots.constant(bits);
  }

  int apply(Operation operation, int a) {
    return apply(operation, a, a, a);
  }

  int apply(Operation operation, int a, int b) {
    return apply(operation, a, b, b);
  }

  int apply(Operation operation, int a, int b, int c) {
    Origin origin = operation.undefined().isEmpty() ? null : unspecified(operation.undefined());
    Register first = slots.constantIn(a);
    Register second = slots.constantIn(b);
    Register third = slots.constantIn(c);
    if (first == null || second == null || third == null) {
      return compute(target -> new Lanewise(operation, origin, target, a, b, c));
    }
    Register result = new Register(width);
    new Lanewise(operation, origin, 0, a, b, c)
        .apply(result, first, second, third, Lanes.below(width), result.lanes);
    return slots.constant(result);
  }

  /** Combines slots from the left. */
  int fold(Operation operation, int... operands) {
    int total = operands[0];
    for (int i = 1; i < operands.length; i++) total = apply(operation, total, operands[i]);
    return total;
  }

  int select(int condition, int ifTrue, int ifFalse) {
    OptionalLong known = slots.known(condition);
    if (known.isPresent()) return known.getAsLong() != 0 ? ifTrue : ifFalse;
    return compute(target -> RegisterSteps.select(target, condition, ifTrue, ifFalse));
  }

  /** Gives the next block a label. Block 0 is kept for the prologue. */
  void place(Exits.Label label) {
    label.block = blocks.size() + 1;
  }

  /** Makes the next block the header of a loop. */
  void enterLoop(Site header) {
    loop = new Loop(loops++, header, loop);
    startsLoop = true;
    slots.enterLoop();
  }

  void leaveLoop() {
    loop = Objects.requireNonNull(loop).outer();
    slots.leaveLoop();
  }

  void endBlock(Exit exit) {
    blocks.add(new Block(steps, exit, site(), loop, startsLoop));
    steps.clear();
    startsLoop = false;
  }

  int loops() {
    return loops;
  }

  List<Block> finish() {
    endBlock(Subgroup::resume);
    blocks.addFirst(new Block(prologue, subgroup -> subgroup.jump(1), site(), null, false));
    return List.copyOf(blocks);
  }
}
