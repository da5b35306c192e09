/** Reads class files and finds the control flow of their methods. */
@NullMarked
package dev.jspirv.frontend.internal.classes;

import org.jspecify.annotations.NullMarked;
