package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Type;

/** One step into a composite. */
public sealed interface Index {
  record Position(int position) implements Index {}

  record Field(int position, String name) implements Index {}

  record Computed(Expr position) implements Index {}

  default Type into(Type whole) {
    return switch (this) {
      case Position fixed -> Shapes.part(whole, fixed.position());
      case Field field -> Shapes.part(whole, field.position());
      case Computed computed -> Shapes.part(whole, 0);
    };
  }
}
