package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkMemoryBarrier;

/** Global memory barriers: drivers gain nothing from ones that name buffers. */
final class Barriers {
  private static final int KERNELS = VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
  private static final int TRANSFERS = VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
  private static final int ALL_STAGES =
      KERNELS | TRANSFERS | VK10.VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT;
  private static final int KERNEL_ACCESS =
      VK10.VK_ACCESS_SHADER_READ_BIT
          | VK10.VK_ACCESS_SHADER_WRITE_BIT
          | VK10.VK_ACCESS_UNIFORM_READ_BIT;
  private static final int TRANSFER_ACCESS =
      VK10.VK_ACCESS_TRANSFER_READ_BIT | VK10.VK_ACCESS_TRANSFER_WRITE_BIT;

  private Barriers() {}

  static void all(VkCommandBuffer commands) {
    record(
        commands,
        ALL_STAGES,
        VK10.VK_ACCESS_SHADER_WRITE_BIT | VK10.VK_ACCESS_TRANSFER_WRITE_BIT,
        ALL_STAGES,
        KERNEL_ACCESS | TRANSFER_ACCESS | VK10.VK_ACCESS_INDIRECT_COMMAND_READ_BIT);
  }

  static void betweenKernels(VkCommandBuffer commands) {
    record(commands, KERNELS, VK10.VK_ACCESS_SHADER_WRITE_BIT, KERNELS, KERNEL_ACCESS);
  }

  static void beforeHostRead(VkCommandBuffer commands) {
    record(
        commands,
        KERNELS | TRANSFERS,
        VK10.VK_ACCESS_SHADER_WRITE_BIT | VK10.VK_ACCESS_TRANSFER_WRITE_BIT,
        VK10.VK_PIPELINE_STAGE_HOST_BIT,
        VK10.VK_ACCESS_HOST_READ_BIT);
  }

  private static void record(
      VkCommandBuffer commands, int fromStages, int fromAccess, int toStages, int toAccess) {
    try (MemoryStack stack = stackPush()) {
      var barrier =
          VkMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(fromAccess)
              .dstAccessMask(toAccess);
      VK10.vkCmdPipelineBarrier(commands, fromStages, toStages, 0, barrier, null, null);
    }
  }
}
