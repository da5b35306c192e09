package dev.jspirv.conformance.javaobjects.grammar;

/** A declared method. A {@code result} narrower than the signature's makes javac write a bridge. */
record MethodModel(
    ClassModel owner, MethodSignature signature, Access access, Form form, ValueType result) {
  enum Form {
    ABSTRACT,
    CONCRETE,
    STATIC
  }
}
