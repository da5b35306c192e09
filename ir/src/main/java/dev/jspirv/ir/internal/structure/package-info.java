/** Turns a graph of basic blocks into structured control flow. */
@NullMarked
package dev.jspirv.ir.internal.structure;

import org.jspecify.annotations.NullMarked;
