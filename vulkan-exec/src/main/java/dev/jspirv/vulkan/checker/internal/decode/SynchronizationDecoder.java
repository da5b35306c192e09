package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.arithmetic.Combiner;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.program.MemoryAccess;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.ScopedSemantics;
import dev.jspirv.vulkan.checker.internal.program.Synchronization;
import dev.jspirv.vulkan.checker.internal.steps.AtomicStep;

/** Barriers and atomics, and what their presence means for the whole program. */
final class SynchronizationDecoder implements InstructionDecoder {
  private final SymbolTable symbols;
  private final StepEmitter emitter;
  private boolean hasAtomics;
  private boolean hasGlobalAtomics;
  private boolean hasRelease;
  private boolean hasAcquire;
  private boolean hasAcquireFence;
  private boolean hasNearAcquire;

  SynchronizationDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    switch (s.op) {
      case ControlBarrier -> controlBarrier(s);
      case MemoryBarrier -> {
        ScopedSemantics semantics = semantics(s, 0, 1);
        noteFence(semantics);
        emitter.emit(subgroup -> subgroup.clocks.fence(subgroup.active, semantics));
      }
      case AtomicLoad -> atomic(s, MemoryAccess.Kind.ATOMIC_READ, emitter.constant(0));
      case AtomicStore -> atomic(s, MemoryAccess.Kind.ATOMIC_WRITE, symbols.operand(s, 3).slot());
      case AtomicIIncrement, AtomicIDecrement ->
          atomic(s, MemoryAccess.Kind.ATOMIC_UPDATE, emitter.constant(1));
      case AtomicCompareExchange ->
          atomic(s, MemoryAccess.Kind.ATOMIC_UPDATE, symbols.operand(s, 4).slot());
      case AtomicExchange,
          AtomicIAdd,
          AtomicISub,
          AtomicSMin,
          AtomicUMin,
          AtomicSMax,
          AtomicUMax,
          AtomicAnd,
          AtomicOr,
          AtomicXor,
          AtomicFAddEXT,
          AtomicFMinEXT,
          AtomicFMaxEXT ->
          atomic(s, MemoryAccess.Kind.ATOMIC_UPDATE, symbols.operand(s, 3).slot());
      default -> {
        return false;
      }
    }
    return true;
  }

  private void controlBarrier(SourceInstruction s) {
    long scope = symbols.constant(s.operand(0));
    ScopedSemantics semantics = semantics(s, 1, 2);
    if (scope == ScopedSemantics.WORKGROUP_SCOPE) {
      // Within the workgroup, the barrier itself orders all that it could release or acquire.
      if (semantics.isWide()) noteFence(semantics);
      emitter.endBlock(subgroup -> subgroup.await(semantics));
    } else if (scope == ScopedSemantics.SUBGROUP_SCOPE) {
      if (semantics.scope() != ScopedSemantics.SUBGROUP_SCOPE) noteFence(semantics);
      emitter.emit(subgroup -> subgroup.clocks.barrier(subgroup.active, semantics));
    } else {
      throw new UnsupportedModule("a control barrier of scope " + scope);
    }
  }

  private void noteFence(ScopedSemantics semantics) {
    hasRelease |= semantics.releases();
    hasAcquireFence |= semantics.acquires();
    hasNearAcquire |= semantics.acquires() && !semantics.isWide();
  }

  private void atomic(SourceInstruction s, MemoryAccess.Kind kind, int operand) {
    SlotValue pointer = symbols.operand(s, 0);
    DecodedType.Pointer type = (DecodedType.Pointer) pointer.type;
    if (LayoutRules.inRegisters(type.storage()) || type.target().slots() != 1) {
      throw new UnsupportedModule(s.name() + " on a vector or on a variable of one invocation");
    }
    MemorySpace space = VariableDecoder.space(type.storage());
    int bytes = type.target().bits() / 8;
    ScopedSemantics semantics = semantics(s, 1, 2).including(space);
    AtomicStep.Comparison comparison = null;
    if (s.op == Op.AtomicCompareExchange) {
      MemoryAccess read =
          symbols.variables.access(pointer, MemoryAccess.Kind.ATOMIC_READ, space, bytes);
      ScopedSemantics unequal = semantics(s, 1, 3).including(space);
      comparison = new AtomicStep.Comparison(symbols.operand(s, 5).slot(), read, unequal);
    }
    Combiner combiner = Combiner.of(s.op, type.target().bits());
    int target = emitter.slots.fresh();
    Step step =
        new AtomicStep(
            symbols.variables.access(pointer, kind, space, bytes),
            pointer.slot(),
            bytes,
            semantics,
            target,
            operand,
            combiner == null ? null : combiner.combine(),
            comparison);
    // Other invocations get to run at the worst moment: after an update whose result is used, such
    // as drawing a ticket, and before any other atomic, which may publish something.
    boolean global = space != MemorySpace.WORKGROUP;
    boolean drawsTicket =
        kind == MemoryAccess.Kind.ATOMIC_UPDATE && symbols.module.mayBeUsed(s.result);
    if (drawsTicket) emitter.emit(step);
    emitter.endBlock(subgroup -> subgroup.pause(global));
    if (!drawsTicket) emitter.emit(step);
    if (s.result != 0) symbols.define(s, target);
    hasAtomics = true;
    hasGlobalAtomics |= global;
    hasRelease |= semantics.releases();
    hasAcquire |= semantics.acquires();
    hasNearAcquire |= kind != MemoryAccess.Kind.ATOMIC_WRITE && global && !semantics.isWide();
  }

  private ScopedSemantics semantics(SourceInstruction s, int scope, int bits) {
    return new ScopedSemantics(
        (int) symbols.constant(s.operand(scope)), (int) symbols.constant(s.operand(bits)));
  }

  /** What the instructions so far amount to. */
  Synchronization summary() {
    boolean throughAtomics = hasAtomics && hasRelease && (hasAcquire || hasAcquireFence);
    return new Synchronization(throughAtomics, hasAcquireFence, hasNearAcquire, hasGlobalAtomics);
  }
}
