/** Compiles plain Java methods to SPIR-V: start at {@link dev.jspirv.frontend.KernelCompiler}. */
@NullMarked
package dev.jspirv.frontend;

import org.jspecify.annotations.NullMarked;
