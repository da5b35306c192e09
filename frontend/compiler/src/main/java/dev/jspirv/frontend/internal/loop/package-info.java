/** Compiles the body of a parallel loop, with what it captured as its arguments. */
@NullMarked
package dev.jspirv.frontend.internal.loop;

import org.jspecify.annotations.NullMarked;
