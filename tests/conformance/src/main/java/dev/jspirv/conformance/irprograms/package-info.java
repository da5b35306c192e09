/** Random well-typed programs and reducible graphs, built with the IR, validated and executed. */
@NullMarked
package dev.jspirv.conformance.irprograms;

import org.jspecify.annotations.NullMarked;
