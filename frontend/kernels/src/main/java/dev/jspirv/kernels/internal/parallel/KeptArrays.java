package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.internal.access.DeviceAccess;
import dev.jspirv.vulkan.internal.marshal.ArrayPool;
import dev.jspirv.vulkan.internal.marshal.HostGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The Java arrays that stay on one device between loops. */
final class KeptArrays {
  /** One dimension of an array. */
  static final class Level {
    final ArrayPool pool;
    final DeviceBuffer<?> buffer;
    final RowLengths rows;
    boolean isWritten;

    /**
     * The least and greatest of its ints, until a loop may have changed them. They can prove
     * indices in bounds.
     */
    Optional<IntSummaryStatistics> ints;

    Level(ArrayPool pool, DeviceBuffer<?> buffer) {
      this.pool = pool;
      this.buffer = buffer;
      rows = RowLengths.of(pool);
      ints =
          pool.length() > 0
                  && pool.arrays().size() == 1
                  && pool.arrays().getFirst() instanceof int[] values
              ? Optional.of(IntStream.of(values).summaryStatistics())
              : Optional.empty();
    }
  }

  private static final class Entry {
    final List<Level> levels = new ArrayList<>();
    int keepers;
  }

  private final Device device;
  private final IdentityHashMap<Object, Entry> entries = new IdentityHashMap<>();

  /** Those of all entries, which each loop asks for. */
  private List<ArrayPool> pools = List.of();

  KeptArrays(Device device) {
    this.device = device;
  }

  /** Refuses what cannot be kept, with or without a device. */
  static List<ArrayPool> levelsOf(Object array) {
    String name = "the kept " + array.getClass().getSimpleName();
    if (!array.getClass().isArray()) {
      throw new IllegalArgumentException(name + " is no array: keep the arrays in it");
    }
    Class<?> element = array.getClass();
    while (element.isArray()) element = element.componentType();
    if (!element.isPrimitive() && !element.isEnum() && !element.isRecord()) {
      throw new IllegalArgumentException(
          name
              + " holds objects, and only arrays of primitives, enums and records can be kept: leave it out, and each loop will move it");
    }
    List<ArrayPool> levels = HostGraph.poolsOf(name.replace("[]", "") + " array", array);
    for (ArrayPool level : levels) {
      for (Object part : level.arrays()) {
        if (part instanceof Object[] elements && Arrays.asList(elements).contains(null)) {
          throw new IllegalArgumentException(name + " has null in it: fill it first");
        }
      }
    }
    return levels;
  }

  boolean contains(Object array) {
    return entries.containsKey(array);
  }

  List<ArrayPool> pools() {
    return pools;
  }

  private void gatherPools() {
    pools =
        entries.values().stream()
            .flatMap(entry -> entry.levels.stream())
            .map(level -> level.pool)
            .toList();
  }

  /** Outermost first. */
  List<Level> levels(Object array) {
    return Objects.requireNonNull(entries.get(array)).levels;
  }

  void add(Object array) {
    Entry entry = entries.get(array);
    if (entry == null) {
      List<ArrayPool> added = levelsOf(array);
      requireApart(added);
      added.forEach(pool -> DeviceAccess.requireBindable(device, pool));
      entry = new Entry();
      try {
        for (ArrayPool pool : added) {
          entry.levels.add(new Level(pool, DeviceAccess.upload(device, pool)));
        }
      } catch (RuntimeException e) {
        entry.levels.forEach(level -> level.buffer.close());
        throw e;
      }
      entries.put(array, entry);
      gatherPools();
    }
    entry.keepers++;
  }

  /** Copies back what was written, and frees the array unless it is also kept further out. */
  void remove(Object array) {
    Entry entry = Objects.requireNonNull(entries.get(array));
    try {
      for (Level level : entry.levels) {
        if (level.isWritten) DeviceAccess.download(level.buffer, level.pool);
        level.isWritten = false;
      }
    } finally {
      if (--entry.keepers == 0) {
        entries.remove(array);
        gatherPools();
        entry.levels.forEach(level -> level.buffer.close());
      }
    }
  }

  /**
   * Refuses host data that is part of a kept array, or has one as a part, since the host's copy of
   * that is stale.
   */
  void requireApart(List<ArrayPool> others) {
    for (Entry entry : entries.values()) {
      for (Level level : entry.levels) {
        for (ArrayPool pool : others) {
          if (!pool.sharesAnArrayWith(level.pool)) continue;
          throw new IllegalArgumentException(
              pool.name()
                  + " shares an array with "
                  + entry.levels.getFirst().pool.name()
                  + ", and a device would have two copies of it: reach it in the way that it was kept, or do not keep it");
        }
      }
    }
  }
}
