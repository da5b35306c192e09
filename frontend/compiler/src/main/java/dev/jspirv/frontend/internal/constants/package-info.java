/** Finds the values that are known when compiling: static finals, tables and bound arguments. */
@NullMarked
package dev.jspirv.frontend.internal.constants;

import org.jspecify.annotations.NullMarked;
