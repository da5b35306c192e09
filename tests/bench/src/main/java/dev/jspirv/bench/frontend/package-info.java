/** The speed of the Java compiler: against shaderc, and as programs grow. */
@NullMarked
package dev.jspirv.bench.frontend;

import org.jspecify.annotations.NullMarked;
