package dev.jspirv.vulkan;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** Finds a buffer's address as a user's own LWJGL code would, unseen by the runtime. */
final class ForeignAddress {
  private ForeignAddress() {}

  static long of(VulkanHandles handles, long buffer) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var application = VkApplicationInfo.calloc(stack).apiVersion(handles.apiVersion());
      var instance =
          new VkInstance(
              handles.instance(), VkInstanceCreateInfo.calloc(stack).pApplicationInfo(application));
      var physical = new VkPhysicalDevice(handles.physicalDevice(), instance);
      var device = new VkDevice(handles.device(), physical, VkDeviceCreateInfo.calloc(stack));
      return VK12.vkGetBufferDeviceAddress(
          device, VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(buffer));
    }
  }
}
