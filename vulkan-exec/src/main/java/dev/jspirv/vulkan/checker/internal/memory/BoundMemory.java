package dev.jspirv.vulkan.checker.internal.memory;

import dev.jspirv.vulkan.checker.internal.program.AccessSummary;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.race.ShadowMemory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The buffers, images and push constants of one run, with shadow memory where they can race. */
public final class BoundMemory {
  private final List<ByteStore> stores;
  private final MemoryRegion[][] regions;
  private final AddressSpace addresses;
  private final long[] starts;

  /** Binds each variable to the descriptors at the same place in {@code resources}. */
  public BoundMemory(
      List<ModuleVariable> variables, List<List<BoundResource>> resources, AddressSpace addresses) {
    this.addresses = addresses;
    starts =
        variables.stream().anyMatch(variable -> variable.home instanceof ModuleVariable.Addressed)
            ? addresses.starts()
            : new long[0];
    Map<ByteStore, AccessSummary> accesses = new HashMap<>();
    for (int number = 0; number < resources.size(); number++) {
      for (BoundResource resource : resources.get(number)) {
        BoundResource.Texels texels = resource.texels();
        accesses
            .computeIfAbsent(resource.storage(), unused -> new AccessSummary())
            .add(variables.get(number).accesses, texels == null ? 0 : texels.format().bytes());
      }
    }
    stores = List.copyOf(accesses.keySet());
    Map<ByteStore, @Nullable ShadowMemory> shadows = new HashMap<>();
    accesses.forEach(
        (store, summary) -> shadows.put(store, ShadowMemory.of(store.size(), summary)));
    regions = new MemoryRegion[resources.size()][];
    for (int number = 0; number < regions.length; number++) {
      List<BoundResource> descriptors = resources.get(number);
      regions[number] = new MemoryRegion[descriptors.size()];
      for (int i = 0; i < descriptors.size(); i++) {
        BoundResource resource = descriptors.get(i);
        long start = PackedPointers.to(number) + i * PackedPointers.DESCRIPTOR_STRIDE;
        regions[number][i] =
            new MemoryRegion(
                variables.get(number), start, resource, shadows.get(resource.storage()));
      }
    }
  }

  /** A region for each descriptor of a variable. */
  public MemoryRegion[] regions(int variable) {
    return regions[variable];
  }

  public AddressSpace addresses() {
    return addresses;
  }

  /**
   * Which of the open buffers an address belongs to, if only by its upper bits; negative for none.
   */
  public int bufferAt(long address) {
    return Arrays.binarySearch(starts, PackedPointers.start(address));
  }

  /** How many writes have changed any of it. */
  public long changes() {
    long sum = 0;
    for (ByteStore store : stores) sum += store.changes();
    return sum;
  }

  /** Drops the vector clocks that the run has left in its buffers and images. */
  public void forgetReleases() {
    stores.forEach(store -> store.releases.clear());
  }
}
