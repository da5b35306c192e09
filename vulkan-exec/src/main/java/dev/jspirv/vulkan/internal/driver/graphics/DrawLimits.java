package dev.jspirv.vulkan.internal.driver.graphics;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.StageVariable;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.DrawState;
import dev.jspirv.vulkan.internal.backend.Geometry;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.driver.device.Formats;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.device.StageFlags;
import java.util.List;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * Refuses stages and draws that are above a device's limits, which no driver is bound to notice.
 */
public final class DrawLimits {
  private final LogicalDevice device;
  private final VkPhysicalDeviceLimits limits;
  private final String program;

  public DrawLimits(LogicalDevice device, String program) {
    this.device = device;
    this.program = program;
    limits = device.adapter.limits();
  }

  public void require(PipelineRequest stage) {
    if (!device.adapter.draws) throw device.lacks("drawing");
    if (stage.usesSubgroups()
        && (device.adapter.subgroupStages & StageFlags.of(stage.stage()).shaderStage()) == 0) {
      throw device.lacks(
          "subgroup operations in " + stage.stage() + " shaders, which " + stage.name() + " uses");
    }
    int inputs = locations(stage.entry().inputs());
    int outputs = locations(stage.entry().outputs());
    if (stage.stage() == ShaderStage.VERTEX) {
      require(
          inputs,
          Math.min(limits.maxVertexInputAttributes(), limits.maxVertexInputBindings()),
          "locations of attributes");
      require(outputs, limits.maxVertexOutputComponents() / 4, "locations of varyings");
    } else {
      require(inputs, limits.maxFragmentInputComponents() / 4, "locations of varyings");
      require(outputs, limits.maxFragmentOutputAttachments(), "colour outputs");
    }
  }

  public void require(Command.Draw draw, FixedFunctions functions) {
    ImageShape shape = draw.targets().shape();
    require(draw.targets().colors().size(), limits.maxColorAttachments(), "colour targets");
    require(shape.width(), limits.maxFramebufferWidth(), "pixels across its targets");
    require(shape.height(), limits.maxFramebufferHeight(), "pixels down its targets");
    if (Set.copyOf(functions.outputs()).size() > 1
        && !device.adapter.info.supports(DeviceFeature.INDEPENDENT_BLEND)) {
      throw device.lacks(
          "independentBlend, which "
              + program
              + " needs for targets that are written in different ways");
    }
    requireViewport(draw.state().region().viewportIn(shape));
    for (Geometry.Attribute attribute : draw.geometry().attributes()) {
      require(attribute.stride(), limits.maxVertexInputBindingStride(), "bytes between attributes");
      try (MemoryStack stack = stackPush()) {
        VkFormatProperties properties = VkFormatProperties.calloc(stack);
        VK10.vkGetPhysicalDeviceFormatProperties(
            device.adapter.handle,
            Formats.ofAttribute(attribute.format(), attribute.channels()),
            properties);
        if ((properties.bufferFeatures() & VK10.VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT) == 0) {
          throw device.lacks(
              "attributes with " + attribute.channels() + " channels of " + attribute.format());
        }
      }
    }
  }

  private void requireViewport(DrawState.Viewport viewport) {
    require(
        (long) Math.ceil(viewport.width()),
        limits.maxViewportDimensions(0),
        "pixels across its viewport");
    require(
        (long) Math.ceil(Math.abs(viewport.height())),
        limits.maxViewportDimensions(1),
        "pixels down its viewport");
    for (float edge :
        new float[] {
          viewport.x(),
          viewport.y(),
          viewport.x() + viewport.width(),
          viewport.y() + viewport.height()
        }) {
      if (edge >= limits.viewportBoundsRange(0) && edge <= limits.viewportBoundsRange(1)) continue;
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "%s has a viewport that reaches %s, but %s allows %s to %s"
              .formatted(
                  program,
                  edge,
                  device.adapter.info,
                  limits.viewportBoundsRange(0),
                  limits.viewportBoundsRange(1)));
    }
  }

  private static int locations(List<StageVariable> variables) {
    return variables.stream()
        .mapToInt(variable -> variable.location() + variable.locationCount())
        .max()
        .orElse(0);
  }

  private void require(long needed, int limit, String what) {
    if (needed <= Integer.toUnsignedLong(limit)) return;
    throw new DeviceException(
        DeviceException.Reason.LIMIT,
        "%s has %d %s, but %s allows %d"
            .formatted(program, needed, what, device.adapter.info, Integer.toUnsignedLong(limit)));
  }
}
