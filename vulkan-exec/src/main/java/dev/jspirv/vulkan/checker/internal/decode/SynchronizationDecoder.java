package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.arithmetic.BitDefinedness;
import dev.jspirv.vulkan.checker.internal.arithmetic.Combiner;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.ScopedSemantics;
import dev.jspirv.vulkan.checker.internal.program.Synchronization;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.AtomicAccessStep;
import org.jspecify.annotations.Nullable;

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
      case ControlBarrier -> controlBarrier(new View.OpControlBarrier(s.instruction));
      case MemoryBarrier -> {
        var fence = new View.OpMemoryBarrier(s.instruction);
        ScopedSemantics semantics = semantics(fence.memory(), fence.semantics());
        noteFence(semantics);
        emitter.emit(subgroup -> subgroup.clocks.fence(subgroup.active, semantics));
      }
      case AtomicLoad -> {
        var load = new View.OpAtomicLoad(s.instruction);
        atomic(s, load, load.semantics(), AccessInstruction.Kind.ATOMIC_READ, emitter.constant(0));
      }
      case AtomicStore -> {
        var store = new View.OpAtomicStore(s.instruction);
        int value = symbols.value(store.value()).slot();
        atomic(s, store, store.semantics(), AccessInstruction.Kind.ATOMIC_WRITE, value);
      }
      case AtomicIIncrement, AtomicIDecrement -> {
        var step = new View.AtomicStep(s.instruction);
        atomic(
            s, step, step.semantics(), AccessInstruction.Kind.ATOMIC_UPDATE, emitter.constant(1));
      }
      case AtomicCompareExchange -> {
        var exchange = new View.OpAtomicCompareExchange(s.instruction);
        int value = symbols.value(exchange.value()).slot();
        atomic(s, exchange, exchange.equal(), AccessInstruction.Kind.ATOMIC_UPDATE, value);
      }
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
          AtomicFMaxEXT -> {
        var update = new View.AtomicUpdate(s.instruction);
        int value = symbols.value(update.value()).slot();
        atomic(s, update, update.semantics(), AccessInstruction.Kind.ATOMIC_UPDATE, value);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void controlBarrier(View.OpControlBarrier barrier) {
    long scope = symbols.constant(barrier.execution());
    ScopedSemantics semantics = semantics(barrier.memory(), barrier.semantics());
    if (scope == ScopedSemantics.WORKGROUP_SCOPE) {
      // Within the workgroup, the barrier itself orders all that it could release or acquire.
      if (semantics.isWide()) noteFence(semantics);
      emitter.endBlock(subgroup -> subgroup.await(semantics));
    } else if (scope == ScopedSemantics.SUBGROUP_SCOPE) {
      if (semantics.scope() != ScopedSemantics.SUBGROUP_SCOPE) noteFence(semantics);
      emitter.emit(
          symbols.tangles.tangled(subgroup -> subgroup.clocks.barrier(subgroup.active, semantics)));
    } else {
      throw new UnsupportedModule("a control barrier of scope " + scope);
    }
  }

  private void noteFence(ScopedSemantics semantics) {
    hasRelease |= semantics.releases();
    hasAcquireFence |= semantics.acquires();
    hasNearAcquire |= semantics.acquires() && !semantics.isWide();
  }

  private void atomic(
      SourceInstruction s, View.Atomic view, Id order, AccessInstruction.Kind kind, int operand) {
    SlotValue pointer = AddressDecoder.resolved(symbols, symbols.value(view.pointer()), 1);
    DecodedType.Pointer type = (DecodedType.Pointer) pointer.type;
    if (LayoutRules.inRegisters(type.storage()) || type.target().slots() != 1) {
      throw new UnsupportedModule(s.name() + " on a vector or on a variable of one invocation");
    }
    MemorySpace space = VariableDecoder.space(type.storage());
    int bytes = type.target().bits() / 8;
    ScopedSemantics semantics = semantics(view.memory(), order).including(space);
    AtomicAccessStep.Comparison comparison = null;
    if (view instanceof View.OpAtomicCompareExchange exchange) {
      AccessInstruction read =
          symbols.variables.access(pointer, AccessInstruction.Kind.ATOMIC_READ, space, bytes);
      ScopedSemantics unequal = semantics(exchange.memory(), exchange.unequal()).including(space);
      comparison =
          new AtomicAccessStep.Comparison(
              symbols.value(exchange.comparator()).slot(), read, unequal);
    }

    int target = emitter.slots.fresh();
    Step step =
        new AtomicAccessStep(
            symbols.variables.access(pointer, kind, space, bytes),
            pointer.slot(),
            bytes,
            semantics,
            target,
            operand,
            update(s.op, type.target().bits()),
            comparison);
    // Other invocations get to run at the worst moment: after an update whose result is used, such
    // as drawing a ticket, and before any other atomic, which may publish something.
    boolean global = space != MemorySpace.WORKGROUP;
    boolean drawsTicket =
        kind == AccessInstruction.Kind.ATOMIC_UPDATE && symbols.module.mayBeUsed(s.result);
    if (drawsTicket) emitter.emit(step);
    emitter.endBlock(subgroup -> subgroup.pause(global));
    if (!drawsTicket) emitter.emit(step);
    if (s.result != 0) symbols.define(s, target);
    hasAtomics = true;
    hasGlobalAtomics |= global;
    hasRelease |= semantics.releases();
    hasAcquire |= semantics.acquires();
    hasNearAcquire |= kind != AccessInstruction.Kind.ATOMIC_WRITE && global && !semantics.isWide();
  }

  private static AtomicAccessStep.@Nullable Update update(Op op, int bits) {
    Combiner combiner = Combiner.of(op, bits);
    if (combiner == null) return null;
    BitDefinedness definedness =
        switch (op) {
          case AtomicAnd -> BitDefinedness.and();
          case AtomicOr -> BitDefinedness.or(bits);
          case AtomicXor -> BitDefinedness.xor();
          case AtomicIAdd, AtomicISub -> BitDefinedness.sum(bits);
          default -> (a, b, c, ua, ub, uc) -> -1;
        };
    return new AtomicAccessStep.Update(combiner.combine(), definedness);
  }

  private ScopedSemantics semantics(Id scope, Id bits) {
    return new ScopedSemantics((int) symbols.constant(scope), (int) symbols.constant(bits));
  }

  /** What the instructions so far amount to. */
  Synchronization summary() {
    boolean throughAtomics = hasAtomics && hasRelease && (hasAcquire || hasAcquireFence);
    return new Synchronization(throughAtomics, hasAcquireFence, hasNearAcquire, hasGlobalAtomics);
  }
}
