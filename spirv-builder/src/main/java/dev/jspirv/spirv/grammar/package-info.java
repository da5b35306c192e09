/** The opcodes, enumerants and extended instructions, spelt as in the specification. */
@NullMarked
package dev.jspirv.spirv.grammar;

import org.jspecify.annotations.NullMarked;
