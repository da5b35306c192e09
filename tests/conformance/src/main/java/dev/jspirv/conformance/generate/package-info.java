/** Seeded generation and shrinking of random programs, whatever their language. */
@NullMarked
package dev.jspirv.conformance.generate;

import org.jspecify.annotations.NullMarked;
