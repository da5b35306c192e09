package dev.jspirv.window;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.VK;

/**
 * The process's connection to the window system. It is kept, since the program may use GLFW too.
 */
final class Display {
  private static @Nullable Thread owner;

  private Display() {}

  static synchronized void connect() {
    if (owner != null && owner.isAlive()) {
      requireOwner();
      return;
    }
    // This build passes its calls to the first thread, so the JVM needs no -XstartOnFirstThread.
    if (Platform.get() == Platform.MACOSX && Configuration.GLFW_LIBRARY_NAME.get() == null) {
      Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
    }
    // Left to itself, GLFW would try Wayland first, whose library prints a complaint of its own.
    if (Platform.get() == Platform.LINUX
        && System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty()) {
      GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
    }
    GLFWVulkan.glfwInitVulkanLoader(
        VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr"));
    if (!GLFW.glfwInit()) {
      throw new DeviceException(
          Reason.NO_DISPLAY,
          "there is no display to open a window on ("
              + lastError()
              + "): run on a desktop, or set DISPLAY to an X server such as Xvfb");
    }
    owner = Thread.currentThread();
  }

  static synchronized void requireOwner() {
    if (owner != null && !owner.equals(Thread.currentThread())) {
      throw new IllegalStateException(
          "windows belong to the thread that opened the first, " + owner.getName());
    }
  }

  static String lastError() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer text = stack.callocPointer(1);
      GLFW.glfwGetError(text);
      return String.valueOf(MemoryUtil.memUTF8Safe(text.get(0)));
    }
  }
}
