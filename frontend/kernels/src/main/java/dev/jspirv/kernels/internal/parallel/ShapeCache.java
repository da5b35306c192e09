package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.frontend.internal.loop.SeenClasses;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The compiled bodies of the process, by their class and the shape of their captures. It holds
 * classes weakly, and drops the shapes that have gone unused for longest.
 */
final class ShapeCache {
  static final ShapeCache SHARED = new ShapeCache(256);

  /** The shapes of one class of bodies. Its monitor is held while one is compiled. */
  static final class Family {
    final List<LoopShape> shapes = new CopyOnWriteArrayList<>();
    SeenClasses seen = new SeenClasses();
  }

  private final int capacity;
  private final Map<Class<?>, Family> families = new WeakHashMap<>();
  private final SequencedMap<LoopShape, Family> byLastUse = new LinkedHashMap<>(16, 0.75f, true);

  ShapeCache(int capacity) {
    this.capacity = capacity;
  }

  synchronized Family familyOf(Class<?> body) {
    return families.computeIfAbsent(body, unused -> new Family());
  }

  synchronized void add(Family family, LoopShape shape) {
    family.shapes.addFirst(shape);
    byLastUse.put(shape, family);
    if (byLastUse.size() > capacity) remove(byLastUse.firstEntry().getKey());
  }

  synchronized void remove(LoopShape shape) {
    Family family = byLastUse.remove(shape);
    if (family != null) family.shapes.remove(shape);
  }

  synchronized void noteUse(LoopShape shape) {
    byLastUse.computeIfPresent(shape, (unused, family) -> family);
  }
}
