/** Small kernels that are written to make the compiler slow, held against its budget. */
@NullMarked
package dev.jspirv.bench.budget;

import org.jspecify.annotations.NullMarked;
