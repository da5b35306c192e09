/**
 * Generated Java kernels of halves, fused products, collectives and cooperative matrices, against
 * the JVM.
 */
@NullMarked
package dev.jspirv.conformance.numbers;

import org.jspecify.annotations.NullMarked;
