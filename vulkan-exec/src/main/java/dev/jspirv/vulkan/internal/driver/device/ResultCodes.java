package dev.jspirv.vulkan.internal.driver.device;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;

/** Turns a VkResult into an exception. */
public final class ResultCodes {
  private ResultCodes() {}

  public static void check(int result, String call) {
    if (result < 0) throw failure(result, call);
  }

  public static DeviceException failure(int result, String call) {
    String where = " (" + call + ")";
    return switch (result) {
      case VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY ->
          new DeviceException(Reason.OUT_OF_MEMORY, "the device is out of memory" + where);
      case VK10.VK_ERROR_OUT_OF_HOST_MEMORY,
          VK10.VK_ERROR_MEMORY_MAP_FAILED,
          VK11.VK_ERROR_OUT_OF_POOL_MEMORY ->
          new DeviceException(Reason.OUT_OF_MEMORY, "the driver is out of host memory" + where);
      case VK10.VK_ERROR_TOO_MANY_OBJECTS ->
          new DeviceException(Reason.LIMIT, "the driver has too many objects" + where);
      case VK10.VK_ERROR_DEVICE_LOST ->
          new DeviceException(
              Reason.DEVICE_LOST,
              "the device was lost"
                  + where
                  + ": a kernel may have run too long or left its buffers."
                  + " Close the device; the checker can find such faults");
      case VK10.VK_ERROR_INCOMPATIBLE_DRIVER ->
          new DeviceException(Reason.NO_DRIVER, "the Vulkan loader found no driver");
      case VK10.VK_ERROR_LAYER_NOT_PRESENT ->
          new DeviceException(
              Reason.UNSUPPORTED,
              "the Khronos validation layer is not installed: it comes with the Vulkan SDK, and as"
                  + " vulkan-validationlayers or vulkan-validation-layers on Linux");
      case VK10.VK_ERROR_FEATURE_NOT_PRESENT,
          VK10.VK_ERROR_EXTENSION_NOT_PRESENT,
          VK10.VK_ERROR_FORMAT_NOT_SUPPORTED ->
          new DeviceException(
              Reason.UNSUPPORTED, "the driver lacks a feature, extension or format" + where);
      case VK10.VK_ERROR_INITIALIZATION_FAILED ->
          new DeviceException(Reason.DRIVER, "the driver could not initialize" + where);
      case VK10.VK_ERROR_UNKNOWN ->
          new DeviceException(Reason.DRIVER, "the driver failed and gave no reason" + where);
      default -> new DeviceException(Reason.DRIVER, call + " failed with VkResult " + result);
    };
  }
}
