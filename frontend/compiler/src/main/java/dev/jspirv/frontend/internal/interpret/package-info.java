/** Runs bytecode on abstract values, in one pass, inlining each call. */
@NullMarked
package dev.jspirv.frontend.internal.interpret;

import org.jspecify.annotations.NullMarked;
