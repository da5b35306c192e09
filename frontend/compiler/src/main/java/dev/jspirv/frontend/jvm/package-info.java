/** Runs a kernel's own bytecode on the JVM, for breakpoints, printing and reference results. */
@NullMarked
package dev.jspirv.frontend.jvm;

import org.jspecify.annotations.NullMarked;
