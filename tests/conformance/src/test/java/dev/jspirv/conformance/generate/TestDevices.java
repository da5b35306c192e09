package dev.jspirv.conformance.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceOptions;

/** What the tests of generated programs share. */
public final class TestDevices {
  private TestDevices() {}

  public static Device lavapipe() {
    Prerequisites.installed("conda.installed");
    return Device.open("llvmpipe", DeviceOptions.defaults().withoutPipelineCache());
  }

  public static void assertPasses(Verdict verdict) {
    assertThat(verdict).as(verdict::toString).isInstanceOf(Verdict.Passes.class);
  }
}
