/** Reductions of runs: by key, and by segment. */
@NullMarked
package dev.jspirv.kernels.internal.runs;

import org.jspecify.annotations.NullMarked;
