package dev.jspirv.frontend.internal.heap;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a translation takes the host's objects to be: which classes they have, and where they may be
 * null. It only grows. A kernel's comes from declared types, and a loop's also from the data.
 */
public final class ObjectWorld {
  /** A class whose objects cannot lie on a device, such as a string, with all its supertypes. */
  public record Unfit(String name, Set<String> supertypes) {}

  private final Set<String> classes = new TreeSet<>();
  private final Set<String> nullable = new TreeSet<>();
  private final Set<String> copied = new TreeSet<>();
  private final Set<String> linked = new TreeSet<>();
  private final Set<Unfit> unfit = new LinkedHashSet<>();
  private final boolean learnsFromData;

  public ObjectWorld(boolean learnsFromData) {
    this.learnsFromData = learnsFromData;
  }

  public ObjectWorld copy() {
    ObjectWorld copy = new ObjectWorld(learnsFromData);
    copy.classes.addAll(classes);
    copy.nullable.addAll(nullable);
    copy.copied.addAll(copied);
    copy.unfit.addAll(unfit);
    return copy;
  }

  /** The internal names of the classes whose objects lie in the buffer of words. */
  public Set<String> classes() {
    return classes;
  }

  /** The embedded fields, and the buffers of rows, that may have null in them. */
  public Set<String> nullable() {
    return nullable;
  }

  /**
   * The buffers of links whose elements are given new values, and so each have words of their own.
   */
  Set<String> copied() {
    return copied;
  }

  /**
   * The immutable classes whose objects keep their identity all the same, since the code only moves
   * those of the host about.
   */
  public Set<String> linked() {
    return linked;
  }

  public Set<Unfit> unfit() {
    return unfit;
  }

  boolean learnsFromData() {
    return learnsFromData;
  }
}
