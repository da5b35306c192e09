/** Java sources and class files as the inputs of a command. */
@NullMarked
package dev.jspirv.cli.source;

import org.jspecify.annotations.NullMarked;
