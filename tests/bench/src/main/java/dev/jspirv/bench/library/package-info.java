/** Benchmarks of the kernel library against CUDA and against the JVM's own parallel code. */
@NullMarked
package dev.jspirv.bench.library;

import org.jspecify.annotations.NullMarked;
