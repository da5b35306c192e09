/** Matrix products and a language model, beside cuBLAS and PyTorch. */
@NullMarked
package dev.jspirv.bench.matrix;

import org.jspecify.annotations.NullMarked;
