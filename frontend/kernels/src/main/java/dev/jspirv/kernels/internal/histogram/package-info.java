/** Histograms of bytes and of keys. */
@NullMarked
package dev.jspirv.kernels.internal.histogram;

import org.jspecify.annotations.NullMarked;
