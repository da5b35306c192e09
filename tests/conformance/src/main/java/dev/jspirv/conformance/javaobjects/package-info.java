/**
 * Compares generated Java programs over the object model with the JVM. It uses jspirv's public API
 * alone, so that it can also judge an earlier release.
 */
@NullMarked
package dev.jspirv.conformance.javaobjects;

import org.jspecify.annotations.NullMarked;
