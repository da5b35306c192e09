package dev.jspirv.vulkan.checker.internal.race;

import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What an acquire learns from one atomic location (Vulkan, "Memory Model", "Release Sequence"). */
final class ReleaseSequence {
  private static final int SPACES = MemorySpace.ALL.size();

  // First a clock for each space that any workgroup may acquire, then one for each space that
  // only lastGroup may.
  private final @Nullable VectorClock[] known = new VectorClock[2 * SPACES];
  private long lastGroup = -1;

  @Nullable VectorClock wide(MemorySpace space) {
    return known[space.index];
  }

  @Nullable VectorClock near(MemorySpace space, long group) {
    return group == lastGroup ? known[SPACES + space.index] : null;
  }

  void add(MemorySpace space, long group, @Nullable VectorClock wide, @Nullable VectorClock near) {
    if (group != lastGroup) Arrays.fill(known, SPACES, known.length, null);
    lastGroup = group;
    int index = space.index;
    known[index] = VectorClock.join(known[index], wide);
    known[SPACES + index] = VectorClock.join(known[SPACES + index], near);
  }
}
