package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Transfer;
import dev.jspirv.vulkan.internal.driver.device.Borrowed;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;

/** A buffer, in device-local memory unless it is {@link #shared}. */
final class VulkanMemory implements DeviceMemory {
  private final VulkanBackend backend;
  private final Allocation allocation;
  private Optional<Borrowed> borrowed = Optional.empty();
  private OptionalLong listedAddress = OptionalLong.empty();

  VulkanMemory(VulkanBackend backend, long bytes, boolean zeroed) {
    this.backend = backend;
    long words = Math.max(4, (bytes + 3) & -4L);
    allocation =
        backend.reclaiming(
            () ->
                words > backend.device.adapter.largestPiece
                    ? SparseBuffers.create(backend.device, backend.queue, words)
                    : Allocation.onDevice(backend.device, words));
    try {
      if (zeroed) VK10.vkCmdFillBuffer(backend.queue.transfers(), buffer(), 0, words, 0);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private VulkanMemory(VulkanBackend backend, Allocation allocation) {
    this.backend = backend;
    this.allocation = allocation;
  }

  /** A buffer of the runtime's own, which the host can read in place. */
  static VulkanMemory shared(VulkanBackend backend, long bytes) {
    return new VulkanMemory(
        backend, backend.reclaiming(() -> Allocation.shared(backend.device, bytes)));
  }

  static VulkanMemory borrow(VulkanBackend backend, Borrowed buffer, long bytes) {
    backend.device.loans.borrow(buffer);
    VulkanMemory memory = new VulkanMemory(backend, new Allocation(buffer.handle(), 0, bytes, 0));
    memory.borrowed = Optional.of(buffer);
    return memory;
  }

  /** The runtime's own buffers suit every use. */
  static void requireUsage(DeviceMemory memory, int usage, String name) {
    Optional<Borrowed> buffer = ((VulkanMemory) memory).borrowed;
    if (buffer.isPresent()) buffer.get().require(usage, name);
  }

  static long bufferOf(DeviceMemory memory) {
    return ((VulkanMemory) memory).buffer();
  }

  long mapped() {
    return allocation.mapped();
  }

  long buffer() {
    return allocation.buffer();
  }

  @Override
  public void write(long offset, long bytes, Transfer source) {
    requireUsage(this, VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT, "TRANSFER_DST");
    if (mapped() == 0) backend.staging.upload(buffer(), offset, bytes, source);
    else inPlace(offset, bytes, source);
  }

  @Override
  public void read(long offset, long bytes, Transfer target) {
    requireUsage(this, VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT, "TRANSFER_SRC");
    if (mapped() == 0) backend.staging.download(buffer(), offset, bytes, target);
    else inPlace(offset, bytes, target);
  }

  private void inPlace(long offset, long bytes, Transfer transfer) {
    backend.queue.finish();
    ParallelCopy.run(transfer, 0, mapped() + offset, Math.toIntExact(bytes));
  }

  /** Whether a command may write to memory that the host reads in place. */
  static boolean mayWriteForHost(Command command) {
    Stream<Descriptor> written =
        switch (command) {
          case Command.Copy copy -> Stream.of(copy.to());
          case Command.Launch launch ->
              launch.bindings().stream().flatMap(bound -> bound.descriptors().stream());
          case Command.Draw draw ->
              draw.bindings().stream().flatMap(bound -> bound.descriptors().stream());
          default -> Stream.empty();
        };
    return written.anyMatch(
        descriptor ->
            descriptor instanceof Descriptor.Range range
                && range.memory() instanceof VulkanMemory memory
                && memory.mapped() != 0);
  }

  @Override
  public OptionalLong handle() {
    return OptionalLong.of(buffer());
  }

  @Override
  public OptionalLong address() {
    if (!backend.device.hasAddresses) return OptionalLong.empty();
    requireUsage(this, VK12.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT, "SHADER_DEVICE_ADDRESS");
    long start = allocation.address(backend.device);
    backend.addresses.ifPresent(table -> table.add(start, allocation.bytes()));
    listedAddress = OptionalLong.of(start);
    return listedAddress;
  }

  @Override
  public void close() {
    listedAddress.ifPresent(start -> backend.addresses.ifPresent(table -> table.remove(start)));
    if (borrowed.isPresent()) {
      backend.device.loans.giveBack(borrowed.get());
    } else {
      backend.queue.whenUnused(this::free);
    }
  }

  /** Once no work uses it. */
  void free() {
    allocation.free(backend.device);
  }
}
