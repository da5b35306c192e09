/** Parallel loops beside hand-written kernels, recorded dispatches and parallel streams. */
@NullMarked
package dev.jspirv.bench.loops;

import org.jspecify.annotations.NullMarked;
