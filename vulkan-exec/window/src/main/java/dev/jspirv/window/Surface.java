package dev.jspirv.window;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.VulkanHandles;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.function.ToIntFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;

/** A window as Vulkan sees it, with a device's handles as LWJGL's objects. */
final class Surface {
  final VkPhysicalDevice adapter;
  final VkDevice device;
  final VkQueue queue;
  final int queueFamily;
  final long handle;

  private final String deviceName;

  Surface(VulkanHandles handles, String deviceName, long window) {
    this.deviceName = deviceName;
    queueFamily = handles.queueFamily();
    try (MemoryStack stack = stackPush()) {
      // These two descriptions create nothing: they tell LWJGL which functions to look up.
      var instanceInfo =
          VkInstanceCreateInfo.calloc(stack)
              .pApplicationInfo(VkApplicationInfo.calloc(stack).apiVersion(handles.apiVersion()))
              .ppEnabledExtensionNames(name(KHRSurface.VK_KHR_SURFACE_EXTENSION_NAME, stack));
      var deviceInfo =
          VkDeviceCreateInfo.calloc(stack)
              .ppEnabledExtensionNames(name(KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME, stack));
      VkInstance instance = new VkInstance(handles.instance(), instanceInfo);
      adapter = new VkPhysicalDevice(handles.physicalDevice(), instance);
      device = new VkDevice(handles.device(), adapter, deviceInfo, handles.apiVersion());
      queue = new VkQueue(handles.queue(), device);
      if (!instance.getCapabilities().VK_KHR_surface
          || !device.getCapabilities().VK_KHR_swapchain) {
        throw cannotPresent("it lacks VK_KHR_swapchain");
      }
      LongBuffer out = stack.callocLong(1);
      if (GLFWVulkan.glfwCreateWindowSurface(instance, window, null, out) < 0) {
        throw cannotPresent(Display.lastError());
      }
      handle = out.get(0);
      IntBuffer supported = stack.callocInt(1);
      KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR(adapter, queueFamily, handle, supported);
      if (supported.get(0) == VK10.VK_FALSE) {
        close();
        throw cannotPresent("it is not connected to this display");
      }
    }
  }

  private static PointerBuffer name(String name, MemoryStack stack) {
    return stack.pointers(stack.UTF8(name));
  }

  /** A format of 8-bit channels, which does or does not encode what is written to it as sRGB. */
  int format(boolean srgb) {
    int bgra = srgb ? VK10.VK_FORMAT_B8G8R8A8_SRGB : VK10.VK_FORMAT_B8G8R8A8_UNORM;
    int rgba = srgb ? VK10.VK_FORMAT_R8G8B8A8_SRGB : VK10.VK_FORMAT_R8G8B8A8_UNORM;
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.callocInt(1);
      check(KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR(adapter, handle, count, null));
      VkSurfaceFormatKHR.Buffer offers = VkSurfaceFormatKHR.calloc(count.get(0), stack);
      check(KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR(adapter, handle, count, offers));
      return offers.stream()
          .filter(offer -> offer.colorSpace() == KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
          .mapToInt(VkSurfaceFormatKHR::format)
          .filter(format -> format == bgra || format == rgba)
          .findFirst()
          .orElseThrow(() -> cannotPresent("the display takes no 8-bit colours"));
    }
  }

  /** The handle that a call gives. */
  long create(ToIntFunction<LongBuffer> call) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer out = stack.callocLong(1);
      check(call.applyAsInt(out));
      return out.get(0);
    }
  }

  void check(int result) {
    if (result >= 0) return;
    Reason reason =
        switch (result) {
          case VK10.VK_ERROR_DEVICE_LOST -> Reason.DEVICE_LOST;
          case VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY, VK10.VK_ERROR_OUT_OF_HOST_MEMORY ->
              Reason.OUT_OF_MEMORY;
          case KHRSurface.VK_ERROR_SURFACE_LOST_KHR -> Reason.NO_DISPLAY;
          default -> Reason.DRIVER;
        };
    throw new DeviceException(reason, deviceName + " failed to present, with VkResult " + result);
  }

  DeviceException cannotPresent(String why) {
    return new DeviceException(
        Reason.UNSUPPORTED, deviceName + " cannot present to a window: " + why);
  }

  void close() {
    KHRSurface.vkDestroySurfaceKHR(adapter.getInstance(), handle, null);
  }
}
