/** The jspirv command and its subcommands. */
@NullMarked
package dev.jspirv.cli;

import org.jspecify.annotations.NullMarked;
