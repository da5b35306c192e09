/** The library's kernels, and the passes that each operation records. */
@NullMarked
package dev.jspirv.kernels.internal;

import org.jspecify.annotations.NullMarked;
