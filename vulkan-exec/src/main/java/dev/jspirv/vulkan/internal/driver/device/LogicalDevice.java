package dev.jspirv.vulkan.internal.driver.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;

/** A VkDevice and its allocator, with the checks that every call on them needs. */
public final class LogicalDevice {
  /** Extensions without feature flags, each enabled where it is offered. */
  private static final List<String> PLAIN_EXTENSIONS =
      List.of(
          "VK_KHR_portability_subset",
          "VK_KHR_spirv_1_4",
          "VK_KHR_shader_float_controls",
          "VK_KHR_shader_non_semantic_info",
          "VK_EXT_shader_subgroup_ballot",
          "VK_EXT_shader_subgroup_vote",
          "VK_GOOGLE_decorate_string",
          "VK_GOOGLE_hlsl_functionality1",
          "VK_GOOGLE_user_type",
          "VK_EXT_shader_stencil_export",
          "VK_NV_shader_subgroup_partitioned",
          "VK_AMD_gcn_shader",
          "VK_AMD_shader_ballot",
          "VK_AMD_shader_trinary_minmax");

  private static final String SWAPCHAIN = "VK_KHR_swapchain";

  public final Adapter adapter;
  public final VkDevice handle;
  public final long allocator;
  public final boolean hasAddresses;
  public final Set<String> extensions;

  public final Loans loans = new Loans();
  private volatile boolean lost;

  /**
   * Enables every feature that a module might need, since modules come later. Robust access alone
   * costs time, so a GPU has it only when asked.
   */
  public LogicalDevice(Adapter adapter, boolean robust) {
    this.adapter = adapter;
    hasAddresses = adapter.info.supports(DeviceFeature.BUFFER_DEVICE_ADDRESS);
    try (MemoryStack stack = stackPush()) {
      if (adapter.engine.isPresent()) {
        extensions = adapter.extensions;
        var made =
            VkDeviceCreateInfo.calloc(stack)
                .ppEnabledExtensionNames(Instance.names(extensions, stack));
        handle =
            new VkDevice(adapter.engine.get().device(), adapter.handle, made, adapter.apiVersion());
      } else {
        FeatureChain chain = everything(adapter, robust, stack);
        extensions = chain.extensions;
        handle = open(adapter, chain, stack);
      }
      PointerBuffer out = stack.mallocPointer(1);
      VmaAllocatorCreateInfo allocation =
          VmaAllocatorCreateInfo.calloc(stack)
              .flags(hasAddresses ? Vma.VMA_ALLOCATOR_CREATE_BUFFER_DEVICE_ADDRESS_BIT : 0)
              .instance(adapter.instance.handle)
              .physicalDevice(adapter.handle)
              .device(handle)
              .vulkanApiVersion(adapter.apiVersion())
              .pVulkanFunctions(
                  VmaVulkanFunctions.calloc(stack).set(adapter.instance.handle, handle));
      int result = Vma.vmaCreateAllocator(allocation, out);
      if (result < 0 && adapter.engine.isEmpty()) VK10.vkDestroyDevice(handle, null);
      ResultCodes.check(result, "vmaCreateAllocator");
      allocator = out.get(0);
    }
  }

  private static FeatureChain everything(Adapter adapter, boolean robust, MemoryStack stack) {
    FeatureChain chain = new FeatureChain(adapter.minorVersion, adapter.extensions, stack);
    Stream.concat(
            adapter.info.features().stream().map(DeviceFeature::vulkanName), adapter.flags.stream())
        .filter(flag -> robust || !flag.startsWith("robust"))
        .forEach(chain::enable);
    PLAIN_EXTENSIONS.stream().filter(adapter.extensions::contains).forEach(chain.extensions::add);
    if (adapter.instance.presents && adapter.extensions.contains(SWAPCHAIN)) {
      chain.extensions.add(SWAPCHAIN);
    }

    return chain;
  }

  private static VkDevice open(Adapter adapter, FeatureChain chain, MemoryStack stack) {
    VkDeviceQueueCreateInfo.Buffer queues = VkDeviceQueueCreateInfo.calloc(1, stack);
    queues.sType$Default().queueFamilyIndex(adapter.queueFamily).pQueuePriorities(stack.floats(1));
    VkDeviceCreateInfo create =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pNext(chain.head.address())
            .pQueueCreateInfos(queues)
            .ppEnabledExtensionNames(Instance.names(chain.extensions, stack));
    PointerBuffer out = stack.mallocPointer(1);
    ResultCodes.check(VK10.vkCreateDevice(adapter.handle, create, null, out), "vkCreateDevice");
    return new VkDevice(out.get(0), adapter.handle, create, adapter.apiVersion());
  }

  /** A call that creates one object. */
  public interface Creation {
    int call(MemoryStack stack, LongBuffer out);
  }

  public long create(String call, Creation creation) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer out = stack.callocLong(1);
      check(creation.call(stack, out), call);
      return out.get(0);
    }
  }

  public void check(int result, String call) {
    if (result == VK10.VK_ERROR_DEVICE_LOST) lost = true;
    ResultCodes.check(result, call);
  }

  /** Treats the device as lost from now on. */
  public void giveUp() {
    lost = true;
  }

  public boolean isLost() {
    return lost;
  }

  /** Throws if the device has been lost, or if the validation layer has spoken. */
  public void requireWell() {
    if (lost) throw ResultCodes.failure(VK10.VK_ERROR_DEVICE_LOST, "in an earlier call");
    adapter.instance.raiseMessages();
  }

  public DeviceException lacks(String what) {
    return new DeviceException(Reason.UNSUPPORTED, adapter.info + " does not support " + what);
  }

  public void close() {
    Vma.vmaDestroyAllocator(allocator);
    if (adapter.engine.isEmpty()) VK10.vkDestroyDevice(handle, null);
  }
}
