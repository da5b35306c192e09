/**
 * The options, reports and profile of the checker: a device, written in Java alone, that runs
 * compute modules and finds the faults that a GPU hides.
 */
@NullMarked
package dev.jspirv.vulkan.checker;

import org.jspecify.annotations.NullMarked;
