package dev.jspirv.vulkan.internal.driver.device;

import dev.jspirv.spirv.internal.rules.ExtensionRules;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;

/** A device must be opened for each extension that a module declares, even an unused one. */
public final class SpirvExtensions {
  private SpirvExtensions() {}

  public static void require(PipelineRequest request, LogicalDevice device) {
    for (String extension : request.reflection().extensions()) {
      if (device.adapter.minorVersion < ExtensionRules.coreSince(extension)
          && !device.extensions.contains(ExtensionRules.vulkanName(extension))) {
        throw device.lacks(extension + ", which " + request.name() + " declares");
      }
    }
  }
}
