/** Typed views, through which the operands of an instruction are read by name. */
@NullMarked
package dev.jspirv.spirv.view;

import org.jspecify.annotations.NullMarked;
