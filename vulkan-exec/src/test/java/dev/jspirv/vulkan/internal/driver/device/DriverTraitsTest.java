package dev.jspirv.vulkan.internal.driver.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.backend.DeviceInfoRecord;
import dev.jspirv.vulkan.internal.rewrite.DeviceTraits;
import dev.jspirv.vulkan.internal.rewrite.DeviceTraits.Reconvergence;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VK12;

class DriverTraitsTest {
  private static final int INDEPENDENT = VK12.VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL;

  @Test
  void anUntestedDriverIsTrustedWithNothingThatItDoesNotOffer() {
    assertThat(DriverTraits.of(offering(), VK12.VK_DRIVER_ID_MESA_RADV, INDEPENDENT))
        .isEqualTo(new DeviceTraits(Set.of(), Set.of(), false, Reconvergence.NONE, false));
  }

  @Test
  void theStrongestReconvergenceIsTaken() {
    DeviceFeature uniform = DeviceFeature.SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW;
    DeviceInfo both = offering(uniform, DeviceFeature.SHADER_MAXIMAL_RECONVERGENCE);
    assertThat(DriverTraits.of(both, 0, INDEPENDENT).reconvergence())
        .isEqualTo(Reconvergence.MAXIMAL);
    assertThat(DriverTraits.of(offering(uniform), 0, INDEPENDENT).reconvergence())
        .isEqualTo(Reconvergence.SUBGROUP_UNIFORM);
  }

  @Test
  void widthsThatShareARoundingModeGoTogether() {
    DeviceInfo noDoubles =
        offering(
            DeviceFeature.SHADER_FLOAT64,
            DeviceFeature.SHADER_ROUNDING_MODE_RTE_FLOAT16,
            DeviceFeature.SHADER_ROUNDING_MODE_RTE_FLOAT32);
    int apart = VK12.VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY;
    int shared = VK12.VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE;
    assertThat(DriverTraits.of(noDoubles, 0, INDEPENDENT).askableRounding()).containsOnly(16, 32);
    assertThat(DriverTraits.of(noDoubles, 0, apart).askableRounding()).containsOnly(32);
    assertThat(DriverTraits.of(noDoubles, 0, shared).askableRounding()).isEmpty();
  }

  private static DeviceInfo offering(DeviceFeature... features) {
    try (Device checker = Device.checker()) {
      DeviceInfo like = checker.info();
      return new DeviceInfoRecord(
          0,
          "gpu",
          like.kind(),
          "",
          like.target(),
          Set.of(features),
          like.limits(),
          64,
          List.of(64),
          List.of());
    }
  }
}
