package dev.jspirv.frontend.internal.support;

/** What the compiler keeps of a constant {@code ValueLayout}, whose own fields the JDK hides. */
record KnownLayout(String className, int form) {}
