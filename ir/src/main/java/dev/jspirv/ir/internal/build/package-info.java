/** Adds nodes to a function, refusing each mistake as it is made. */
@NullMarked
package dev.jspirv.ir.internal.build;

import org.jspecify.annotations.NullMarked;
