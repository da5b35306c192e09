package dev.jspirv.frontend.internal.loop;

import java.lang.ref.WeakReference;

/**
 * One read on the way from a loop's body to its data, and what the compiled code takes the result
 * to be.
 *
 * @param holder the earlier step that gave the object to read from; {@link #BODY} for the body
 *     itself, or for a static field
 */
record CaptureStep(String name, int holder, FieldReader reader, Expected expected) {
  static final int BODY = -1;

  sealed interface Expected {}

  /** A primitive, which goes into the words from this one on. */
  record Primitive(int word, int words) implements Expected {}

  /** A constant of an enum, or null. */
  record Constant(WeakReference<Class<?>> type, int word) implements Expected {}

  record Null() implements Expected {}

  /** Any object, or null, that goes among the objects on the device; the word is for its link. */
  record Linked(int word) implements Expected {}

  /**
   * A NIO buffer, a segment or a value layout, of any class below a public one.
   *
   * @param first the first step that gives this very object, which may be this one
   */
  record Memory(String className, int first) implements Expected {}

  /** An object of one class, whose identity plays no part. */
  record Copied(WeakReference<Class<?>> type) implements Expected {}

  /**
   * An array, a buffer or an object that may change.
   *
   * @param type its class; for a buffer, that of the array with the same elements
   * @param first the first step that gives this very object, which may be this one
   */
  record Distinct(WeakReference<Class<?>> type, boolean isBuffer, int first) implements Expected {}
}
