package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.frontend.internal.loop.CompiledLoop;
import dev.jspirv.frontend.internal.loop.LoopCall;
import dev.jspirv.frontend.internal.loop.LoopCompiler;
import dev.jspirv.frontend.internal.loop.SeenClasses;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.internal.marshal.HostGraph;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One call of a loop: code that fits its captures, and the data that they lead to. */
record BoundLoop(LoopShape shape, LoopCall call, HostGraph graph, LoopMemories memories) {
  /**
   * Finds code for a body, or compiles it. Which classes its objects have shows only as the code's
   * fields are followed through them, so a first call may compile a few times.
   *
   * @param key the user's own function, under whose class the code is kept
   * @param isKept tells the arrays that are on the device already
   */
  static BoundLoop of(
      Object key, Object body, int[] extents, int stackDepth, Predicate<Object> isKept) {
    ShapeCache.Family family = ShapeCache.SHARED.familyOf(key.getClass());
    BoundLoop found = find(family, body, extents, stackDepth, isKept);
    if (found != null && found.graph.isAsCompiled()) return found;
    synchronized (family) {
      found = find(family, body, extents, stackDepth, isKept);
      LoopShape outgrown = found == null ? null : found.shape;
      // What a refused call teaches is dropped with it, so that it cannot spoil a later one.
      SeenClasses seen = family.seen.copy();
      boolean hasChanged = false;
      while (found == null || !found.graph.isAsCompiled()) {
        if (found != null) seen.add(found.graph.newClasses(), found.graph.newNulls());
        LoopShape shape =
            new LoopShape(
                LoopCompiler.compile(
                    body, interfaceFor(extents), seen, RuntimeBuffers.INSTANCE, stackDepth),
                extents.length,
                stackDepth);
        BoundLoop next = bind(shape, body, extents, isKept);
        if (next == null && !hasChanged) {
          // Compiling initialises classes, which may assign the static fields of others.
          hasChanged = true;
          found = null;
          continue;
        }
        if (next == null) {
          throw new ConcurrentModificationException(
              "what " + shape.code.name() + " captured changed while it was compiled");
        }
        if (found != null
            && found.shape != outgrown
            && !next.graph.isAsCompiled()
            && next.graph.newClasses().equals(found.graph.newClasses())
            && next.graph.newNulls().equals(found.graph.newNulls())) {
          throw new IllegalArgumentException(
              shape.code.name() + " cannot take " + next.graph.describeNews());
        }
        found = next;
      }
      if (found.shape == outgrown) return found;
      family.seen = seen;
      if (outgrown != null) ShapeCache.SHARED.remove(outgrown);
      ShapeCache.SHARED.add(family, found.shape);
      return found;
    }
  }

  private static Class<?> interfaceFor(int[] extents) {
    return List.of(Parallel.Body.class, Parallel.Body2D.class, Parallel.Body3D.class)
        .get(extents.length - 1);
  }

  private static @Nullable BoundLoop find(
      ShapeCache.Family family,
      Object body,
      int[] extents,
      int stackDepth,
      Predicate<Object> isKept) {
    for (LoopShape shape : family.shapes) {
      BoundLoop bound =
          shape.dimensions == extents.length && shape.stackDepth == stackDepth
              ? bind(shape, body, extents, isKept)
              : null;
      if (bound == null) continue;
      ShapeCache.SHARED.noteUse(shape);
      return bound;
    }
    return null;
  }

  private static @Nullable BoundLoop bind(
      LoopShape shape, Object body, int[] extents, Predicate<Object> isKept) {
    LoopCall call = shape.code.bind(body, extents, RuntimeBuffers.INSTANCE).orElse(null);
    if (call == null) return null;
    HostGraph graph = new HostGraph(shape.objects, shape.bindings, shape.code::isCompiledFor);
    for (CompiledLoop.Argument argument : shape.code.arguments()) {
      Object array = call.valueOf(argument.step());
      if (graph.needs(argument.buffer()) && array.getClass().isArray() && !isKept.test(array)) {
        graph.add(argument.buffer(), array);
      }
    }
    call.link(graph::linkTo);
    graph.fill();
    LoopMemories memories = LoopMemories.of(shape, call);
    if (graph.isAsCompiled()) {
      graph.requireSafeAliases();
      memories.requireApart(shape, graph);
    }
    return new BoundLoop(shape, call, graph, memories);
  }
}
