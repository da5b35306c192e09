/** Reduce and scan over records of any size. */
@NullMarked
package dev.jspirv.kernels.internal.records;

import org.jspecify.annotations.NullMarked;
