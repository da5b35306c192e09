package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.internal.backend.Memory;
import dev.jspirv.vulkan.internal.backend.Transfer;
import java.util.OptionalLong;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRBufferDeviceAddress;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;

/** A buffer in device-local memory. */
final class VulkanMemory implements Memory {
  private final VulkanBackend backend;
  private final Allocation allocation;

  VulkanMemory(VulkanBackend backend, long bytes, boolean zeroed) {
    this.backend = backend;
    long words = Math.max(4, (bytes + 3) & -4L);
    allocation = backend.reclaiming(() -> Allocation.onDevice(backend.device, words));
    try {
      if (zeroed) VK10.vkCmdFillBuffer(backend.queue.transfers(), buffer(), 0, words, 0);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  static long bufferOf(Memory memory) {
    return ((VulkanMemory) memory).buffer();
  }

  long buffer() {
    return allocation.buffer();
  }

  @Override
  public void write(long offset, long bytes, Transfer source) {
    backend.staging.upload(buffer(), offset, bytes, source);
  }

  @Override
  public void read(long offset, long bytes, Transfer target) {
    backend.staging.download(buffer(), offset, bytes, target);
  }

  @Override
  public OptionalLong handle() {
    return OptionalLong.of(buffer());
  }

  @Override
  public OptionalLong address() {
    LogicalDevice device = backend.device;
    if (!device.hasAddresses) return OptionalLong.empty();
    try (MemoryStack stack = stackPush()) {
      var info = VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(buffer());
      return OptionalLong.of(
          device.adapter.minorVersion >= 2
              ? VK12.vkGetBufferDeviceAddress(device.handle, info)
              : KHRBufferDeviceAddress.vkGetBufferDeviceAddressKHR(device.handle, info));
    }
  }

  @Override
  public void close() {
    backend.queue.whenUnused(() -> allocation.free(backend.device));
  }
}
