package dev.jspirv.vulkan;

/**
 * Which triangles a draw leaves out. A front is one whose corners run anticlockwise in the picture,
 * unless {@link Draw#clockwiseFronts} says otherwise.
 */
public enum Culling {
  /** None. */
  NONE,
  /** Those that are seen from behind. */
  BACK,
  /** Those that are seen from the front. */
  FRONT
}
