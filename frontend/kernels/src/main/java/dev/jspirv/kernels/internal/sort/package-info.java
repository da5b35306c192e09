/** Radix sort and counting sort. */
@NullMarked
package dev.jspirv.kernels.internal.sort;

import org.jspecify.annotations.NullMarked;
