/** The compiler, the IR and the checker beside an earlier build of themselves. */
@NullMarked
package dev.jspirv.bench.compare;

import org.jspecify.annotations.NullMarked;
