package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.ir.Type;
import java.util.List;

/** How the values of a Java type lie in memory. */
sealed interface Shape {
  Type type();

  record Primitive(org.objectweb.asm.Type javaType, Type.Scalar type) implements Shape {}

  /** A struct, or a vector for the vocabulary's own. */
  record Fields(InstanceLayout layout, List<Shape> fields, Type type) implements Shape {}

  /** One more than the ordinal, so that a new array holds nulls. */
  record Ordinal(ClassInfo enumClass) implements Shape {
    @Override
    public Type type() {
      return Type.I32;
    }
  }
}
