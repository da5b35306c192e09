/** Products of matrices, and of a matrix and a vector. */
@NullMarked
package dev.jspirv.kernels.internal.matrix;

import org.jspecify.annotations.NullMarked;
