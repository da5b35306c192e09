package dev.jspirv.vulkan.internal.driver.device;

import java.nio.IntBuffer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRPipelineExecutableProperties;
import org.lwjgl.vulkan.VkPipelineExecutableInfoKHR;
import org.lwjgl.vulkan.VkPipelineExecutableStatisticKHR;

/** Reads what VK_KHR_pipeline_executable_properties says of a compute pipeline. */
public final class PipelineStatistics {
  /** The flag that the pipeline must have been created with. */
  public static final int CAPTURE =
      KHRPipelineExecutableProperties.VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR;

  private PipelineStatistics() {}

  /** In the driver's order, and by its names. */
  public static Map<String, Number> of(LogicalDevice device, long pipeline) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var executable = VkPipelineExecutableInfoKHR.calloc(stack).sType$Default().pipeline(pipeline);
      IntBuffer count = stack.callocInt(1);
      query(device, executable, count, null);
      // Each is over 500 bytes, which is too much for LWJGL's stack.
      try (var all = VkPipelineExecutableStatisticKHR.calloc(count.get(0) + 1)) {
        all.forEach(VkPipelineExecutableStatisticKHR::sType$Default);
        query(device, executable, count, all);
        Map<String, Number> found = new LinkedHashMap<>();
        for (int i = 0; i < count.get(0); i++) {
          found.put(all.get(i).nameString(), valueOf(all.get(i)));
        }
        return Collections.unmodifiableMap(found);
      }
    }
  }

  private static void query(
      LogicalDevice device,
      VkPipelineExecutableInfoKHR executable,
      IntBuffer count,
      VkPipelineExecutableStatisticKHR.@Nullable Buffer all) {
    ResultCodes.check(
        KHRPipelineExecutableProperties.vkGetPipelineExecutableStatisticsKHR(
            device.handle, executable, count, all),
        "vkGetPipelineExecutableStatisticsKHR");
  }

  private static Number valueOf(VkPipelineExecutableStatisticKHR statistic) {
    return switch (statistic.format()) {
      case KHRPipelineExecutableProperties.VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_BOOL32_KHR ->
          Long.valueOf(statistic.value().b32() ? 1 : 0);
      case KHRPipelineExecutableProperties.VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_FLOAT64_KHR ->
          Double.valueOf(statistic.value().f64());
      // NVIDIA's driver 580 leaves other bits in the upper half of this one.
      default ->
          statistic.nameString().equals("Local Memory Size")
              ? Long.valueOf(statistic.value().u64() & 0xFFFFFFFFL)
              : Long.valueOf(statistic.value().i64());
    };
  }
}
