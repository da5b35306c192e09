package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/** Refuses a layout that is above a device's limits, which no driver is bound to notice. */
final class DescriptorLimits {
  /** Drivers size tables by the highest binding number, and Vulkan sets no limit on it. */
  private static final int MOST_BINDING_NUMBER = 65_535;

  private final String program;
  private final Adapter adapter;
  private final Map<Binding.Kind, Long> totals = new EnumMap<>(Binding.Kind.class);

  DescriptorLimits(String program, Adapter adapter) {
    this.program = program;
    this.adapter = adapter;
  }

  void add(Binding binding, int count) {
    require(
        Integer.toUnsignedLong(binding.set()) + 1,
        adapter.limits().maxBoundDescriptorSets(),
        "descriptor sets");
    require(Integer.toUnsignedLong(binding.binding()), MOST_BINDING_NUMBER, "as a binding number");
    totals.merge(binding.kind(), Integer.toUnsignedLong(count), Long::sum);
  }

  void check() {
    VkPhysicalDeviceLimits limits = adapter.limits();
    require(
        total(Binding.Kind.STORAGE_BUFFER),
        limits.maxPerStageDescriptorStorageBuffers(),
        "storage buffers");
    require(
        total(Binding.Kind.UNIFORM_BUFFER),
        limits.maxPerStageDescriptorUniformBuffers(),
        "uniform buffers");
    require(
        total(Binding.Kind.STORAGE_IMAGE, Binding.Kind.STORAGE_TEXEL_BUFFER),
        limits.maxPerStageDescriptorStorageImages(),
        "storage images");
    require(
        total(
            Binding.Kind.SAMPLED_IMAGE,
            Binding.Kind.COMBINED_IMAGE_SAMPLER,
            Binding.Kind.UNIFORM_TEXEL_BUFFER),
        limits.maxPerStageDescriptorSampledImages(),
        "sampled images");
    require(
        total(Binding.Kind.SAMPLER, Binding.Kind.COMBINED_IMAGE_SAMPLER),
        limits.maxPerStageDescriptorSamplers(),
        "samplers");
    require(
        total(Binding.Kind.values()) - total(Binding.Kind.SAMPLER),
        limits.maxPerStageResources(),
        "resources");
  }

  private long total(Binding.Kind... kinds) {
    return Arrays.stream(kinds).mapToLong(kind -> totals.getOrDefault(kind, 0L)).sum();
  }

  private void require(long needed, int limit, String what) {
    if (needed <= Integer.toUnsignedLong(limit)) return;
    throw new DeviceException(
        Reason.LIMIT,
        "%s uses %d %s, but %s allows %d"
            .formatted(program, needed, what, adapter.info, Integer.toUnsignedLong(limit)));
  }
}
