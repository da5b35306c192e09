/** What a generated program must compute, worked out with none of the IR's logic. */
@NullMarked
package dev.jspirv.conformance.irprograms.evaluator;

import org.jspecify.annotations.NullMarked;
