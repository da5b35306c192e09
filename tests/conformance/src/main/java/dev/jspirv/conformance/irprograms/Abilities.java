package dev.jspirv.conformance.irprograms;

import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;

/** What generated programs may use, of the things that some devices lack. */
record Abilities(boolean doubleAtomics) {
  static final Abilities ALL = new Abilities(true);

  static Abilities of(Device device) {
    boolean doubleAtomics =
        device.info().supports(DeviceFeature.SHADER_BUFFER_FLOAT64_ATOMIC_ADD)
            && device.info().supports(DeviceFeature.SHADER_SHARED_FLOAT64_ATOMIC_ADD);

    return new Abilities(doubleAtomics);
  }
}
