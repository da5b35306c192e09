/**
 * The one description of a kernel's parameters, for the compiler, the JVM executor and the command
 * line.
 */
@NullMarked
package dev.jspirv.frontend.internal.declaration;

import org.jspecify.annotations.NullMarked;
