package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** The samplers of a device, each made when it is first used. There are few that can differ. */
final class Samplers {
  private record Key(Sampling sampling, boolean integerBorder) {}

  private final LogicalDevice device;
  private final Map<Key, Long> made = new HashMap<>();

  Samplers(LogicalDevice device) {
    this.device = device;
  }

  long get(Sampling sampling, boolean integerBorder) {
    return made.computeIfAbsent(new Key(sampling, integerBorder), this::create);
  }

  void close() {
    for (long sampler : made.values()) VK10.vkDestroySampler(device.handle, sampler, null);
  }

  private long create(Key key) {
    Sampling sampling = key.sampling;
    int filter =
        sampling.filter() == Sampling.Filter.LINEAR
            ? VK10.VK_FILTER_LINEAR
            : VK10.VK_FILTER_NEAREST;
    return device.create(
        "vkCreateSampler",
        (stack, out) -> {
          var create =
              VkSamplerCreateInfo.calloc(stack)
                  .sType$Default()
                  .magFilter(filter)
                  .minFilter(filter)
                  .addressModeU(addressMode(sampling.u()))
                  .addressModeV(addressMode(sampling.v()))
                  .addressModeW(addressMode(sampling.w()))
                  .borderColor(
                      key.integerBorder
                          ? VK10.VK_BORDER_COLOR_INT_TRANSPARENT_BLACK
                          : VK10.VK_BORDER_COLOR_FLOAT_TRANSPARENT_BLACK);
          return VK10.vkCreateSampler(device.handle, create, null, out);
        });
  }

  private static int addressMode(Sampling.Edge edge) {
    return switch (edge) {
      case REPEAT -> VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
      case MIRROR -> VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
      case CLAMP -> VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
      case ZERO -> VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER;
    };
  }
}
