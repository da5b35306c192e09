package dev.jspirv.vulkan.checker.internal.machine;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The accesses that a program may make to some memory. They decide whether it needs a shadow. */
final class Usage {
  private final Set<Access.Kind> kinds = EnumSet.noneOf(Access.Kind.class);
  private int smallest = 16;

  void add(Access.Kind kind, int bytes) {
    kinds.add(kind);
    smallest = Math.min(smallest, bytes);
  }

  /** Adds the accesses through a variable; those of an image are of whole texels. */
  void add(Usage other, int texelBytes) {
    for (Access.Kind kind : other.kinds) add(kind, texelBytes > 0 ? texelBytes : other.smallest);
  }

  /** A shadow for memory of this size, unless no two of the accesses can race. */
  @Nullable Shadow shadow(long bytes) {
    boolean atomicWrites =
        kinds.contains(Access.Kind.ATOMIC_WRITE) || kinds.contains(Access.Kind.ATOMIC_UPDATE);
    boolean canRace =
        kinds.contains(Access.Kind.WRITE) || (atomicWrites && kinds.contains(Access.Kind.READ));
    return canRace ? new Shadow(bytes, smallest) : null;
  }
}
