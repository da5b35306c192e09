package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.EngineDevice;
import dev.jspirv.vulkan.VulkanHandles;
import org.junit.jupiter.api.Test;

class AdoptedDeviceTest {
  @Test
  void theLibraryNeedsOnlyTheTwoFeaturesThatTheManualNames() {
    Prerequisites.installed("conda.installed");
    try (Device host = Device.open("llvmpipe")) {
      VulkanHandles own = host.handles();
      EngineDevice bare =
          EngineDevice.of(
              own.instance(),
              own.physicalDevice(),
              own.device(),
              own.queue(),
              own.queueFamily(),
              own.apiVersion());
      try (Device device = Device.adopt(bare)) {
        assertThatThrownBy(() -> RadixSort.sort(device.upload(new int[] {3, 1, 2})))
            .hasMessageContaining("computeFullSubgroups");
      }
      try (Device device =
          Device.adopt(bare.withFeatures("computeFullSubgroups", "subgroupSizeControl"))) {
        DeviceInts keys = device.upload(new int[] {3, 1, 2});
        RadixSort.sort(keys);
        assertThat(keys.read()).containsExactly(1, 2, 3);
      }
    }
  }
}
