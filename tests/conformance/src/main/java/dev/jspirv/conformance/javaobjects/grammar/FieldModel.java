package dev.jspirv.conformance.javaobjects.grammar;

/** A declared field. A record's components count as its fields. */
record FieldModel(ClassModel owner, String name, ValueType type, Access access, Form form) {
  enum Form {
    FINAL,
    MUTABLE,
    STATIC
  }
}
