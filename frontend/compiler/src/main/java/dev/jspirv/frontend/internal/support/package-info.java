/** Java that is compiled into kernels where no instruction means what the JVM means. */
@NullMarked
package dev.jspirv.frontend.internal.support;

import org.jspecify.annotations.NullMarked;
