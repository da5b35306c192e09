/** Words to assembly text. Success runs no lambda or string concatenation, for a quick start. */
@NullMarked
package dev.jspirv.spirv.internal.print;

import org.jspecify.annotations.NullMarked;
