/** A runner for the compute subset of AmberScript. */
@NullMarked
package dev.jspirv.cli.amber;

import org.jspecify.annotations.NullMarked;
