package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.report.Profiler;
import java.util.function.Supplier;

/** An access through a pointer: finds each lane's address, and leaves out the faulty lanes. */
abstract class MemoryStep implements Step {
  static final int[] NO_RESULTS = {};
  private static final String READ_OUTSIDE = "what a helper invocation has read out of bounds";

  final AccessInstruction access;
  final int pointer;
  private final long extent;

  /** An access to {@code extent} bytes; 0 stands for one texel. */
  MemoryStep(AccessInstruction access, int pointer, long extent) {
    this.access = access;
    this.pointer = pointer;
    this.extent = extent;
  }

  /** Carries out the access for lanes in one region, at their addresses in its storage. */
  abstract void perform(Subgroup subgroup, MemoryRegion region, long mask, long[] addresses);

  /** The slots that the access gives values to. */
  abstract int[] results();

  /**
   * Gives results to lanes that make no access. They are defined, so that one fault makes one
   * report, except in helper invocations, whose faults show only through a derivative.
   */
  private void skip(Subgroup subgroup, long mask, String why) {
    long helpers = mask & subgroup.helpers;
    for (int slot : results()) {
      Register out = subgroup.registers[slot];
      out.fill(mask, 0);
      if (helpers != 0) out.undefine(helpers, new UndefinedOrigin.Unspecified(access.site(), why));
    }
  }

  /** The active lanes whose pointer may be used. The others are reported. */
  static long usable(Subgroup subgroup, Register pointers, InstructionSite site, String action) {
    for (long rest = pointers.undefined & subgroup.active; rest != 0; rest &= rest - 1) {
      int lane = LaneMasks.first(rest);
      if (pointers.origin(lane) instanceof UndefinedOrigin.Outside outside) {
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
      skip(subgroup, subgroup.active & ~left, READ_OUTSIDE);
    }
    if ((left & subgroup.helpers) != 0 && access.kind().writes()) {
      skip(subgroup, left & subgroup.helpers, "the result of an atomic in a helper invocation");
      left &= ~subgroup.helpers;
    }
    while (left != 0) {
      MemoryRegion region = subgroup.group.region(pointers[LaneMasks.first(left)]);
      long start = region.start();
      long base = region.resource().offset();
      long last = region.size() - extent;
      long inside = 0;
      for (long rest = left; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        long offset = pointers[lane] - start;
        addresses[lane] = base + offset;
        if (offset >= 0 && offset <= last) inside |= rest & -rest;
      }
      if (inside == 0) {
        refuse(subgroup, LaneMasks.first(left), region);
        left &= left - 1;
      } else {
        count(subgroup, region, inside, addresses);
        perform(subgroup, region, inside, addresses);
        left &= ~inside;
      }
    }
  }

  private void count(Subgroup subgroup, MemoryRegion region, long mask, long[] addresses) {
    Profiler profiler = subgroup.execution().profiler;
    if (profiler == null || region.variable().home instanceof ModuleVariable.Pushed) return;
    BoundResource.Texels texels = region.resource().texels();
    profiler.access(access, mask, addresses, texels == null ? extent : texels.format().bytes());
  }

  private void refuse(Subgroup subgroup, int lane, MemoryRegion region) {
    long offset = PackedPointers.offset(subgroup.registers[pointer].lanes[lane]);
    ModuleVariable.Element element = region.element(region.resource().offset() + offset);
    Supplier<String> summary =
        () ->
            region.variable() == ModuleVariable.NULL
                ? "the pointer is null"
                : "%s needs bytes %s to %s, but its buffer has %s"
                    .formatted(element.path(), offset, offset + extent - 1, region.size());
    var how =
        new UndefinedOrigin.Outside(
            access.site(), element.variable(), element.index().orElse(0), summary);
    subgroup.faults().outOfBounds(subgroup, lane, access.site(), access.kind().words(), how);
    skip(subgroup, 1L << lane, READ_OUTSIDE);
  }

  /** Why the scalar at an address is undefined. */
  final UndefinedOrigin originAt(MemoryRegion region, long address) {
    UndefinedOrigin stored = region.storage().origin(address);
    return stored != null
        ? stored
        : new UndefinedOrigin.Unwritten(access.site(), region.variable(), region.distance(address));
  }

  /**
   * Some undefined bits were stored. Workgroup memory keeps them so. A buffer observes them, unless
   * they are its own unwritten bits beside some new ones: the rest may follow in this run.
   */
  final void storedUndefined(
      Subgroup subgroup,
      int lane,
      MemoryRegion region,
      long address,
      int bytes,
      long bits,
      UndefinedOrigin origin) {
    if (access.space() == MemorySpace.WORKGROUP) {
      region.storage().undefine(address, bytes, bits);
      region.storage().setOrigin(address, origin);
    } else if ((~bits & LaneMasks.below(Byte.SIZE * bytes)) != 0
        && origin instanceof UndefinedOrigin.Unwritten unwritten
        && unwritten.variable().equals(region.variable())
        && unwritten.distance() == region.distance(address)) {
      region.storage().undefine(address, bytes, bits);
      subgroup.faults().storedInPart(subgroup, lane, origin, access.site(), region, address, bytes);
    } else {
      subgroup.faults().stored(subgroup, lane, origin, access.site(), region, address);
    }
  }
}
