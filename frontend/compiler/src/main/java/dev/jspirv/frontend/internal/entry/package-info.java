/** Declares an entry point's interface, and takes its method from bytecode to words. */
@NullMarked
package dev.jspirv.frontend.internal.entry;

import org.jspecify.annotations.NullMarked;
