/** What the vocabulary needs in order to run on the JVM. */
@NullMarked
package dev.jspirv.kernel.internal;

import org.jspecify.annotations.NullMarked;
