/**
 * The vocabulary that kernels are written in. All of it is ordinary Java that also runs on the JVM.
 *
 * <p>Start at {@link dev.jspirv.kernel.Kernel}.
 */
// The compiler supplies each method marked "Intrinsic." itself, and compiles the others.
@NullMarked
package dev.jspirv.kernel;

import org.jspecify.annotations.NullMarked;
