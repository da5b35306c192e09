/**
 * A typed compiler backend: describe values, pointers and control flow, and get valid SPIR-V for
 * Vulkan. Start at {@link dev.jspirv.ir.IrModule}.
 */
@NullMarked
package dev.jspirv.ir;

import org.jspecify.annotations.NullMarked;
