package dev.jspirv.frontend.internal.support;

import dev.jspirv.kernel.internal.Intrinsic;

/**
 * Methods of {@code java.util.Arrays}. The compiler loads and stores elements by an array's own
 * type, so each of these serves arrays of every primitive.
 */
final class Elements {
  private Elements() {}

  /** The compiler puts the comparison of the elements' type in place of this. */
  @Intrinsic
  @SuppressWarnings("unchecked")
  static int compare(Object a, Object b) {
    return ((Comparable<Object>) a).compareTo(b);
  }

  static boolean areEqual(Object[] a, Object[] b) {
    if (b == null || a.length != b.length) return false;
    for (int i = 0; i < a.length; i++) {
      if (compare(a[i], b[i]) != 0) return false;
    }
    return true;
  }

  static void copyWhatFits(Object[] source, int from, Object[] target) {
    if (from < 0 || from > source.length) {
      throw new ArrayIndexOutOfBoundsException("Array index out of range: " + from);
    }
    int count = Math.min(target.length, source.length - from);
    for (int i = 0; i < count; i++) target[i] = source[from + i];
  }

  /** Shell's sort, which needs no stack and is a plain insertion sort for a few elements. */
  static void sort(Object[] a, int from, int to) {
    if (from > to) {
      throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }
    if (from < 0 || to > a.length) {
      throw new ArrayIndexOutOfBoundsException("Range [" + from + ", " + to + ") out of bounds");
    }
    int gap = 1;
    while (gap < (to - from) / 9) gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
      for (int i = from + gap; i < to; i++) {
        Object moved = a[i];
        int j = i;
        for (; j - gap >= from && compare(a[j - gap], moved) > 0; j -= gap) a[j] = a[j - gap];
        a[j] = moved;
      }
    }
  }
}
