package dev.jspirv.vulkan.checker.internal.decode;

/**
 * Whether decoded code takes the freedoms that Vulkan grants a device.
 *
 * @param asksForFullSubgroups whether the pipeline asks for them, where the workgroup's size allows
 * @param seed chooses between the two neighbours of each inexact result
 */
public record Freedoms(boolean taken, boolean asksForFullSubgroups, long seed) {
  public static final Freedoms NONE = new Freedoms(false, true, 0);
}
