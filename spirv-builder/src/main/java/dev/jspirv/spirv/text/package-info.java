/** The assembler and the disassembler, for the text form of SPIRV-Tools. */
@NullMarked
package dev.jspirv.spirv.text;

import org.jspecify.annotations.NullMarked;
