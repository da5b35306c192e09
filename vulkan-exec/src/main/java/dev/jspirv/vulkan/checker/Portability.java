package dev.jspirv.vulkan.checker;

/**
 * Whether the checker takes the freedoms that Vulkan grants a device, so that a kernel which relies
 * on more than Vulkan promises fails here and not on someone else's GPU.
 */
public enum Portability {
  /** It takes none: lanes rejoin at once, subgroups are full, and floats follow IEEE 754. */
  OFF,
  /**
   * It takes those that are left once jspirv's runtime has prepared the module. It stands for a
   * device that has float controls and full subgroups, but that promises no reconvergence.
   */
  RUNTIME,
  /**
   * It takes all that the module itself leaves open, as may happen in an engine that loads the
   * module and asks for nothing more.
   */
  MODULE
}
