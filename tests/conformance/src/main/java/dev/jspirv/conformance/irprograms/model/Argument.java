package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Type;

/** What a routine is passed. */
public sealed interface Argument permits Expr, Place {
  Type type();
}
