package dev.jspirv.vulkan.internal.driver;

import java.util.Set;

/** Lets tests in other packages see what the runtime was told by a driver. */
public final class DriverProbe {
  private DriverProbe() {}

  /** The extensions that the one open device offers. */
  public static Set<String> extensions() {
    return ((VulkanBackend) Drivers.alive().iterator().next()).device.adapter.extensions;
  }
}
