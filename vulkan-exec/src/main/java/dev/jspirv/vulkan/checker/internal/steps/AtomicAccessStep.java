package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.arithmetic.BitDefinedness;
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

  /** How the old value and the operand give the new value, and its undefined bits. */
  public record Update(LongBinaryOperator combine, BitDefinedness definedness) {}

  private final int bytes;
  private final ScopedSemantics semantics;
  private final int target;
  private final int operand;
  private final @Nullable Update update;
  private final @Nullable Comparison comparison;

  /** It stores the result of {@code update}, or the operand itself if that is null. */
  public AtomicAccessStep(
      AccessInstruction access,
      int pointer,
      int bytes,
      ScopedSemantics semantics,
      int target,
      int operand,
      @Nullable Update update,
      @Nullable Comparison comparison) {
    super(access, pointer, bytes);
    this.bytes = bytes;
    this.semantics = semantics;
    this.target = target;
    this.operand = operand;
    this.update = update;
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
      boolean wrote = performLane(subgroup, lane, region, addresses[lane]);
      if (laneByLane) order(subgroup, lane, region, addresses, wrote);
    }
    if (!laneByLane) subgroup.checkRaces(access, region, mask, addresses, 0, bytes);
  }

  private boolean performLane(Subgroup subgroup, int lane, MemoryRegion region, long address) {
    ByteStore storage = region.storage();
    long old = storage.get(address, bytes);
    long oldBits = storage.undefinedBits(address, bytes);
    Register out = subgroup.registers[target];
    out.set(lane, old);
    if (oldBits != 0) out.undefineBits(lane, oldBits, originAt(region, address));
    if (access.kind() == AccessInstruction.Kind.ATOMIC_READ) return false;
    if (comparison != null) {
      subgroup.observe(1L << lane, out, access.site(), "decides a compare-exchange");
      if (old != subgroup.registers[comparison.comparator()].lanes[lane]) return false;
    }
    Register value = subgroup.registers[operand];
    long given = value.lanes[lane];
    storage.set(address, bytes, update == null ? given : update.combine().applyAsLong(old, given));
    long bits = value.undefinedBits(lane);
    if (update != null && (oldBits | bits) != 0) {
      bits = update.definedness().undefinedBits(old, given, 0, oldBits, bits, 0);
    }
    if (bits != 0) {
      UndefinedOrigin origin = (update != null && oldBits != 0 ? out : value).origin(lane);
      storedUndefined(subgroup, lane, region, address, bytes, bits, origin);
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
  int[] results() {
    return new int[] {target};
  }
}
