package dev.jspirv.bench.runtime;

import static dev.jspirv.bench.runtime.BareDevice.check;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.SpirvModule;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkQueue;

/**
 * The peer for a first result: LWJGL alone opens a device and runs the module of {@link Increment}
 * from a file.
 */
final class BareFirstResult {
  private static final int VISIBLE =
      VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

  private BareFirstResult() {}

  public static void main(String[] args) throws IOException {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      var application =
          VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK11.VK_API_VERSION_1_1);
      var instanceInfo =
          VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
      check(VK10.vkCreateInstance(instanceInfo, null, out));
      VkInstance instance = new VkInstance(out.get(0), instanceInfo);
      VK10.vkEnumeratePhysicalDevices(instance, stack.ints(1), out);
      VkPhysicalDevice physical = new VkPhysicalDevice(out.get(0), instance);
      var queues =
          VkDeviceQueueCreateInfo.calloc(1, stack)
              .sType$Default()
              .pQueuePriorities(stack.floats(1));
      var deviceInfo = VkDeviceCreateInfo.calloc(stack).sType$Default().pQueueCreateInfos(queues);
      check(VK10.vkCreateDevice(physical, deviceInfo, null, out));
      VkDevice device = new VkDevice(out.get(0), physical, deviceInfo);
      VK10.vkGetDeviceQueue(device, 0, 0, out);
      BareDevice bare = new BareDevice(new VkQueue(out.get(0), device), 0);

      var bufferInfo =
          VkBufferCreateInfo.calloc(stack)
              .sType$Default()
              .size(Integer.BYTES)
              .usage(VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
      long buffer =
          bare.create(
              made -> VK10.vkCreateBuffer(device, bufferInfo, null, made), VK10::vkDestroyBuffer);
      var needs = VkMemoryRequirements.calloc(stack);
      VK10.vkGetBufferMemoryRequirements(device, buffer, needs);
      var types = VkPhysicalDeviceMemoryProperties.calloc(stack);
      VK10.vkGetPhysicalDeviceMemoryProperties(physical, types);
      int type = 0;
      while ((needs.memoryTypeBits() >> type & 1) == 0
          || (types.memoryTypes(type).propertyFlags() & VISIBLE) != VISIBLE) {
        type++;
      }
      var memoryInfo =
          VkMemoryAllocateInfo.calloc(stack)
              .sType$Default()
              .allocationSize(needs.size())
              .memoryTypeIndex(type);
      long memory =
          bare.create(
              made -> VK10.vkAllocateMemory(device, memoryInfo, null, made), VK10::vkFreeMemory);
      check(VK10.vkBindBufferMemory(device, buffer, memory, 0));
      check(VK10.vkMapMemory(device, memory, 0, Integer.BYTES, 0, out));
      IntBuffer counter = out.getIntBuffer(0, 1).put(0, 41);

      try (BareChain chain = new BareChain(bare, SpirvModule.read(Path.of(args[0])), buffer, 1)) {
        chain.run();
        System.out.println(counter.get(0));
      }
      VK10.vkDestroyDevice(device, null);
      VK10.vkDestroyInstance(instance, null);
    }
  }
}
