/** The vertex and fragment stages: their batches, inputs and outputs, and a draw as a whole. */
@NullMarked
package dev.jspirv.vulkan.checker.internal.graphics;

import org.jspecify.annotations.NullMarked;
