/**
 * Adds nodes to a function, refusing each mistake as it is made.
 *
 * <p>The internal packages depend one way, each only on those after it: build, structure, check,
 * pass, lower, debug, tree, table, type, refusal.
 */
@NullMarked
package dev.jspirv.ir.internal.build;

import org.jspecify.annotations.NullMarked;
