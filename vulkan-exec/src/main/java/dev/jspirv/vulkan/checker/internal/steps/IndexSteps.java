package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.DataLayout;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;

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
  public record Indexed(
      String name, long offset, DataLayout.Repeated layout, InstructionSite site) {}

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
        int lane = LaneMasks.first(rest);
        long pointer = pointers.lanes[lane];
        if (pointer != measured) {
          length = length(s, pointer + array.offset(), array.layout());
          measured = pointer;
        }
        long i = IntegerOperations.signed(indices.lanes[lane], bits);
        if (i >= 0 && i < length) {
          out.lanes[lane] = pointer + fixed + i * stride;
        } else {
          out.lanes[lane] = pointer;
          String name = array.name().isEmpty() ? s.group.region(pointer).name() : array.name();
          out.undefine(rest & -rest, outside(array.site(), name, i, length));
        }
      }
      out.inherit(pointers, s.active);
    };
  }

  private static UndefinedOrigin.Outside outside(
      InstructionSite site, String name, long index, long length) {
    return new UndefinedOrigin.Outside(
        site,
        name,
        index,
        () -> "index " + index + " is outside " + name + ", whose length is " + length);
  }

  private static long length(Subgroup subgroup, long start, DataLayout.Repeated array) {
    if (array.length() >= 0) return array.length();
    if (array.length() == DataLayout.ALL_DESCRIPTORS) return subgroup.group.descriptors(start);
    return elements(subgroup.group.region(start).size(), start, array);
  }

  private static long elements(long bufferBytes, long start, DataLayout.Repeated array) {
    return Math.max(0, bufferBytes - PackedPointers.offset(start)) / array.stride();
  }

  /**
   * The length of the array that ends a buffer. With {@code roundsUp} it is measured as by the
   * drivers that round a range up to 4 bytes. The added elements are still out of bounds.
   */
  public static Step arrayLength(int target, int base, Indexed array, boolean roundsUp) {
    return s -> {
      Register out = s.registers[target];
      Register pointers = s.registers[base];
      MemoryStep.usable(s, pointers, array.site(), "length taken");
      for (long rest = s.active; rest != 0; ) {
        long pointer = pointers.lanes[LaneMasks.first(rest)];
        long same = 0;
        for (long others = rest; others != 0; others &= others - 1) {
          if (pointers.lanes[LaneMasks.first(others)] == pointer) same |= others & -others;
        }
        long size = s.group.region(pointer).size();
        // Vulkan has no empty range, so an empty buffer is bound as one byte.
        if (roundsUp) size = (Math.max(1, size) + 3) & -4;
        out.fill(same, elements(size, pointer + array.offset(), array.layout()));
        rest &= ~same;
      }
    };
  }

  /** A pointer moved by whole elements, within its buffer or variable. */
  public static Step advance(
      int target, int base, int count, int bits, long stride, InstructionSite site) {
    return s -> {
      Register out = s.registers[target];
      Register pointers = s.registers[base];
      s.observe(s.registers[count], site, AS_INDEX);
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        long pointer = pointers.lanes[lane];
        long i = IntegerOperations.signed(s.registers[count].lanes[lane], bits);
        MemoryRegion region = s.group.region(pointer);
        long before = PackedPointers.offset(pointer) / stride;
        long after = Math.max(0, region.size() - PackedPointers.offset(pointer)) / stride;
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
  public static Step checkComponent(
      int index, int bits, int length, String name, InstructionSite site) {
    return s -> {
      s.observe(s.registers[index], site, AS_INDEX);
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        long i = IntegerOperations.signed(s.registers[index].lanes[lane], bits);
        if (i < 0 || i >= length) {
          s.faults().outOfBounds(s, lane, site, "indexed", outside(site, name, i, length));
        }
      }
    };
  }
}
