package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.graphics.FixedFunctions;
import java.util.HashMap;
import java.util.List;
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

    return device.create(
        "vkCreateSampler",
        (stack, out) -> {
          var create =
              VkSamplerCreateInfo.calloc(stack)
                  .sType$Default()
                  .magFilter(filter(sampling.filter()))
                  .minFilter(filter(sampling.minFilter()))
                  .mipmapMode(
                      sampling.levelFilter() == Sampling.Filter.LINEAR
                          ? VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR
                          : VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST)
                  .minLod(Math.min(sampling.minLevel(), VK10.VK_LOD_CLAMP_NONE))
                  .maxLod(Math.min(sampling.maxLevel(), VK10.VK_LOD_CLAMP_NONE))
                  .compareEnable(sampling.comparison().isPresent())
                  .compareOp(
                      FixedFunctions.compareOp(sampling.comparison().orElse(DepthTest.NEVER)))
                  .addressModeU(addressMode(sampling.u()))
                  .addressModeV(addressMode(sampling.v()))
                  .addressModeW(addressMode(sampling.w()))
                  .borderColor(border(sampling, key.integerBorder));
          return VK10.vkCreateSampler(device.handle, create, null, out);
        });
  }

  /** Whether it filters linearly anywhere, which not every format allows. */
  static boolean interpolates(Sampling sampling) {
    return sampling.comparison().isEmpty()
        && List.of(sampling.filter(), sampling.minFilter(), sampling.levelFilter())
            .contains(Sampling.Filter.LINEAR);
  }

  private static int filter(Sampling.Filter filter) {
    return filter == Sampling.Filter.LINEAR ? VK10.VK_FILTER_LINEAR : VK10.VK_FILTER_NEAREST;
  }

  private static int border(Sampling sampling, boolean integer) {
    List<Sampling.Edge> edges = List.of(sampling.u(), sampling.v(), sampling.w());
    if (edges.contains(Sampling.Edge.WHITE)) {
      return integer
          ? VK10.VK_BORDER_COLOR_INT_OPAQUE_WHITE
          : VK10.VK_BORDER_COLOR_FLOAT_OPAQUE_WHITE;
    }
    if (edges.contains(Sampling.Edge.BLACK)) {
      return integer
          ? VK10.VK_BORDER_COLOR_INT_OPAQUE_BLACK
          : VK10.VK_BORDER_COLOR_FLOAT_OPAQUE_BLACK;
    }
    return integer
        ? VK10.VK_BORDER_COLOR_INT_TRANSPARENT_BLACK
        : VK10.VK_BORDER_COLOR_FLOAT_TRANSPARENT_BLACK;
  }

  private static int addressMode(Sampling.Edge edge) {
    return switch (edge) {
      case REPEAT -> VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
      case MIRROR -> VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
      case CLAMP -> VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
      case ZERO, BLACK, WHITE -> VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER;
    };
  }
}
