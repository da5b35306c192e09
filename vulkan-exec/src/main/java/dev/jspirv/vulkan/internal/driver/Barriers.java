package dev.jspirv.vulkan.internal.driver;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.driver.device.StageFlags;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkMemoryBarrier;

/** Global memory barriers: drivers gain nothing from ones that name buffers. */
final class Barriers {
  private static final int ALL_STAGES = VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
  private static final int KERNEL_STAGES =
      VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT
          | VK10.VK_PIPELINE_STAGE_TRANSFER_BIT
          | VK10.VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT;
  private static final int SHADER_ACCESS =
      VK10.VK_ACCESS_SHADER_READ_BIT
          | VK10.VK_ACCESS_SHADER_WRITE_BIT
          | VK10.VK_ACCESS_UNIFORM_READ_BIT;

  private Barriers() {}

  static void all(VkCommandBuffer commands) {
    memoryBarrier(
        commands,
        ALL_STAGES,
        VK10.VK_ACCESS_MEMORY_WRITE_BIT,
        ALL_STAGES,
        VK10.VK_ACCESS_MEMORY_READ_BIT | VK10.VK_ACCESS_MEMORY_WRITE_BIT);
  }

  /**
   * Like {@link #all}, before commands that do not draw. It saves a microsecond on NVIDIA's driver.
   */
  static void beforeKernels(VkCommandBuffer commands) {

    memoryBarrier(
        commands,
        ALL_STAGES,
        VK10.VK_ACCESS_MEMORY_WRITE_BIT,
        KERNEL_STAGES,
        SHADER_ACCESS
            | VK10.VK_ACCESS_TRANSFER_READ_BIT
            | VK10.VK_ACCESS_TRANSFER_WRITE_BIT
            | VK10.VK_ACCESS_INDIRECT_COMMAND_READ_BIT);
  }

  /** Orders the shaders of one stage, and nothing else. */
  static void within(VkCommandBuffer commands, StageFlags stage) {
    int bit = stage.pipelineStage();
    memoryBarrier(commands, bit, VK10.VK_ACCESS_SHADER_WRITE_BIT, bit, SHADER_ACCESS);
  }

  static void record(VkCommandBuffer commands, Command.Barrier barrier) {
    if (barrier.onlyStage().isEmpty()) all(commands);
    else within(commands, StageFlags.of(barrier.onlyStage().get()));
  }

  static void beforeHostRead(VkCommandBuffer commands) {
    memoryBarrier(
        commands,
        ALL_STAGES,
        VK10.VK_ACCESS_MEMORY_WRITE_BIT,
        VK10.VK_PIPELINE_STAGE_HOST_BIT,
        VK10.VK_ACCESS_HOST_READ_BIT);
  }

  private static void memoryBarrier(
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
