/**
 * Generates {@code Parallel} loops and their data, and compares them with plain loops on the JVM.
 */
@NullMarked
package dev.jspirv.conformance.loops;

import org.jspecify.annotations.NullMarked;
