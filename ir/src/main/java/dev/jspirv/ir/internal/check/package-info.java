/** The rules that need a whole module to check. */
@NullMarked
package dev.jspirv.ir.internal.check;

import org.jspecify.annotations.NullMarked;
