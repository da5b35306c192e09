/** Rewrites of a structured function. */
@NullMarked
package dev.jspirv.ir.internal.pass;

import org.jspecify.annotations.NullMarked;
