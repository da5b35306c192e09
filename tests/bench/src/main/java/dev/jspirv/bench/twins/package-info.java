/** Six kernels, each written in Java and by hand in GLSL. */
@NullMarked
package dev.jspirv.bench.twins;

import org.jspecify.annotations.NullMarked;
