package dev.jspirv.vulkan.checker.internal.emit;

import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.execute.BlockExit;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.StepBlock;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.InlinedLoop;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.BranchExits;
import dev.jspirv.vulkan.checker.internal.steps.LanewiseStep;
import dev.jspirv.vulkan.checker.internal.steps.RegisterSteps;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Collects steps into blocks. Operations on constants are carried out at once instead. */
public final class StepEmitter {
  private static final int MAX_INSTRUCTIONS = 1 << 22;

  public final SlotAllocator slots;
  public final int width;

  /** Steps that every invocation starts with. */
  public final List<Step> prologue = new ArrayList<>();

  public final List<AccessInstruction> accesses = new ArrayList<>();
  public final List<InstructionSite> branches = new ArrayList<>();
  private final List<StepBlock> blocks = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private @Nullable InlinedLoop loop;
  private boolean startsLoop;
  private int loops;
  private @Nullable SourceInstruction statement;
  private @Nullable InstructionSite caller;
  private @Nullable InstructionSite site;

  public StepEmitter(int width) {
    this.width = width;
    slots = new SlotAllocator(width);
  }

  /** Moves on to an instruction. */
  public void at(SourceInstruction next, @Nullable InstructionSite calledFrom) {
    statement = next;
    caller = calledFrom;
    site = null;
    if (slots.advance() > MAX_INSTRUCTIONS) {
      throw UnsupportedModule.limit(
          "more than " + MAX_INSTRUCTIONS + " instructions, once calls are inlined");
    }
  }

  public InstructionSite site() {
    if (site == null) site = Objects.requireNonNull(statement).site(caller);
    return site;
  }

  public UndefinedOrigin unspecified(String what) {
    return new UndefinedOrigin.Unspecified(site(), what);
  }

  public AccessInstruction access(AccessInstruction.Kind kind, MemorySpace space) {
    accesses.add(new AccessInstruction(accesses.size(), site(), kind, space));
    return accesses.getLast();
  }

  /** Notes that the current instruction is a branch, and returns its number. */
  public int branch() {
    branches.add(site());
    return branches.size() - 1;
  }

  public void emit(Step step) {
    steps.add(step);
  }

  /** Emits a step that writes a new slot, and returns the slot. */
  public int compute(IntFunction<Step> writing) {
    int target = slots.fresh();
    emit(writing.apply(target));
    return target;
  }

  public void move(int[] targets, int[] sources) {
    slots.use(targets);
    for (int i = 0; i < targets.length; i++) emit(RegisterSteps.move(targets[i], sources[i]));
  }

  public int constant(long bits) {
    return slots.constant(bits);
  }

  public int apply(LaneOperation operation, int a) {
    return apply(operation, a, a, a);
  }

  public int apply(LaneOperation operation, int a, int b) {
    return apply(operation, a, b, b);
  }

  public int apply(LaneOperation operation, int a, int b, int c) {
    UndefinedOrigin origin =
        operation.undefined().isEmpty() ? null : unspecified(operation.undefined());
    Register first = slots.constantIn(a);
    Register second = slots.constantIn(b);
    Register third = slots.constantIn(c);
    if (first == null || second == null || third == null) {
      return compute(target -> new LanewiseStep(operation, origin, target, a, b, c));
    }
    Register result = new Register(width);
    new LanewiseStep(operation, origin, 0, a, b, c)
        .apply(result, first, second, third, LaneMasks.below(width), result.lanes);
    return slots.constant(result);
  }

  /** Combines slots from the left. */
  public int fold(LaneOperation operation, int... operands) {
    int total = operands[0];
    for (int i = 1; i < operands.length; i++) total = apply(operation, total, operands[i]);
    return total;
  }

  public int select(int condition, int ifTrue, int ifFalse) {
    OptionalLong known = slots.known(condition);
    if (known.isPresent()) return known.getAsLong() != 0 ? ifTrue : ifFalse;
    return compute(target -> RegisterSteps.select(target, condition, ifTrue, ifFalse));
  }

  /** Gives the next block a label. Block 0 is kept for the prologue. */
  public void place(BranchExits.Label label) {
    label.block = blocks.size() + 1;
  }

  /** Makes the next block the header of a loop. */
  public void enterLoop(InstructionSite header) {
    loop = new InlinedLoop(loops++, header, loop);
    startsLoop = true;
    slots.enterLoop();
  }

  public void leaveLoop() {
    loop = Objects.requireNonNull(loop).outer();
    slots.leaveLoop();
  }

  public void endBlock(BlockExit exit) {
    blocks.add(new StepBlock(steps, exit, site(), loop, startsLoop));
    steps.clear();
    startsLoop = false;
  }

  public int loops() {
    return loops;
  }

  public List<StepBlock> finish() {
    endBlock(Subgroup::resume);
    blocks.addFirst(new StepBlock(prologue, subgroup -> subgroup.jump(1), site(), null, false));
    return List.copyOf(blocks);
  }
}
