package dev.jspirv.vulkan;

/**
 * How a shader for Vulkan, where y points down and depth runs from 0 to 1, is adapted to OpenGL,
 * where y points up and depth runs from -1 to 1.
 */
public enum ClipConversion {
  /**
   * A window shows what it would under Vulkan. In GLSL ES, a shader that reads its own position
   * gains the uniform {@code targetHeight}, to be set to the target's height in pixels.
   */
  SCREEN,
  /**
   * A texture gets the rows that it would under Vulkan, so it is sampled alike. In a window that
   * picture is upside down, and front faces wind the other way.
   */
  TEXTURE,
  /** Nothing is converted, because the engine's matrices are already made for OpenGL. */
  NONE
}
