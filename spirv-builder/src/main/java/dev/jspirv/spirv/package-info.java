/** SPIR-V modules: build, parse, walk, edit and write them. */
@NullMarked
package dev.jspirv.spirv;

import org.jspecify.annotations.NullMarked;
