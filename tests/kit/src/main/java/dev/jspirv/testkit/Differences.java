package dev.jspirv.testkit;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks two results in step, through arrays, lists and fields, and notes where they differ. */
final class Differences {
  private static final int MOST_SHOWN = 5;

  /** Whether a float or a double is close enough. */
  @FunctionalInterface
  interface Closeness {
    boolean holds(double expected, double actual);
  }

  /** Two values at one place. The path is spelled only if it is shown. */
  private record Place(
      @Nullable Place outer, String step, @Nullable Object expected, @Nullable Object actual) {
    String path() {
      Deque<String> steps = new ArrayDeque<>();
      for (Place at = this; at != null; at = at.outer) steps.push(at.step);
      return String.join("", steps);
    }
  }

  private final Closeness closeness;
  private final Deque<Place> pending = new ArrayDeque<>();
  private final IdentityHashMap<Object, Set<Object>> compared = new IdentityHashMap<>();
  private final List<String> shown = new ArrayList<>();
  private long count;

  private Differences(Closeness closeness) {
    this.closeness = closeness;
  }

  /** Throws an {@link AssertionError} with the first few; {@code qualifier} ends its heading. */
  static void requireNone(Object expected, Object actual, Closeness closeness, String qualifier) {
    Differences found = new Differences(closeness);
    found.visit(new Place(null, "result", expected, actual));
    while (!found.pending.isEmpty()) found.open(found.pending.remove());
    if (found.count == 0) return;
    String heading =
        found.count + (found.count == 1 ? " value differs" : " values differ") + qualifier;
    throw new AssertionError(found.shown.stream().collect(joining("\n  ", heading + "\n  ", "")));
  }

  /** Refuses a result that is the earlier one itself, or a list that shares a part with it. */
  static Object requireFresh(Object earlier, Object result) {
    List<?> before = earlier instanceof List<?> parts ? parts : List.of(earlier);
    List<?> after = result instanceof List<?> parts ? parts : List.of(result);
    for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
      Object part = after.get(i);
      if (part != null
          && part == before.get(i)
          && part.getClass().isArray()
          && Array.getLength(part) > 0) {
        throw new IllegalArgumentException(
            "each run returned the same "
                + part.getClass().getSimpleName()
                + ", so no difference could show: make or clone it inside the program");
      }
    }
    return result;
  }

  private void visit(Place place) {
    Object expected = place.expected;
    Object actual = place.actual;
    if (expected == null || actual == null) {
      if (expected != null || actual != null) note(place, expected, actual);
    } else if (expected.getClass() != actual.getClass()
        && !(expected instanceof List && actual instanceof List)) {
      note(
          place,
          "a " + expected.getClass().getSimpleName(),
          "a " + actual.getClass().getSimpleName());
    } else if (expected instanceof Float || expected instanceof Double) {
      if (!closeness.holds(((Number) expected).doubleValue(), ((Number) actual).doubleValue())) {
        note(place, expected, actual);
      }
    } else if (expected instanceof List
        || expected.getClass().isArray()
        || hasParts(expected.getClass())) {
      // Objects may refer to each other in a ring.
      if (compared
          .computeIfAbsent(expected, unused -> Collections.newSetFromMap(new IdentityHashMap<>(1)))
          .add(actual)) {
        pending.add(place);
      }
    } else if (!expected.equals(actual)) {
      note(place, expected, actual);
    }
  }

  /** The JDK hides its own fields, so its classes are compared by {@code equals}. */
  private static boolean hasParts(Class<?> type) {
    return !Enum.class.isAssignableFrom(type) && !type.getName().startsWith("java.");
  }

  private void open(Place place) {
    Object expected = elementsOrSelf(Objects.requireNonNull(place.expected));
    Object actual = elementsOrSelf(Objects.requireNonNull(place.actual));
    if (!expected.getClass().isArray()) {
      for (Class<?> type = expected.getClass(); hasParts(type); type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
          visit(
              new Place(place, "." + field.getName(), read(field, expected), read(field, actual)));
        }
      }
    } else if (Array.getLength(expected) != Array.getLength(actual)) {
      note(place, Array.getLength(expected) + " elements", Array.getLength(actual));
    } else {
      for (int i = 0; i < Array.getLength(expected); i++) {
        visit(new Place(place, "[" + i + "]", Array.get(expected, i), Array.get(actual, i)));
      }
    }
  }

  private static Object elementsOrSelf(Object value) {
    return value instanceof List<?> list ? list.toArray() : value;
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalArgumentException("cannot read " + field, e);
    }
  }

  private void note(Place place, @Nullable Object expected, @Nullable Object actual) {
    if (count++ < MOST_SHOWN) {
      shown.add("%s: expected %s, but got %s".formatted(place.path(), expected, actual));
    }
  }
}
