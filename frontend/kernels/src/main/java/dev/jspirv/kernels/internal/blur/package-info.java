/** Box blur. */
@NullMarked
package dev.jspirv.kernels.internal.blur;

import org.jspecify.annotations.NullMarked;
