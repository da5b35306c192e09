package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.execute.ProgramRun;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.ScopedSemantics;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An atomic load, store, update or compare-exchange, which the lanes do in the schedule's order.
 */
public final class AtomicAccessStep extends MemoryStep {
  /** The extra operands of a compare-exchange. One that fails counts as the access {@code read}. */
  public record Comparison(int comparator, AccessInstruction read, ScopedSemantics semantics) {}

  private final int bytes;
  private final ScopedSemantics semantics;
  private final int target;
  private final int operand;
  private final @Nullable LongBinaryOperator combine;
  private final @Nullable Comparison comparison;

  /** It stores {@code combine(old, operand)}, or the operand itself if {@code combine} is null. */
  public AtomicAccessStep(
      AccessInstruction access,
      int pointer,
      int bytes,
      ScopedSemantics semantics,
      int target,
      int operand,
      @Nullable LongBinaryOperator combine,
      @Nullable Comparison comparison) {
    super(access, pointer, bytes);
    this.bytes = bytes;
    this.semantics = semantics;
    this.target = target;
    this.operand = operand;
    this.combine = combine;
    this.comparison = comparison;
  }

  @Override
  void perform(Subgroup subgroup, MemoryRegion region, long mask, long[] addresses) {
    ProgramRun run = subgroup.execution();
    int[] order = run.laneOrder;
    int count = run.interleaver.orderLanes(mask, order);
    boolean laneByLane =
        comparison != null || subgroup.group.program.synchronization().throughAtomics();
    if (comparison != null) {
      Register comparator = subgroup.registers[comparison.comparator()];
      subgroup.observe(comparator, access.site(), "decides a compare-exchange");
    }
    for (int i = 0; i < count; i++) {
      int lane = order[i];
      boolean wrote = update(subgroup, lane, region, addresses[lane]);
      if (laneByLane) order(subgroup, lane, region, addresses, wrote);
    }
    if (!laneByLane) subgroup.checkRaces(access, region, mask, addresses, 0, bytes);
  }

  private boolean update(Subgroup subgroup, int lane, MemoryRegion region, long address) {
    ByteStore storage = region.storage();
    long old = storage.get(address, bytes);
    UndefinedOrigin oldOrigin =
        storage.isDefined(address, bytes) ? null : originAt(region, address);
    Register out = subgroup.registers[target];
    out.set(lane, old);
    if (oldOrigin != null) out.undefine(1L << lane, oldOrigin);
    if (access.kind() == AccessInstruction.Kind.ATOMIC_READ) return false;
    if (comparison != null) {
      subgroup.observe(1L << lane, out, access.site(), "decides a compare-exchange");
      if (old != subgroup.registers[comparison.comparator()].lanes[lane]) return false;
    }
    Register value = subgroup.registers[operand];
    long bits = value.lanes[lane];
    storage.set(address, bytes, combine == null ? bits : combine.applyAsLong(old, bits));
    if (oldOrigin != null && combine != null) {
      storedUndefined(subgroup, lane, region, address, bytes, oldOrigin);
    } else if (value.isUndefined(lane)) {
      storedUndefined(subgroup, lane, region, address, bytes, value.origin(lane));
    }
    return true;
  }

  /** The access itself comes after what it acquires, and before what it releases. */
  private void order(
      Subgroup subgroup, int lane, MemoryRegion region, long[] addresses, boolean wrote) {
    Comparison failed = wrote ? null : comparison;
    AccessInstruction done = failed == null ? access : failed.read();
    ScopedSemantics order = failed == null ? semantics : failed.semantics();
    boolean synchronizes = subgroup.group.program.synchronization().throughAtomics();
    if (synchronizes && done.kind() != AccessInstruction.Kind.ATOMIC_WRITE) {
      subgroup.clocks.atomicRead(lane, region.storage().releases, addresses[lane], order);
    }
    subgroup.checkRaces(done, region, 1L << lane, addresses, 0, bytes);
    if (synchronizes && wrote) {
      subgroup.clocks.atomicWrite(lane, region.storage().releases, addresses[lane], done, order);
    }
  }

  @Override
  void skip(Subgroup subgroup, long mask) {
    subgroup.registers[target].fill(mask, 0);
  }
}
