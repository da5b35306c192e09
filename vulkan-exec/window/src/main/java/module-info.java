// Shows a device's images in a window. It is open so that LWJGL can read GLFW's libraries.
open module dev.jspirv.window {
  requires static org.jspecify;
  requires transitive dev.jspirv.vulkan;
  requires org.lwjgl.glfw;
  requires org.lwjgl.vulkan;

  exports dev.jspirv.window;
}
