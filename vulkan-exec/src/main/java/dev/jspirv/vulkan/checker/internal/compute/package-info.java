/**
 * The compute stage: a grid of workgroups, their memory, barriers and built-in inputs, and the
 * order in which they run.
 */
@NullMarked
package dev.jspirv.vulkan.checker.internal.compute;

import org.jspecify.annotations.NullMarked;
