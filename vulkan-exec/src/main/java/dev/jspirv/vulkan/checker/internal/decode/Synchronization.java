package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.machine.Access;
import dev.jspirv.vulkan.checker.internal.machine.Ordering;
import dev.jspirv.vulkan.checker.internal.machine.Semantics;
import dev.jspirv.vulkan.checker.internal.machine.Space;
import dev.jspirv.vulkan.checker.internal.machine.Step;
import dev.jspirv.vulkan.checker.internal.steps.Atomic;
import dev.jspirv.vulkan.checker.internal.steps.SubgroupSteps;

/** Barriers and atomics, and what their presence means for the whole program. */
final class Synchronization implements Decoder.Family {
  private final Decoder decoder;
  private final Emitter emitter;
  private boolean hasAtomics;
  private boolean hasGlobalAtomics;
  private boolean hasRelease;
  private boolean hasAcquire;
  private boolean hasAcquireFence;
  private boolean hasNearAcquire;

  Synchronization(Decoder decoder) {
    this.decoder = decoder;
    emitter = decoder.emitter;
  }

  @Override
  public boolean translate(Statement s) {
    switch (s.op) {
      case ControlBarrier -> controlBarrier(s);
      case MemoryBarrier -> {
        Semantics semantics = semantics(s, 0, 1);
        noteFence(semantics);
        emitter.emit(subgroup -> Ordering.fence(subgroup, semantics));
      }
      case AtomicLoad -> atomic(s, Access.Kind.ATOMIC_READ, emitter.constant(0));
      case AtomicStore -> atomic(s, Access.Kind.ATOMIC_WRITE, decoder.operand(s, 3).slot());
      case AtomicIIncrement, AtomicIDecrement ->
          atomic(s, Access.Kind.ATOMIC_UPDATE, emitter.constant(1));
      case AtomicCompareExchange ->
          atomic(s, Access.Kind.ATOMIC_UPDATE, decoder.operand(s, 4).slot());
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
          atomic(s, Access.Kind.ATOMIC_UPDATE, decoder.operand(s, 3).slot());
      default -> {
        return false;
      }
    }
    return true;
  }

  private void controlBarrier(Statement s) {
    long scope = decoder.constant(s.operand(0));
    Semantics semantics = semantics(s, 1, 2);
    if (scope == Semantics.WORKGROUP_SCOPE) {
      // Within the workgroup, the barrier itself orders all that it could release or acquire.
      if (semantics.isWide()) noteFence(semantics);
      emitter.endBlock(subgroup -> subgroup.await(semantics));
    } else if (scope == Semantics.SUBGROUP_SCOPE) {
      if (semantics.scope() != Semantics.SUBGROUP_SCOPE) noteFence(semantics);
      emitter.emit(subgroup -> Ordering.subgroupBarrier(subgroup, semantics));
    } else {
      throw new Refusal("a control barrier of scope " + scope);
    }
  }

  private void noteFence(Semantics semantics) {
    hasRelease |= semantics.releases();
    hasAcquireFence |= semantics.acquires();
    hasNearAcquire |= semantics.acquires() && !semantics.isWide();
  }

  private void atomic(Statement s, Access.Kind kind, int operand) {
    Value pointer = decoder.operand(s, 0);
    Type.Pointer type = (Type.Pointer) pointer.type;
    if (Layouts.inRegisters(type.storage()) || type.target().slots() != 1) {
      throw new Refusal(s.name() + " on a vector or on a variable of one invocation");
    }
    Space space = Variables.space(type.storage());
    int bytes = type.target().bits() / 8;
    Semantics semantics = semantics(s, 1, 2).including(space);
    Atomic.Comparison comparison = null;
    if (s.op == Op.AtomicCompareExchange) {
      Access read = decoder.variables.access(pointer, Access.Kind.ATOMIC_READ, space, bytes);
      Semantics unequal = semantics(s, 1, 3).including(space);
      comparison = new Atomic.Comparison(decoder.operand(s, 5).slot(), read, unequal);
    }
    SubgroupSteps.Monoid monoid = Monoids.of(s.op, type.target());
    int target = emitter.slots.fresh();
    Step step =
        new Atomic(
            decoder.variables.access(pointer, kind, space, bytes),
            pointer.slot(),
            bytes,
            semantics,
            target,
            operand,
            monoid == null ? null : monoid.combine(),
            comparison);
    // Others run after a ticket is drawn and before anything is published: the worst moments.
    boolean global = space != Space.WORKGROUP;
    boolean drawsTicket = kind == Access.Kind.ATOMIC_UPDATE && decoder.contents.mayBeUsed(s.result);
    if (drawsTicket) emitter.emit(step);
    emitter.endBlock(subgroup -> subgroup.pause(global));
    if (!drawsTicket) emitter.emit(step);
    if (s.result != 0) decoder.define(s, target);
    hasAtomics = true;
    hasGlobalAtomics |= global;
    hasRelease |= semantics.releases();
    hasAcquire |= semantics.acquires();
    hasNearAcquire |= kind != Access.Kind.ATOMIC_WRITE && global && !semantics.isWide();
  }

  private Semantics semantics(Statement s, int scope, int bits) {
    return new Semantics(
        (int) decoder.constant(s.operand(scope)), (int) decoder.constant(s.operand(bits)));
  }

  boolean synchronizes() {
    return hasAtomics && hasRelease && (hasAcquire || hasAcquireFence);
  }

  boolean hasAcquireFence() {
    return hasAcquireFence;
  }

  boolean hasNearAcquire() {
    return hasNearAcquire;
  }

  boolean hasGlobalAtomics() {
    return hasGlobalAtomics;
  }
}
