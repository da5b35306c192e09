package dev.jspirv.conformance.javaobjects.grammar;

/** A package. The program has two, and the classes of each are nested in one top-level class. */
enum Home {
  APP,
  LIB,
  JDK
}
