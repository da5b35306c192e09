package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.util.Arrays;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** Timestamps in a command buffer: one at its start, and one after each lap. */
final class Stopwatch {
  private final LogicalDevice device;
  private final int laps;
  private final long pool;

  Stopwatch(LogicalDevice device, int laps) {
    this.device = device;
    this.laps = laps;
    if (device.adapter.timestampBits == 0) throw device.lacks("timestamps");
    pool =
        device.create(
            "vkCreateQueryPool",
            (stack, out) -> {
              var create =
                  VkQueryPoolCreateInfo.calloc(stack)
                      .sType$Default()
                      .queryType(VK10.VK_QUERY_TYPE_TIMESTAMP);
              return VK10.vkCreateQueryPool(device.handle, create.queryCount(laps + 1), null, out);
            });
  }

  void reset(VkCommandBuffer commands) {
    VK10.vkCmdResetQueryPool(commands, pool, 0, laps + 1);
  }

  /** Reads the clock when all commands so far have ended. Mark 0 is the start. */
  void mark(VkCommandBuffer commands, int index) {
    VK10.vkCmdWriteTimestamp(commands, VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, index);
  }

  /** The nanoseconds from the start to the end of each lap. */
  long[] read() {
    long[] ticks = new long[laps + 1];
    int flags = VK10.VK_QUERY_RESULT_64_BIT | VK10.VK_QUERY_RESULT_WAIT_BIT;
    device.check(
        VK10.vkGetQueryPoolResults(device.handle, pool, 0, ticks.length, ticks, Long.BYTES, flags),
        "vkGetQueryPoolResults");
    long mask = -1L >>> (Long.SIZE - device.adapter.timestampBits);
    double period = device.adapter.limits().timestampPeriod();
    return Arrays.stream(ticks)
        .skip(1)
        .map(end -> Math.round(((end - ticks[0]) & mask) * period))
        .toArray();
  }

  void close() {
    VK10.vkDestroyQueryPool(device.handle, pool, null);
  }
}
