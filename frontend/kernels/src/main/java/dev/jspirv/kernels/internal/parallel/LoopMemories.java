package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.frontend.internal.loop.CompiledLoop;
import dev.jspirv.frontend.internal.loop.LoopCall;
import dev.jspirv.vulkan.internal.marshal.ArrayPool;
import dev.jspirv.vulkan.internal.marshal.HostGraph;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.marshal.InnerArrays;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The NIO buffers and segments that one call of a loop uses.
 *
 * @param typed those that take a binding, by its name
 * @param raw those that go by address
 */
record LoopMemories(Map<String, HostMemory> typed, Map<CompiledLoop.Memory, HostMemory> raw) {
  private static final LoopMemories NONE = new LoopMemories(Map.of(), Map.of());

  static LoopMemories of(LoopShape shape, LoopCall call) {
    LoopMemories found = NONE;
    for (CompiledLoop.Argument argument : shape.code.arguments()) {
      if (call.valueOf(argument.step()) instanceof Buffer buffer
          && shape.bindings.containsKey(argument.buffer())) {
        HostMemory memory = new HostMemory(argument.buffer(), buffer);
        if (shape.writes(argument.buffer())) memory.requireWritable();
        found = found.modifiable();
        found.typed.put(argument.buffer(), memory);
      }
    }
    for (CompiledLoop.Memory place : shape.code.memories()) {
      HostMemory memory = new HostMemory(place.name(), call.valueOf(place.step()));
      if (place.isWritten()) memory.requireWritable();
      found = found.modifiable();
      found.raw.put(place, memory);
    }
    return found;
  }

  /** Most loops use none, so the maps are made for the first. */
  private LoopMemories modifiable() {
    return isEmpty() ? new LoopMemories(new LinkedHashMap<>(), new LinkedHashMap<>()) : this;
  }

  boolean isEmpty() {
    return typed.isEmpty() && raw.isEmpty();
  }

  /** Whether the JVM's other threads could not run the loop. */
  boolean isConfined() {
    return typed.values().stream().anyMatch(HostMemory::isConfined)
        || raw.values().stream().anyMatch(HostMemory::isConfined);
  }

  /**
   * Refuses one that shares memory with another, or with an array, if either is written; and a
   * written array that is inside a record.
   */
  void requireApart(LoopShape shape, HostGraph graph) {
    if (!isEmpty()) HostMemory.requireApart(uses(shape, graph));
    if (InnerArrays.areInAny(graph.pools())) {
      InnerArrays.requireApart(uses(shape, graph));
    }
  }

  /** These, and the arrays that go to the device with them. */
  List<HostMemory.Use> uses(LoopShape shape, HostGraph graph) {
    List<HostMemory.Use> uses = new ArrayList<>();
    typed.forEach((name, memory) -> uses.add(new HostMemory.Use(name, memory, shape.writes(name))));
    raw.forEach(
        (place, memory) -> {
          if (place.isRead() || place.isWritten()) {
            uses.add(new HostMemory.Use(place.name(), memory, place.isWritten()));
          }
        });
    for (ArrayPool pool : graph.pools()) {
      for (Object array : pool.arrays()) {
        uses.add(new HostMemory.Use(pool.name(), array, shape.writes(pool.name())));
      }
    }
    return uses;
  }
}
