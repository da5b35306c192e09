package dev.jspirv.conformance.generate;

import dev.jspirv.vulkan.Device;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/** Keeps lavapipe and the checker open while a subclass's properties run. */
public abstract class OnTwoDevices {
  protected static Device lavapipe;
  protected static Device checker;

  @BeforeContainer
  static void open() {
    lavapipe = TestDevices.lavapipe();
    checker = Device.checker();
  }

  @AfterContainer
  static void close() {
    if (lavapipe != null) lavapipe.close();
    if (checker != null) checker.close();
    lavapipe = null;
    checker = null;
  }
}
