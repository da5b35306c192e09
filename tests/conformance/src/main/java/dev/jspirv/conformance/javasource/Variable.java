package dev.jspirv.conformance.javasource;

/**
 * A local, a parameter or a field.
 *
 * @param key identifies it from one replay to the next, which its name does not
 */
record Variable(String name, JavaType type, Access access, long key) {
  enum Access {
    /** Generated code may assign to it. */
    MUTABLE,
    /** Never assigned, so a lambda may capture it. */
    FINAL,
    /** Assigned by its loop alone, which is why every loop ends. */
    COUNTER,
    /** A static array, whose elements nothing may assign. */
    TABLE
  }

  String declaration() {
    return type.source() + " " + name;
  }
}
