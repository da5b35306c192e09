package dev.jspirv.bench.runtime;

import static dev.jspirv.bench.runtime.BareDevice.check;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.VulkanHandles;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkSubmitInfo;

/** The peer: a chain of increments recorded by hand through LWJGL, on a device's raw handles. */
final class BareChain implements AutoCloseable {
  private static final int COMPUTE = VK10.VK_PIPELINE_BIND_POINT_COMPUTE;

  private final BareDevice bare;
  private final VkSubmitInfo submit = VkSubmitInfo.create().sType$Default();
  private final PointerBuffer submitted = PointerBuffer.allocateDirect(1);
  private final long fence;

  BareChain(VulkanHandles handles, long buffer, int dispatches) {
    this(new BareDevice(handles), Increment.MODULE, buffer, dispatches);
  }

  BareChain(BareDevice bare, SpirvModule module, long buffer, int dispatches) {
    this.bare = bare;
    try (MemoryStack stack = stackPush()) {
      fence = bare.fence(0, stack);
      BareDevice.Bindings bindings = bare.bindings(new long[] {buffer}, null, stack);
      VkCommandBuffer commands = bare.commands(stack);
      check(
          VK10.vkBeginCommandBuffer(
              commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
      VK10.vkCmdBindPipeline(commands, COMPUTE, bare.kernel(module, bindings.layout(), stack));
      VK10.vkCmdBindDescriptorSets(
          commands, COMPUTE, bindings.layout(), 0, stack.longs(bindings.set()), null);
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
    check(VK10.vkQueueSubmit(bare.queue, submit, fence));
    check(VK10.vkWaitForFences(bare.device, fence, true, -1));
    check(VK10.vkResetFences(bare.device, fence));
  }

  @Override
  public void close() {
    bare.close();
  }
}
