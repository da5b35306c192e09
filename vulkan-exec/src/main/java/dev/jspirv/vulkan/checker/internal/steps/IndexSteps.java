package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Layout;
import dev.jspirv.vulkan.checker.internal.machine.Origin;
import dev.jspirv.vulkan.checker.internal.machine.Pointers;
import dev.jspirv.vulkan.checker.internal.machine.Region;
import dev.jspirv.vulkan.checker.internal.machine.Register;
import dev.jspirv.vulkan.checker.internal.machine.Site;
import dev.jspirv.vulkan.checker.internal.machine.Step;
import dev.jspirv.vulkan.checker.internal.machine.Subgroup;

/**
 * Pointer arithmetic. A pointer that leaves its array is marked, and is a fault once it is used.
 */
public final class IndexSteps {
  /**
   * An array that is indexed.
   *
   * @param name its path, or empty where only the running pointer knows the variable
   * @param offset where it starts, from the pointer
   */
  public record Indexed(String name, long offset, Layout.Repeated layout, Site site) {}

  private static final String AS_INDEX = "is used as an index";

  private IndexSteps() {}

  /** A pointer to an element, and {@code trailing} further on. */
  public static Step element(
      int target, int base, int index, int bits, Indexed array, long trailing) {
    long stride = array.layout().stride();
    long fixed = array.offset() + trailing;
    return s -> {
      Register out = s.registers[target];
      Register pointers = s.registers[base];
      Register indices = s.registers[index];
      s.observe(indices, array.site(), AS_INDEX);
      out.undefined &= ~s.active;
      long measured = -1;
      long length = 0;
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = Lanes.first(rest);
        long pointer = pointers.lanes[lane];
        if (pointer != measured) {
          length = length(s, pointer + array.offset(), array.layout());
          measured = pointer;
        }
        long i = Integers.signed(indices.lanes[lane], bits);
        if (i >= 0 && i < length) {
          out.lanes[lane] = pointer + fixed + i * stride;
        } else {
          out.lanes[lane] = pointer;
          String name = array.name().isEmpty() ? s.workgroup.region(pointer).name() : array.name();
          out.undefine(rest & -rest, outside(array.site(), name, i, length));
        }
      }
      out.inherit(pointers, s.active);
    };
  }

  private static Origin.Outside outside(Site site, String name, long index, long length) {
    return new Origin.Outside(
        site,
        name,
        index,
        () -> "index " + index + " is outside " + name + ", whose length is " + length);
  }

  private static long length(Subgroup subgroup, long start, Layout.Repeated array) {
    if (array.length() >= 0) return array.length();
    if (array.length() == Layout.ALL_DESCRIPTORS) return subgroup.workgroup.descriptors(start);
    long bytes = subgroup.workgroup.region(start).size() - Pointers.offset(start);
    return Math.max(0, bytes) / array.stride();
  }

  /** The length of the array that ends a buffer. */
  public static Step arrayLength(int target, int base, Indexed array) {
    return s -> {
      Register out = s.registers[target];
      Register pointers = s.registers[base];
      MemoryStep.usable(s, pointers, array.site(), "length taken");
      for (long rest = s.active; rest != 0; ) {
        long pointer = pointers.lanes[Lanes.first(rest)];
        long same = 0;
        for (long others = rest; others != 0; others &= others - 1) {
          if (pointers.lanes[Lanes.first(others)] == pointer) same |= others & -others;
        }
        out.fill(same, length(s, pointer + array.offset(), array.layout()));
        rest &= ~same;
      }
    };
  }

  /** A pointer moved by whole elements, within its buffer or variable. */
  public static Step advance(int target, int base, int count, int bits, long stride, Site site) {
    return s -> {
      Register out = s.registers[target];
      Register pointers = s.registers[base];
      s.observe(s.registers[count], site, AS_INDEX);
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = Lanes.first(rest);
        long pointer = pointers.lanes[lane];
        long i = Integers.signed(s.registers[count].lanes[lane], bits);
        Region region = s.workgroup.region(pointer);
        long before = Pointers.offset(pointer) / stride;
        long after = Math.max(0, region.size() - Pointers.offset(pointer)) / stride;
        boolean inside = i >= -before && i <= after;
        out.set(lane, inside ? pointer + i * stride : pointer);
        if (!inside) {
          out.undefine(rest & -rest, outside(site, region.name(), before + i, before + after));
        }
      }
      out.inherit(pointers, s.active);
    };
  }

  /** Checks a run-time index into a vector that is a value. */
  public static Step checkComponent(int index, int bits, int length, String name, Site site) {
    return s -> {
      s.observe(s.registers[index], site, AS_INDEX);
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = Lanes.first(rest);
        long i = Integers.signed(s.registers[index].lanes[lane], bits);
        if (i < 0 || i >= length) {
          s.faults().outOfBounds(s, lane, site, "indexed", outside(site, name, i, length));
        }
      }
    };
  }
}
