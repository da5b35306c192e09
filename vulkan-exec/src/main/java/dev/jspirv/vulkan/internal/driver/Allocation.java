package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Locale;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.KHRBufferDeviceAddress;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;

/**
 * A VkBuffer with its memory.
 *
 * @param mapped where the host sees it, or 0
 * @param pieces the memory of a sparse buffer, whose own {@code memory} is 0
 */
record Allocation(long buffer, long memory, long bytes, long mapped, List<Long> pieces) {
  private static final int TRANSFER =
      VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;

  /** Vertex and index use are for people who draw with their own code what kernels computed. */
  private static final int ANY_USE =
      TRANSFER
          | VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
          | VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
          | VK10.VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT
          | VK10.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT
          | VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT
          | VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
          | VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;

  private static final int MAPPED =
      Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT | Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT;
  private static final int VISIBLE =
      VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

  Allocation(long buffer, long memory, long bytes, long mapped) {
    this(buffer, memory, bytes, mapped, List.of());
  }

  static Allocation onDevice(LogicalDevice device, long bytes) {
    return create(device, bytes, anyUse(device), 0, VK10.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
  }

  /** For kernels and the host alike. */
  static Allocation shared(LogicalDevice device, long bytes) {
    return create(device, bytes, anyUse(device), MAPPED, VISIBLE);
  }

  static Allocation onHost(LogicalDevice device, long bytes) {
    return create(
        device, bytes, TRANSFER, MAPPED | Vma.VMA_ALLOCATION_CREATE_DEDICATED_MEMORY_BIT, VISIBLE);
  }

  static int anyUse(LogicalDevice device) {
    return ANY_USE | (device.hasAddresses ? VK12.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT : 0);
  }

  private static Allocation create(
      LogicalDevice device, long bytes, int usage, int flags, int required) {
    try (MemoryStack stack = stackPush()) {
      var create = VkBufferCreateInfo.calloc(stack).sType$Default().size(bytes).usage(usage);
      var place = VmaAllocationCreateInfo.calloc(stack).flags(flags).requiredFlags(required);
      place.usage(
          flags == 0
              ? Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE
              : Vma.VMA_MEMORY_USAGE_AUTO_PREFER_HOST);
      LongBuffer buffer = stack.mallocLong(1);
      PointerBuffer memory = stack.mallocPointer(1);
      VmaAllocationInfo info = VmaAllocationInfo.calloc(stack);
      int result = Vma.vmaCreateBuffer(device.allocator, create, place, buffer, memory, info);
      if (result < 0) {
        device.check(result, String.format(Locale.ROOT, "allocating %,d bytes", bytes));
      }
      return new Allocation(buffer.get(0), memory.get(0), bytes, info.pMappedData());
    }
  }

  /** Where kernels see it, on a device that has addresses. */
  long address(LogicalDevice device) {
    try (MemoryStack stack = stackPush()) {
      var info = VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(buffer);
      return device.adapter.minorVersion >= 2
          ? VK12.vkGetBufferDeviceAddress(device.handle, info)
          : KHRBufferDeviceAddress.vkGetBufferDeviceAddressKHR(device.handle, info);
    }
  }

  void free(LogicalDevice device) {
    Vma.vmaDestroyBuffer(device.allocator, buffer, memory);
    for (long piece : pieces) Vma.vmaFreeMemory(device.allocator, piece);
  }
}
