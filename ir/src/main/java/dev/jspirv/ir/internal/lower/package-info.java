/** Writes a verified module as SPIR-V. */
@NullMarked
package dev.jspirv.ir.internal.lower;

import org.jspecify.annotations.NullMarked;
