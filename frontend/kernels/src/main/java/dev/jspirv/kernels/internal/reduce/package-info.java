/** Reduction. */
@NullMarked
package dev.jspirv.kernels.internal.reduce;

import org.jspecify.annotations.NullMarked;
