package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.machine.Access;
import dev.jspirv.vulkan.checker.internal.machine.Launch;
import dev.jspirv.vulkan.checker.internal.machine.Ordering;
import dev.jspirv.vulkan.checker.internal.machine.Origin;
import dev.jspirv.vulkan.checker.internal.machine.Region;
import dev.jspirv.vulkan.checker.internal.machine.Register;
import dev.jspirv.vulkan.checker.internal.machine.Semantics;
import dev.jspirv.vulkan.checker.internal.machine.Shadow;
import dev.jspirv.vulkan.checker.internal.machine.Storage;
import dev.jspirv.vulkan.checker.internal.machine.Subgroup;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An atomic load, store, update or compare-exchange, which the lanes do in the schedule's order.
 */
public final class Atomic extends MemoryStep {
  /** What makes an update a compare-exchange: where it fails, it is only {@code read}. */
  public record Comparison(int comparator, Access read, Semantics semantics) {}

  private final int bytes;
  private final Semantics semantics;
  private final int target;
  private final int operand;
  private final @Nullable LongBinaryOperator combine;
  private final @Nullable Comparison comparison;

  /** The new value is the operand, combined with the old one if there is a way to combine them. */
  public Atomic(
      Access access,
      int pointer,
      int bytes,
      Semantics semantics,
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
  void perform(Subgroup subgroup, Region region, long mask, long[] addresses) {
    Launch launch = subgroup.workgroup.launch();
    int[] order = launch.laneOrder;
    int count = launch.scheduler.orderLanes(mask, order);
    boolean laneByLane = comparison != null || subgroup.workgroup.program.synchronizes();
    if (comparison != null) {
      Register comparator = subgroup.registers[comparison.comparator()];
      subgroup.observe(comparator, access.site(), "decides a compare-exchange");
    }
    for (int i = 0; i < count; i++) {
      int lane = order[i];
      boolean wrote = update(subgroup, lane, region, addresses[lane]);
      if (laneByLane) order(subgroup, lane, region, addresses, wrote);
    }
    if (!laneByLane) check(subgroup, region, mask, addresses, 0, bytes);
  }

  private boolean update(Subgroup subgroup, int lane, Region region, long address) {
    Storage storage = region.storage();
    long old = storage.get(address, bytes);
    Origin oldOrigin = storage.isDefined(address, bytes) ? null : originAt(region, address);
    Register out = subgroup.registers[target];
    out.set(lane, old);
    if (oldOrigin != null) out.undefine(1L << lane, oldOrigin);
    if (access.kind() == Access.Kind.ATOMIC_READ) return false;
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
  private void order(Subgroup subgroup, int lane, Region region, long[] addresses, boolean wrote) {
    Comparison failed = wrote ? null : comparison;
    Access done = failed == null ? access : failed.read();
    Semantics order = failed == null ? semantics : failed.semantics();
    boolean synchronizes = subgroup.workgroup.program.synchronizes();
    if (synchronizes && done.kind() != Access.Kind.ATOMIC_WRITE) {
      Ordering.atomicRead(subgroup, lane, region.storage(), addresses[lane], order);
    }
    Shadow shadow = region.shadow();
    if (shadow != null) shadow.check(subgroup, done, region, 1L << lane, addresses, 0, bytes);
    if (synchronizes && wrote) {
      Ordering.atomicWrite(subgroup, lane, region.storage(), addresses[lane], done, order);
    }
  }

  @Override
  void skip(Subgroup subgroup, long mask) {
    subgroup.registers[target].fill(mask, 0);
  }
}
