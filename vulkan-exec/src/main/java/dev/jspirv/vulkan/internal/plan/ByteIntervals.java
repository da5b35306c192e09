package dev.jspirv.vulkan.internal.plan;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A set of bytes, as disjoint intervals in order. Each call takes amortized logarithmic time. */
final class ByteIntervals {
  /** The end of each interval, exclusive, by its start. */
  private final NavigableMap<Long, Long> ends = new TreeMap<>();

  boolean intersects(long start, long end) {
    Map.Entry<Long, Long> last = ends.lowerEntry(end);
    return last != null && last.getValue() > start;
  }

  /** Adds an interval, merged with all those that it overlaps or touches. */
  void add(long start, long end) {
    long low = start;
    long high = end;
    for (Map.Entry<Long, Long> near = ends.floorEntry(end);
        near != null && near.getValue() >= start;
        near = ends.floorEntry(end)) {
      low = Math.min(low, near.getKey());
      high = Math.max(high, near.getValue());
      ends.remove(near.getKey());
    }
    ends.put(low, high);
  }
}
