/** Selection: by a predicate, of the least or greatest element, and of the first k in an order. */
@NullMarked
package dev.jspirv.kernels.internal.select;

import org.jspecify.annotations.NullMarked;
