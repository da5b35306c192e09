package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.machine.Access;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Layout;
import dev.jspirv.vulkan.checker.internal.machine.Pointers;
import dev.jspirv.vulkan.checker.internal.machine.Region;
import dev.jspirv.vulkan.checker.internal.machine.Register;
import dev.jspirv.vulkan.checker.internal.machine.Step;
import dev.jspirv.vulkan.checker.internal.machine.Storage;
import dev.jspirv.vulkan.checker.internal.machine.Subgroup;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Plain loads and stores of buffers, push constants and workgroup memory. */
public final class Transfers {
  private Transfers() {}

  /** A load; {@code uniform} says that the pointer is the same in all lanes. */
  public static Step load(Access access, int pointer, Layout layout, int[] slots, boolean uniform) {
    return new Load(access, pointer, layout, slots, uniform);
  }

  public static Step store(Access access, int pointer, Layout layout, int[] slots) {
    return new Store(access, pointer, layout, slots);
  }

  private abstract static class Transfer extends MemoryStep {
    final int[] slots;
    final long[] offsets;
    final int[] sizes;

    Transfer(Access access, int pointer, Layout layout, int[] slots) {
      super(access, pointer, layout.size());
      this.slots = slots;
      LongStream.Builder allOffsets = LongStream.builder();
      IntStream.Builder allSizes = IntStream.builder();
      layout.forEachLeaf(
          0,
          (offset, size) -> {
            allOffsets.add(offset);
            allSizes.add(size);
          });
      offsets = allOffsets.build().toArray();
      sizes = allSizes.build().toArray();
    }
  }

  private static final class Load extends Transfer {
    private final boolean uniform;
    private final long extent;

    Load(Access access, int pointer, Layout layout, int[] slots, boolean uniform) {
      super(access, pointer, layout, slots);
      this.uniform = uniform;
      extent = layout.size();
    }

    @Override
    public void run(Subgroup subgroup) {
      if (!uniform || !broadcast(subgroup)) super.run(subgroup);
    }

    /** Reads once for all lanes, if there is nothing to check or count. */
    private boolean broadcast(Subgroup subgroup) {
      long at = subgroup.registers[pointer].lanes[0];
      Region region = subgroup.workgroup.region(at);
      Storage storage = region.storage();
      if (region.shadow() != null
          || !storage.isAllDefined()
          || Pointers.offset(at) + extent > region.size()
          || subgroup.workgroup.launch().profiler != null) {
        return false;
      }
      long address = region.resource().offset() + Pointers.offset(at);
      for (int part = 0; part < slots.length; part++) {
        long value = storage.get(address + offsets[part], sizes[part]);
        subgroup.registers[slots[part]].fill(subgroup.active, value);
      }
      return true;
    }

    @Override
    void perform(Subgroup subgroup, Region region, long mask, long[] addresses) {
      Storage storage = region.storage();
      for (int part = 0; part < slots.length; part++) {
        Register out = subgroup.registers[slots[part]];
        long offset = offsets[part];
        int size = sizes[part];
        for (long rest = mask; rest != 0; rest &= rest - 1) {
          int lane = Lanes.first(rest);
          out.lanes[lane] = storage.get(addresses[lane] + offset, size);
        }
        out.undefined &= ~mask;
        for (long rest = storage.isAllDefined() ? 0 : mask; rest != 0; rest &= rest - 1) {
          long address = addresses[Lanes.first(rest)] + offset;
          if (!storage.isDefined(address, size)) {
            out.undefine(rest & -rest, originAt(region, address));
          }
        }
        check(subgroup, region, mask, addresses, offset, size);
      }
    }

    @Override
    void skip(Subgroup subgroup, long mask) {
      for (int slot : slots) subgroup.registers[slot].fill(mask, 0);
    }
  }

  private static final class Store extends Transfer {
    Store(Access access, int pointer, Layout layout, int[] slots) {
      super(access, pointer, layout, slots);
    }

    @Override
    void perform(Subgroup subgroup, Region region, long mask, long[] addresses) {
      Storage storage = region.storage();
      for (int part = 0; part < slots.length; part++) {
        Register value = subgroup.registers[slots[part]];
        long offset = offsets[part];
        int size = sizes[part];
        for (long rest = mask; rest != 0; rest &= rest - 1) {
          int lane = Lanes.first(rest);
          storage.set(addresses[lane] + offset, size, value.lanes[lane]);
        }
        for (long rest = mask & value.undefined; rest != 0; rest &= rest - 1) {
          int lane = Lanes.first(rest);
          storedUndefined(
              subgroup, lane, region, addresses[lane] + offset, size, value.origin(lane));
        }
        check(subgroup, region, mask, addresses, offset, size);
      }
    }

    @Override
    void skip(Subgroup subgroup, long mask) {}
  }
}
