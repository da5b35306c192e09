/** Halves, fused products, packed bytes and tensor cores from Java, beside their twins in GLSL. */
@NullMarked
package dev.jspirv.bench.numbers;

import org.jspecify.annotations.NullMarked;
