/**
 * The checker's own arithmetic on the bits of scalars. It shares no code with the compiler, so that
 * it can judge the compiler's output.
 */
@NullMarked
package dev.jspirv.vulkan.checker.internal.arithmetic;

import org.jspecify.annotations.NullMarked;
