/** Files and failures, as every command meets them. */
@NullMarked
package dev.jspirv.cli.io;

import org.jspecify.annotations.NullMarked;
