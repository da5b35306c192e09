package dev.jspirv.conformance.javaobjects.grammar;

/** The static type of an expression. It prints as source. */
sealed interface ValueType permits ValueType.Builtin, ValueType.ArrayOf, ClassModel {
  ArrayOf INTS = new ArrayOf(Builtin.INT);
  ArrayOf ROWS = new ArrayOf(INTS);

  enum Builtin implements ValueType {
    INT("int"),
    BOOLEAN("boolean"),
    INTEGER("Integer"),
    NUMBER("Number"),
    EXCEPTION("RuntimeException"),
    OBJECT("Object");

    private final String source;

    Builtin(String source) {
      this.source = source;
    }

    @Override
    public String toString() {
      return source;
    }
  }

  /** Every array has two elements. */
  record ArrayOf(ValueType element) implements ValueType {
    @Override
    public String toString() {
      return element + "[]";
    }
  }

  static boolean isReference(ValueType type) {
    return type != Builtin.INT && type != Builtin.BOOLEAN;
  }

  static boolean isSubtype(ValueType type, ValueType wanted) {
    if (type.equals(wanted)) return true;
    if (wanted == Builtin.OBJECT) return isReference(type);
    if (wanted == Builtin.NUMBER) return type == Builtin.INTEGER;
    return type instanceof ClassModel model
        && wanted instanceof ClassModel other
        && model.ancestors().contains(other);
  }
}
