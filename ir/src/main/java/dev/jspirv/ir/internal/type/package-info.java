/** Questions about types: their parts, their bits and their place in memory. */
@NullMarked
package dev.jspirv.ir.internal.type;

import org.jspecify.annotations.NullMarked;
