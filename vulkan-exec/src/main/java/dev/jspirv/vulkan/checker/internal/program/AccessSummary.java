package dev.jspirv.vulkan.checker.internal.program;

import java.util.EnumSet;
import java.util.Set;

/**
 * The accesses that a program may make to some memory. They decide whether it needs shadow memory.
 */
public final class AccessSummary {
  private final Set<AccessInstruction.Kind> kinds = EnumSet.noneOf(AccessInstruction.Kind.class);
  private int smallest = 16;

  void add(AccessInstruction.Kind kind, int bytes) {
    kinds.add(kind);
    smallest = Math.min(smallest, bytes);
  }

  /** Adds the accesses through a variable; those of an image are of whole texels. */
  public void add(AccessSummary other, int texelBytes) {
    for (AccessInstruction.Kind kind : other.kinds) {
      add(kind, texelBytes > 0 ? texelBytes : other.smallest);
    }
  }

  /** The size of the smallest access. */
  public int smallestBytes() {
    return smallest;
  }

  /** Whether two of the accesses could race: one writes, and they are not both atomic. */
  public boolean canRace() {
    boolean atomicWrites =
        kinds.contains(AccessInstruction.Kind.ATOMIC_WRITE)
            || kinds.contains(AccessInstruction.Kind.ATOMIC_UPDATE);
    return kinds.contains(AccessInstruction.Kind.WRITE)
        || (atomicWrites && kinds.contains(AccessInstruction.Kind.READ));
  }
}
