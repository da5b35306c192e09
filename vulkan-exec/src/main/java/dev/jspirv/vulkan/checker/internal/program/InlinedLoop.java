package dev.jspirv.vulkan.checker.internal.program;

import org.jspecify.annotations.Nullable;

/**
 * A loop of the inlined program.
 *
 * @param number the place of its counter of passes
 */
public record InlinedLoop(int number, InstructionSite site, @Nullable InlinedLoop outer) {}
