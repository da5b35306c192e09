package dev.jspirv.vulkan;

/** How a draw's vertices make primitives. */
public enum Topology {
  /** Each three make a triangle. */
  TRIANGLES,
  /** Each makes a triangle with the two before it. */
  TRIANGLE_STRIP,
  /** Each makes a triangle with the one before it and the first. */
  TRIANGLE_FAN,
  /** Each two make a line, one pixel wide. */
  LINES,
  /** Each makes a line from the one before it. */
  LINE_STRIP,
  /** Each is a square, of one pixel unless the vertex shader gives a size. */
  POINTS
}
