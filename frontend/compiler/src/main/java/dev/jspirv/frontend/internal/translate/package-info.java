/** Translates bytecode to the IR, by running it on abstract values. */
@NullMarked
package dev.jspirv.frontend.internal.translate;

import org.jspecify.annotations.NullMarked;
