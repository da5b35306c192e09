package dev.jspirv.ir;

import dev.jspirv.ir.internal.tree.Refusals;
import java.util.Optional;

/**
 * Where a resource is bound, and how it may be used. NonWritable and NonReadable are inferred from
 * use whatever this says.
 *
 * @param set the descriptor set
 * @param binding the number within the set
 * @param layout a buffer's layout, if not the default for its kind
 * @param isReadOnly whether the builder refuses writes
 * @param isCoherent whether to decorate it Coherent even where no barrier or atomic calls for that
 */
public record Slot(
    int set, int binding, Optional<Layout> layout, boolean isReadOnly, boolean isCoherent) {
  /** Refuses negative numbers. */
  public Slot {
    if (set < 0 || binding < 0) {
      throw Refusals.expected("binding", "numbers from 0", set + ":" + binding);
    }
  }

  /** A writable binding with the default layout. */
  public static Slot at(int set, int binding) {
    return new Slot(set, binding, Optional.empty(), false, false);
  }

  /** This binding with another layout. */
  public Slot withLayout(Layout rules) {
    return new Slot(set, binding, Optional.of(rules), isReadOnly, isCoherent);
  }

  /** This binding, refusing writes. */
  public Slot readOnly() {
    return new Slot(set, binding, layout, true, isCoherent);
  }

  /** This binding, decorated Coherent. */
  public Slot coherent() {
    return new Slot(set, binding, layout, isReadOnly, true);
  }
}
