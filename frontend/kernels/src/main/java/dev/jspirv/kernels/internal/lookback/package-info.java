/** Lets a workgroup learn the total of all earlier tiles within one dispatch. */
@NullMarked
package dev.jspirv.kernels.internal.lookback;

import org.jspecify.annotations.NullMarked;
