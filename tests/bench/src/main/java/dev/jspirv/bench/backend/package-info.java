/** The speed of the IR: against shaderc, and as programs grow. */
@NullMarked
package dev.jspirv.bench.backend;

import org.jspecify.annotations.NullMarked;
