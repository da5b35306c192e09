package dev.jspirv.frontend.internal.support;

/** The JDK's checks of ranges and its copying of arrays, without their internals. */
final class Bounds {
  private Bounds() {}

  static int checkIndex(int index, int length) {
    if (index < 0 || index >= length) {
      throw new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }
    return index;
  }

  static int checkFromToIndex(int from, int to, int length) {
    if (from < 0 || from > to || to > length) {
      throw new IndexOutOfBoundsException("Range [" + from + ", " + to + ") out of bounds");
    }
    return from;
  }

  static int checkFromIndexSize(int from, int size, int length) {
    if ((length | from | size) < 0 || size > length - from) {
      throw new IndexOutOfBoundsException("Range of " + size + " from " + from + " out of bounds");
    }
    return from;
  }

  static void copy(Object[] source, int from, Object[] target, int to, int count) {
    if ((from | to | count) < 0 || count > source.length - from || count > target.length - to) {
      throw new ArrayIndexOutOfBoundsException(
          "arraycopy: out of bounds, from " + from + " to " + to);
    }
    // The arrays may be one, so no element may be overwritten before it is read.
    if (from < to) {
      for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
    } else {
      for (int i = 0; i < count; i++) target[to + i] = source[from + i];
    }
  }
}
