package dev.jspirv.vulkan.checker.internal.machine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What an acquire learns from one atomic location: all that its release sequence has released. */
final class Release {
  private static final int SPACES = Space.ALL.size();

  // For each space what any workgroup may learn, and then what only the last releaser's may.
  private final @Nullable Knowledge[] known = new Knowledge[2 * SPACES];
  private long lastGroup = -1;

  @Nullable Knowledge wide(Space space) {
    return known[space.index];
  }

  @Nullable Knowledge near(Space space, long group) {
    return group == lastGroup ? known[SPACES + space.index] : null;
  }

  void add(Space space, long group, @Nullable Knowledge wide, @Nullable Knowledge near) {
    if (group != lastGroup) Arrays.fill(known, SPACES, known.length, null);
    lastGroup = group;
    int index = space.index;
    known[index] = Knowledge.join(known[index], wide);
    known[SPACES + index] = Knowledge.join(known[SPACES + index], near);
  }
}
