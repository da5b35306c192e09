package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.memory.BoundMemory;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import java.util.function.Supplier;

/** Pointers of physical storage, which are plain device addresses until they are followed. */
public final class AddressSteps {
  private AddressSteps() {}

  /**
   * Finds the buffer that an access lies in, as a descriptor of {@code variable}. If there is none,
   * or the address is misaligned, the pointer is marked, and the access is then a fault.
   */
  public static Step resolve(
      int target, int address, int variable, long bytes, int alignment, InstructionSite site) {
    return s -> {
      Register out = s.registers[target];
      Register addresses = s.registers[address];
      BoundMemory memory = s.execution().memory;
      MemoryRegion[] buffers = memory.regions(variable);
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        long at = addresses.lanes[lane];
        int buffer = memory.bufferAt(at);
        long offset = PackedPointers.offset(at);
        boolean inside = buffer >= 0 && offset + bytes <= buffers[buffer].size();
        if (inside && offset % alignment == 0) {
          out.set(lane, buffers[buffer].start() + offset);
          continue;
        }
        Supplier<String> why =
            () ->
                inside
                    ? "the address 0x%x is not a multiple of %d".formatted(at, alignment)
                    : memory.addresses().explain(at, bytes);
        out.set(lane, 0);
        out.undefine(
            rest & -rest, new UndefinedOrigin.Outside(site, ModuleVariable.ADDRESSED, at, why));
      }
      out.inherit(addresses, s.active);
    };
  }
}
