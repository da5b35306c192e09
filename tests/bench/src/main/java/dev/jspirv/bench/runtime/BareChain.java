package dev.jspirv.bench.runtime;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.VulkanHandles;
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
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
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
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** The peer: a chain of increments recorded by hand through LWJGL, on a device's raw handles. */
final class BareChain implements AutoCloseable {
  private static final int COMPUTE = VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
  private static final int STORAGE = VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

  private final VkDevice device;
  private final VkQueue queue;
  private final Deque<Runnable> destructors = new ArrayDeque<>();
  private final VkSubmitInfo submit = VkSubmitInfo.create().sType$Default();
  private final PointerBuffer submitted = PointerBuffer.allocateDirect(1);
  private final long fence;

  private interface Destructor {
    void destroy(VkDevice device, long handle, @Nullable VkAllocationCallbacks allocator);
  }

  BareChain(VulkanHandles handles, long buffer, int dispatches) {
    try (MemoryStack stack = stackPush()) {
      var application = VkApplicationInfo.calloc(stack).apiVersion(handles.apiVersion());
      var instance =
          new VkInstance(
              handles.instance(), VkInstanceCreateInfo.calloc(stack).pApplicationInfo(application));
      var physical = new VkPhysicalDevice(handles.physicalDevice(), instance);
      device = new VkDevice(handles.device(), physical, VkDeviceCreateInfo.calloc(stack));
      queue = new VkQueue(handles.queue(), device);
      var fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
      fence = create(out -> VK10.vkCreateFence(device, fenceInfo, null, out), VK10::vkDestroyFence);
      VkCommandBuffer commands = begin(handles.queueFamily(), stack);
      bind(commands, buffer, stack);
      var barrier = VkMemoryBarrier.calloc(1, stack).sType$Default();
      barrier
          .srcAccessMask(VK10.VK_ACCESS_SHADER_WRITE_BIT)
          .dstAccessMask(VK10.VK_ACCESS_SHADER_READ_BIT | VK10.VK_ACCESS_SHADER_WRITE_BIT);
      int stage = VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
      for (int i = 0; i < dispatches; i++) {
        if (i > 0) VK10.vkCmdPipelineBarrier(commands, stage, stage, 0, barrier, null, null);
        VK10.vkCmdDispatch(commands, 1, 1, 1);
      }
      check(VK10.vkEndCommandBuffer(commands));
      submit.pCommandBuffers(submitted.put(0, commands));
    }
  }

  void run() {
    check(VK10.vkQueueSubmit(queue, submit, fence));
    check(VK10.vkWaitForFences(device, fence, true, -1));
    check(VK10.vkResetFences(device, fence));
  }

  @Override
  public void close() {
    destructors.forEach(Runnable::run);
  }

  private VkCommandBuffer begin(int family, MemoryStack stack) {
    var poolInfo = VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(family);
    long pool =
        create(
            out -> VK10.vkCreateCommandPool(device, poolInfo, null, out),
            VK10::vkDestroyCommandPool);
    PointerBuffer out = stack.mallocPointer(1);
    var allocate =
        VkCommandBufferAllocateInfo.calloc(stack)
            .sType$Default()
            .commandPool(pool)
            .commandBufferCount(1);
    check(VK10.vkAllocateCommandBuffers(device, allocate, out));
    VkCommandBuffer commands = new VkCommandBuffer(out.get(0), device);
    check(
        VK10.vkBeginCommandBuffer(
            commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
    return commands;
  }

  private void bind(VkCommandBuffer commands, long buffer, MemoryStack stack) {
    int stage = VK10.VK_SHADER_STAGE_COMPUTE_BIT;
    var binding =
        VkDescriptorSetLayoutBinding.calloc(1, stack)
            .descriptorType(STORAGE)
            .descriptorCount(1)
            .stageFlags(stage);
    var setInfo = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(binding);
    LongBuffer setLayout =
        stack.longs(
            create(
                out -> VK10.vkCreateDescriptorSetLayout(device, setInfo, null, out),
                VK10::vkDestroyDescriptorSetLayout));
    var layoutInfo =
        VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(setLayout);
    long layout =
        create(
            out -> VK10.vkCreatePipelineLayout(device, layoutInfo, null, out),
            VK10::vkDestroyPipelineLayout);
    var shaderInfo =
        VkShaderModuleCreateInfo.calloc(stack)
            .sType$Default()
            .pCode(stack.bytes(Increment.MODULE.toBytes()));
    long shader =
        create(
            out -> VK10.vkCreateShaderModule(device, shaderInfo, null, out),
            VK10::vkDestroyShaderModule);
    var pipelineInfo = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
    pipelineInfo.stage().sType$Default().stage(stage).module(shader).pName(stack.UTF8("main"));
    long pipeline =
        create(
            out -> VK10.vkCreateComputePipelines(device, 0, pipelineInfo, null, out),
            VK10::vkDestroyPipeline);

    var size = VkDescriptorPoolSize.calloc(1, stack).type(STORAGE).descriptorCount(1);
    var poolInfo =
        VkDescriptorPoolCreateInfo.calloc(stack).sType$Default().maxSets(1).pPoolSizes(size);
    long pool =
        create(
            out -> VK10.vkCreateDescriptorPool(device, poolInfo, null, out),
            VK10::vkDestroyDescriptorPool);
    LongBuffer set = stack.mallocLong(1);
    var allocate =
        VkDescriptorSetAllocateInfo.calloc(stack)
            .sType$Default()
            .descriptorPool(pool)
            .pSetLayouts(setLayout);
    check(VK10.vkAllocateDescriptorSets(device, allocate, set));
    var write =
        VkWriteDescriptorSet.calloc(1, stack)
            .sType$Default()
            .dstSet(set.get(0))
            .descriptorType(STORAGE)
            .descriptorCount(1);
    write.pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer).range(Integer.BYTES));
    VK10.vkUpdateDescriptorSets(device, write, null);
    VK10.vkCmdBindPipeline(commands, COMPUTE, pipeline);
    VK10.vkCmdBindDescriptorSets(commands, COMPUTE, layout, 0, set, null);
  }

  private long create(ToIntFunction<LongBuffer> creation, Destructor destructor) {
    LongBuffer out = MemoryStack.stackMallocLong(1);
    check(creation.applyAsInt(out));
    long handle = out.get(0);
    destructors.push(() -> destructor.destroy(device, handle, null));
    return handle;
  }

  private static void check(int result) {
    if (result != VK10.VK_SUCCESS) throw new IllegalStateException("VkResult " + result);
  }
}
