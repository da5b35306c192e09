/** Prefix scan. */
@NullMarked
package dev.jspirv.kernels.internal.scan;

import org.jspecify.annotations.NullMarked;
