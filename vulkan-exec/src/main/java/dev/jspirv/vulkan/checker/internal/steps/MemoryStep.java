package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.machine.Access;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Origin;
import dev.jspirv.vulkan.checker.internal.machine.Pointers;
import dev.jspirv.vulkan.checker.internal.machine.Profiler;
import dev.jspirv.vulkan.checker.internal.machine.Region;
import dev.jspirv.vulkan.checker.internal.machine.Register;
import dev.jspirv.vulkan.checker.internal.machine.Resource;
import dev.jspirv.vulkan.checker.internal.machine.Shadow;
import dev.jspirv.vulkan.checker.internal.machine.Site;
import dev.jspirv.vulkan.checker.internal.machine.Space;
import dev.jspirv.vulkan.checker.internal.machine.Step;
import dev.jspirv.vulkan.checker.internal.machine.Subgroup;
import dev.jspirv.vulkan.checker.internal.machine.Variable;
import java.util.function.Supplier;

/** An access through a pointer: finds each lane's address, and leaves out the faulty lanes. */
abstract class MemoryStep implements Step {
  final Access access;
  final int pointer;
  private final long extent;

  /** An access to {@code extent} bytes; 0 stands for one texel. */
  MemoryStep(Access access, int pointer, long extent) {
    this.access = access;
    this.pointer = pointer;
    this.extent = extent;
  }

  /** Carries out the access for lanes in one region, at their addresses in its storage. */
  abstract void perform(Subgroup subgroup, Region region, long mask, long[] addresses);

  /** Gives a result to lanes whose access was refused, so that one fault makes one report. */
  abstract void skip(Subgroup subgroup, long mask);

  /** The active lanes whose pointer may be used. The others are reported. */
  static long usable(Subgroup subgroup, Register pointers, Site site, String action) {
    for (long rest = pointers.undefined & subgroup.active; rest != 0; rest &= rest - 1) {
      int lane = Lanes.first(rest);
      if (pointers.origin(lane) instanceof Origin.Outside outside) {
        subgroup.faults().outOfBounds(subgroup, lane, site, action, outside);
      } else {
        subgroup.faults().observed(subgroup, rest & -rest, pointers, site, "is used as an address");
      }
    }
    return subgroup.active & ~pointers.undefined;
  }

  @Override
  public void run(Subgroup subgroup) {
    Register register = subgroup.registers[pointer];
    long[] pointers = register.lanes;
    long[] addresses = subgroup.scratch;
    long left = subgroup.active;
    if ((register.undefined & left) != 0) {
      left = usable(subgroup, register, access.site(), access.kind().words());
      skip(subgroup, subgroup.active & ~left);
    }
    while (left != 0) {
      Region region = subgroup.workgroup.region(pointers[Lanes.first(left)]);
      long start = region.start();
      long base = region.resource().offset();
      long last = region.size() - extent;
      long inside = 0;
      for (long rest = left; rest != 0; rest &= rest - 1) {
        int lane = Lanes.first(rest);
        long offset = pointers[lane] - start;
        addresses[lane] = base + offset;
        if (offset >= 0 && offset <= last) inside |= rest & -rest;
      }
      if (inside == 0) {
        refuse(subgroup, Lanes.first(left), region);
        left &= left - 1;
      } else {
        count(subgroup, region, inside, addresses);
        perform(subgroup, region, inside, addresses);
        left &= ~inside;
      }
    }
  }

  private void count(Subgroup subgroup, Region region, long mask, long[] addresses) {
    Profiler profiler = subgroup.workgroup.launch().profiler;
    if (profiler == null || region.variable().home instanceof Variable.Pushed) return;
    Resource.Texels texels = region.resource().texels();
    profiler.access(access, mask, addresses, texels == null ? extent : texels.format().bytes());
  }

  private void refuse(Subgroup subgroup, int lane, Region region) {
    long offset = Pointers.offset(subgroup.registers[pointer].lanes[lane]);
    Variable.Element element = region.element(region.resource().offset() + offset);
    Supplier<String> summary =
        () ->
            region.variable() == Variable.NULL
                ? "the pointer is null"
                : "%s needs bytes %s to %s, but its buffer has %s"
                    .formatted(element.path(), offset, offset + extent - 1, region.size());
    var how =
        new Origin.Outside(access.site(), element.variable(), element.index().orElse(0), summary);
    subgroup.faults().outOfBounds(subgroup, lane, access.site(), access.kind().words(), how);
    skip(subgroup, 1L << lane);
  }

  /** Looks for races, if the region can have any. */
  final void check(
      Subgroup subgroup, Region region, long mask, long[] addresses, long offset, int bytes) {
    Shadow shadow = region.shadow();
    if (shadow != null) shadow.check(subgroup, access, region, mask, addresses, offset, bytes);
  }

  /** Why the scalar at an address is undefined. */
  final Origin originAt(Region region, long address) {
    Origin stored = region.storage().origin(address);
    return stored != null
        ? stored
        : new Origin.Unwritten(access.site(), region.variable(), region.distance(address));
  }

  /** An undefined value was stored: workgroup memory keeps it so, and a buffer observes it. */
  final void storedUndefined(
      Subgroup subgroup, int lane, Region region, long address, int bytes, Origin origin) {
    if (access.space() == Space.WORKGROUP) {
      region.storage().undefine(address, bytes, origin);
    } else {
      subgroup.faults().stored(subgroup, lane, origin, access.site(), region, address);
    }
  }
}
