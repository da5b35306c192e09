package dev.jspirv.vulkan.checker.internal.machine;

import org.jspecify.annotations.Nullable;

/**
 * A loop of the inlined program.
 *
 * @param number the place of its counter of passes
 */
public record Loop(int number, Site site, @Nullable Loop outer) {}
