package dev.jspirv.conformance.javaobjects.grammar;

/** The access levels, from the narrowest to the widest. */
enum Access {
  PRIVATE("private "),
  PACKAGE(""),
  PROTECTED("protected "),
  PUBLIC("public ");

  private final String modifier;

  Access(String modifier) {
    this.modifier = modifier;
  }

  /** Whether a member passes from its class to a subclass in this package (JLS 8.2). */
  boolean isInherited(Home owner, Home heir) {
    return this != PRIVATE && (this != PACKAGE || owner == heir);
  }

  @Override
  public String toString() {
    return modifier;
  }
}
