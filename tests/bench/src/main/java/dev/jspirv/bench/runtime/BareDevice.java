package dev.jspirv.bench.runtime;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.VulkanHandles;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** A device's raw handles as LWJGL has them, for peers that call Vulkan by hand. */
public final class BareDevice implements AutoCloseable {
  public final VkDevice device;
  public final VkQueue queue;

  private final Deque<Runnable> destructors = new ArrayDeque<>();
  private final long commandPool;

  /** One of Vulkan's vkDestroy functions. */
  public interface Destructor {
    void destroy(VkDevice device, long handle, @Nullable VkAllocationCallbacks allocator);
  }

  public BareDevice(VulkanHandles handles) {
    this(queueOf(handles), handles.queueFamily());
  }

  private static VkQueue queueOf(VulkanHandles handles) {
    try (MemoryStack stack = stackPush()) {
      var application = VkApplicationInfo.calloc(stack).apiVersion(handles.apiVersion());
      var instance =
          new VkInstance(
              handles.instance(), VkInstanceCreateInfo.calloc(stack).pApplicationInfo(application));
      var physical = new VkPhysicalDevice(handles.physicalDevice(), instance);
      return new VkQueue(
          handles.queue(),
          new VkDevice(handles.device(), physical, VkDeviceCreateInfo.calloc(stack)));
    }
  }

  BareDevice(VkQueue queue, int queueFamily) {
    this.queue = queue;
    device = queue.getDevice();
    try (MemoryStack stack = stackPush()) {
      var poolInfo =
          VkCommandPoolCreateInfo.calloc(stack)
              .sType$Default()
              .queueFamilyIndex(queueFamily)
              .flags(VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT);
      commandPool =
          create(
              out -> VK10.vkCreateCommandPool(device, poolInfo, null, out),
              VK10::vkDestroyCommandPool);
    }
  }

  /** Makes an object that is destroyed with this. */
  public long create(ToIntFunction<LongBuffer> creation, Destructor destructor) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer out = stack.mallocLong(1);
      check(creation.applyAsInt(out));
      long handle = out.get(0);
      destructors.push(() -> destructor.destroy(device, handle, null));
      return handle;
    }
  }

  public long fence(int flags, MemoryStack stack) {
    var info = VkFenceCreateInfo.calloc(stack).sType$Default().flags(flags);
    return create(out -> VK10.vkCreateFence(device, info, null, out), VK10::vkDestroyFence);
  }

  public VkCommandBuffer commands(MemoryStack stack) {
    PointerBuffer out = stack.mallocPointer(1);
    check(
        VK10.vkAllocateCommandBuffers(
            device,
            VkCommandBufferAllocateInfo.calloc(stack)
                .sType$Default()
                .commandPool(commandPool)
                .commandBufferCount(1),
            out));
    return new VkCommandBuffer(out.get(0), device);
  }

  public void describe(
      VkPipelineShaderStageCreateInfo info, int stage, SpirvModule module, MemoryStack stack) {
    byte[] code = module.toBytes();
    var shaderInfo =
        VkShaderModuleCreateInfo.calloc(stack)
            .sType$Default()
            .pCode(ByteBuffer.allocateDirect(code.length).put(code).flip());
    long shader =
        create(
            out -> VK10.vkCreateShaderModule(device, shaderInfo, null, out),
            VK10::vkDestroyShaderModule);
    info.sType$Default().stage(stage).module(shader).pName(stack.UTF8("main"));
  }

  public long kernel(SpirvModule module, long layout, MemoryStack stack) {
    var info = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
    describe(info.stage(), VK10.VK_SHADER_STAGE_COMPUTE_BIT, module, stack);
    return create(
        out -> VK10.vkCreateComputePipelines(device, 0, info, null, out), VK10::vkDestroyPipeline);
  }

  /** A descriptor set of whole storage buffers for kernels, and a pipeline layout for it. */
  public record Bindings(long layout, long set) {}

  public Bindings bindings(
      long[] buffers, VkPushConstantRange.@Nullable Buffer pushed, MemoryStack stack) {
    int storage = VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    var bindings = VkDescriptorSetLayoutBinding.calloc(buffers.length, stack);
    var ranges = VkDescriptorBufferInfo.calloc(buffers.length, stack);
    for (int i = 0; i < buffers.length; i++) {
      bindings
          .get(i)
          .binding(i)
          .descriptorType(storage)
          .descriptorCount(1)
          .stageFlags(VK10.VK_SHADER_STAGE_COMPUTE_BIT);
      ranges.get(i).buffer(buffers[i]).range(VK10.VK_WHOLE_SIZE);
    }
    var setInfo = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
    LongBuffer setLayout =
        stack.longs(
            create(
                out -> VK10.vkCreateDescriptorSetLayout(device, setInfo, null, out),
                VK10::vkDestroyDescriptorSetLayout));
    var layoutInfo =
        VkPipelineLayoutCreateInfo.calloc(stack)
            .sType$Default()
            .pSetLayouts(setLayout)
            .pPushConstantRanges(pushed);
    long layout =
        create(
            out -> VK10.vkCreatePipelineLayout(device, layoutInfo, null, out),
            VK10::vkDestroyPipelineLayout);
    var size = VkDescriptorPoolSize.calloc(1, stack).type(storage).descriptorCount(buffers.length);
    var poolInfo =
        VkDescriptorPoolCreateInfo.calloc(stack).sType$Default().maxSets(1).pPoolSizes(size);
    long pool =
        create(
            out -> VK10.vkCreateDescriptorPool(device, poolInfo, null, out),
            VK10::vkDestroyDescriptorPool);
    LongBuffer set = stack.mallocLong(1);
    check(
        VK10.vkAllocateDescriptorSets(
            device,
            VkDescriptorSetAllocateInfo.calloc(stack)
                .sType$Default()
                .descriptorPool(pool)
                .pSetLayouts(setLayout),
            set));
    var write =
        VkWriteDescriptorSet.calloc(1, stack)
            .sType$Default()
            .dstSet(set.get(0))
            .descriptorType(storage)
            .descriptorCount(buffers.length)
            .pBufferInfo(ranges);
    VK10.vkUpdateDescriptorSets(device, write, null);
    return new Bindings(layout, set.get(0));
  }

  public static void barrier(
      VkCommandBuffer commands, int from, int writes, int to, int accesses, MemoryStack stack) {
    var barrier =
        VkMemoryBarrier.calloc(1, stack)
            .sType$Default()
            .srcAccessMask(writes)
            .dstAccessMask(accesses);
    VK10.vkCmdPipelineBarrier(commands, from, to, 0, barrier, null, null);
  }

  public static void check(int result) {
    if (result != VK10.VK_SUCCESS) throw new IllegalStateException("VkResult " + result);
  }

  @Override
  public void close() {
    destructors.forEach(Runnable::run);
  }
}
