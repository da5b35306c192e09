/**
 * The abstract values on which bytecode runs: scalars of the IR, and references that only the
 * compiler has.
 */
@NullMarked
package dev.jspirv.frontend.internal.value;

import org.jspecify.annotations.NullMarked;
