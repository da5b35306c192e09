/**
 * What a decoded program says about its instructions, variables and registers. It depends on no
 * other part of the checker.
 */
@NullMarked
package dev.jspirv.vulkan.checker.internal.program;

import org.jspecify.annotations.NullMarked;
