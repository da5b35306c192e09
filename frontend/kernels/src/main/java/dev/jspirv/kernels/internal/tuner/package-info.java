/** Measures which tile sizes are fastest on a device. */
@NullMarked
package dev.jspirv.kernels.internal.tuner;

import org.jspecify.annotations.NullMarked;
