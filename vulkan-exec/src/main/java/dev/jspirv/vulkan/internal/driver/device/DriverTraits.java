package dev.jspirv.vulkan.internal.driver.device;

import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.rewrite.DeviceTraits;
import java.util.Set;
import java.util.TreeSet;
import org.lwjgl.vulkan.VK12;

/** Works out a device's {@link DeviceTraits} from its features and its driver. */
final class DriverTraits {
  private static final Set<Integer> WIDTHS = Set.of(16, 32, 64);

  /** The drivers that jspirv's tests have shown to measure a range exactly. */
  private static final Set<Integer> EXACT_RANGES =
      Set.of(
          VK12.VK_DRIVER_ID_NVIDIA_PROPRIETARY,
          VK12.VK_DRIVER_ID_MESA_LLVMPIPE,
          VK12.VK_DRIVER_ID_GOOGLE_SWIFTSHADER);

  private DriverTraits() {}

  /** {@code independence} is the device's roundingModeIndependence. */
  static DeviceTraits of(DeviceInfo device, int driverId, int independence) {
    // SwiftShader offers no rounding mode, and computes with the processor's own.
    boolean nearest = driverId == VK12.VK_DRIVER_ID_GOOGLE_SWIFTSHADER;
    Set<Integer> askable = askableRounding(device, independence);
    Set<Integer> unasked = isUnderRenderDoc() ? askable : Set.of();
    return new DeviceTraits(
        isUnderRenderDoc() ? Set.of() : askable,
        nearest ? WIDTHS : unasked,
        device.supports(DeviceFeature.SHADER_FLOAT_CONTROLS2) && !isUnderRenderDoc(),
        reconvergence(device),
        EXACT_RANGES.contains(driverId));
  }

  /** RenderDoc will not step through a module that has a rounding mode or float controls 2. */
  private static boolean isUnderRenderDoc() {
    return "1".equals(System.getenv("ENABLE_VULKAN_RENDERDOC_CAPTURE"));
  }

  /** Widths that are not independent must share a mode, so one that lacks it bars the others. */
  private static Set<Integer> askableRounding(DeviceInfo device, int independence) {
    boolean half = device.supports(DeviceFeature.SHADER_ROUNDING_MODE_RTE_FLOAT16);
    boolean single = device.supports(DeviceFeature.SHADER_ROUNDING_MODE_RTE_FLOAT32);
    boolean wide = device.supports(DeviceFeature.SHADER_ROUNDING_MODE_RTE_FLOAT64);
    boolean others =
        (half || !device.supports(DeviceFeature.SHADER_FLOAT16))
            && (wide || !device.supports(DeviceFeature.SHADER_FLOAT64));
    Set<Integer> widths = new TreeSet<>();
    if (half) widths.add(16);
    if (single) widths.add(32);
    if (wide) widths.add(64);
    if (independence == VK12.VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE && !(others && single)) {
      widths.clear();
    }
    if (independence == VK12.VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY && !others) {
      widths.retainAll(Set.of(32));
    }
    return widths;
  }

  private static DeviceTraits.Reconvergence reconvergence(DeviceInfo device) {
    if (device.supports(DeviceFeature.SHADER_MAXIMAL_RECONVERGENCE)) {
      return DeviceTraits.Reconvergence.MAXIMAL;
    }
    return device.supports(DeviceFeature.SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW)
        ? DeviceTraits.Reconvergence.SUBGROUP_UNIFORM
        : DeviceTraits.Reconvergence.NONE;
  }
}
