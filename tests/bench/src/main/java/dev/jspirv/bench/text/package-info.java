/** Benchmarks of the module builder, the assembler and the disassembler. */
@NullMarked
package dev.jspirv.bench.text;

import org.jspecify.annotations.NullMarked;
