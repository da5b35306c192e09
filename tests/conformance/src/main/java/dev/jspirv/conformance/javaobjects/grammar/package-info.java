/**
 * Generates Java programs over the object model. The classes and their members are chosen first, by
 * the rules of the Java Language Specification (JLS), and then the bodies that use them.
 */
@NullMarked
package dev.jspirv.conformance.javaobjects.grammar;

import org.jspecify.annotations.NullMarked;
