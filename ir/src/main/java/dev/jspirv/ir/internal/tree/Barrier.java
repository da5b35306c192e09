package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import java.util.Set;

/** A memory barrier, which with {@code waits} is a control barrier too. */
public record Barrier(boolean waits, Scope scope, Ordering ordering, Set<Memory> memory) {
  public boolean waitsForWorkgroup() {
    return waits && scope == Scope.WORKGROUP;
  }

  @Override
  public String toString() {
    return (waits ? "wait " : "fence ") + scope + " " + ordering + " " + memory;
  }
}
