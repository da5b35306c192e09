/** Runs the loops of {@code Parallel}: finds a body's code, moves its data and launches it. */
@NullMarked
package dev.jspirv.kernels.internal.parallel;

import org.jspecify.annotations.NullMarked;
