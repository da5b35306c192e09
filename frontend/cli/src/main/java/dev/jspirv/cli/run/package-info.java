/** One dispatch, described on the command line. */
@NullMarked
package dev.jspirv.cli.run;

import org.jspecify.annotations.NullMarked;
