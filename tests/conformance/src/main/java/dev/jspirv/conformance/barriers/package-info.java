/** Generated kernels whose barriers may diverge: the checker judges what the compilers accept. */
@NullMarked
package dev.jspirv.conformance.barriers;

import org.jspecify.annotations.NullMarked;
