package dev.jspirv.vulkan.internal.marshal;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/** Java arrays of one type that lie end to end in one buffer. A parameter's pool has only one. */
public abstract sealed class ArrayPool implements HostBuffer permits ValuePool, IndexPool {
  final List<Object> arrays = new ArrayList<>(1);
  private final String name;
  private final IdentityHashMap<Object, Integer> ordinals = new IdentityHashMap<>(1);
  private int[] starts = new int[2];

  ArrayPool(String name) {
    this.name = name;
  }

  @Override
  public String name() {
    return name;
  }

  /** The number of elements in all. */
  public int length() {
    return starts[arrays.size()];
  }

  /** The arrays, each once. */
  public List<Object> arrays() {
    return arrays;
  }

  public boolean contains(Object array) {
    return ordinals.containsKey(array);
  }

  /** The index of an array's first element, after adding it if it is new. */
  int add(Object array) {
    Integer known = ordinals.putIfAbsent(array, arrays.size());
    if (known != null) return starts[known];
    int start = length();
    if (Array.getLength(array) > Integer.MAX_VALUE - start) {
      throw new IllegalArgumentException(
          name + " has over 2,147,483,647 elements in all: work on it in parts");
    }
    arrays.add(array);
    if (arrays.size() == starts.length) starts = Arrays.copyOf(starts, 2 * starts.length);
    starts[arrays.size()] = start + Array.getLength(array);
    return start;
  }

  int startOf(int ordinal) {
    return starts[ordinal];
  }

  /** The ordinal of an array that starts at or before an index, with no element between. */
  int ordinalAt(int index) {
    int found = Arrays.binarySearch(starts, 0, arrays.size(), index);
    return found >= 0 ? found : -found - 2;
  }

  public boolean sharesAnArrayWith(ArrayPool other) {
    return arrays.size() <= other.arrays.size()
        ? arrays.stream().anyMatch(array -> Array.getLength(array) > 0 && other.contains(array))
        : other.sharesAnArrayWith(this);
  }
}
