package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.DeviceInfo;
import java.util.List;

/** One program's module, in each form that the runtime would hand to a driver. */
@FunctionalInterface
public interface ModuleVariants {
  /**
   * The form for a dispatch with these arguments, or with none given the usual form. Dispatches
   * that need the same form get the same object.
   */
  SpirvModule forArguments(List<Command.Bound> bound);

  /** Prepares the programs of one kind of device. */
  @FunctionalInterface
  interface Factory {
    ModuleVariants of(PipelineRequest request, DeviceInfo device);
  }
}
