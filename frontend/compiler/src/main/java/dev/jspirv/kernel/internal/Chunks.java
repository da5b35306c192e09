package dev.jspirv.kernel.internal;

import java.lang.reflect.Array;
import java.util.List;

/** Java arrays of one type, end to end: the memory behind a large array on the JVM. */
public record Chunks(List<Object> arrays) {
  /** An element of one of the arrays. */
  public record Place(Object array, int index) {}

  public long length() {
    return arrays.stream().mapToLong(Array::getLength).sum();
  }

  public Place placeOf(long position) {
    long rest = position;
    for (Object array : arrays) {
      if (rest < Array.getLength(array)) return new Place(array, (int) rest);
      rest -= Array.getLength(array);
    }
    throw new IndexOutOfBoundsException(position);
  }
}
