package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.DataLayout;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.program.Register;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Plain loads and stores of buffers, push constants and workgroup memory. */
public final class LoadStoreSteps {
  private LoadStoreSteps() {}

  /** A load; {@code uniform} says that the pointer is the same in all lanes. */
  public static Step load(
      AccessInstruction access, int pointer, DataLayout layout, int[] slots, boolean uniform) {
    return new Load(access, pointer, layout, slots, uniform);
  }

  public static Step store(AccessInstruction access, int pointer, DataLayout layout, int[] slots) {
    return new Store(access, pointer, layout, slots);
  }

  private abstract static class Transfer extends MemoryStep {
    final int[] slots;
    final long[] offsets;
    final int[] sizes;

    Transfer(AccessInstruction access, int pointer, DataLayout layout, int[] slots) {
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

    Load(AccessInstruction access, int pointer, DataLayout layout, int[] slots, boolean uniform) {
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
      MemoryRegion region = subgroup.group.region(at);
      ByteStore storage = region.storage();
      if (region.shadow() != null
          || !storage.isAllDefined()
          || PackedPointers.offset(at) + extent > region.size()
          || subgroup.execution().profiler != null) {
        return false;
      }
      long address = region.resource().offset() + PackedPointers.offset(at);
      for (int part = 0; part < slots.length; part++) {
        long value = storage.get(address + offsets[part], sizes[part]);
        subgroup.registers[slots[part]].fill(subgroup.active, value);
      }
      return true;
    }

    @Override
    void perform(Subgroup subgroup, MemoryRegion region, long mask, long[] addresses) {
      ByteStore storage = region.storage();
      for (int part = 0; part < slots.length; part++) {
        Register out = subgroup.registers[slots[part]];
        long offset = offsets[part];
        int size = sizes[part];
        for (long rest = mask; rest != 0; rest &= rest - 1) {
          int lane = LaneMasks.first(rest);
          out.lanes[lane] = storage.get(addresses[lane] + offset, size);
        }
        out.undefined &= ~mask;
        for (long rest = storage.isAllDefined() ? 0 : mask; rest != 0; rest &= rest - 1) {
          long address = addresses[LaneMasks.first(rest)] + offset;
          long bits = storage.undefinedBits(address, size);
          if (bits != 0) out.undefineBits(LaneMasks.first(rest), bits, originAt(region, address));
        }
        subgroup.checkRaces(access, region, mask, addresses, offset, size);
      }
    }

    @Override
    int[] results() {
      return slots;
    }
  }

  private static final class Store extends Transfer {
    Store(AccessInstruction access, int pointer, DataLayout layout, int[] slots) {
      super(access, pointer, layout, slots);
    }

    @Override
    void perform(Subgroup subgroup, MemoryRegion region, long mask, long[] addresses) {
      ByteStore storage = region.storage();
      for (int part = 0; part < slots.length; part++) {
        Register value = subgroup.registers[slots[part]];
        long offset = offsets[part];
        int size = sizes[part];
        for (long rest = mask; rest != 0; rest &= rest - 1) {
          int lane = LaneMasks.first(rest);
          storage.set(addresses[lane] + offset, size, value.lanes[lane]);
        }
        for (long rest = mask & value.undefined; rest != 0; rest &= rest - 1) {
          int lane = LaneMasks.first(rest);
          storedUndefined(
              subgroup,
              lane,
              region,
              addresses[lane] + offset,
              size,
              value.undefinedBits(lane),
              value.origin(lane));
        }
        subgroup.checkRaces(access, region, mask, addresses, offset, size);
      }
    }

    @Override
    int[] results() {
      return NO_RESULTS;
    }
  }
}
