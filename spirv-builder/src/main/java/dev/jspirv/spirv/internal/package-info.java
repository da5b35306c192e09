/** Grammar tables and the operand decoder that the exported packages share. */
@NullMarked
package dev.jspirv.spirv.internal;

import org.jspecify.annotations.NullMarked;
