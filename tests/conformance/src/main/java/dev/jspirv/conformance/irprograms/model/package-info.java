/** A generated program as plain data. It borrows the IR's names for types and operations. */
@NullMarked
package dev.jspirv.conformance.irprograms.model;

import org.jspecify.annotations.NullMarked;
