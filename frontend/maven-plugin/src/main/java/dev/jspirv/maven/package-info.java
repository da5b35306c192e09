/** The Maven plugin. Its goal and that goal's parameters are the API; its classes are not. */
@NullMarked
package dev.jspirv.maven;

import org.jspecify.annotations.NullMarked;
