package dev.jspirv.ir;

import dev.jspirv.ir.internal.refusal.Refusals;
import java.util.Optional;

/**
 * Where a resource is bound, and how it may be used. NonWritable and NonReadable are inferred from
 * use whatever this says.
 */
public final class Slot {
  private final int set;
  private final int binding;
  private final Optional<Layout> layout;
  private final boolean isReadOnly;
  private final boolean isCoherent;

  private Slot(
      int set, int binding, Optional<Layout> layout, boolean isReadOnly, boolean isCoherent) {
    if (set < 0 || binding < 0) {
      throw Refusals.expected("binding", "numbers from 0", set + ":" + binding);
    }
    this.set = set;
    this.binding = binding;
    this.layout = layout;
    this.isReadOnly = isReadOnly;
    this.isCoherent = isCoherent;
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

  /** The descriptor set. */
  public int set() {
    return set;
  }

  /** The number within the set. */
  public int binding() {
    return binding;
  }

  /** A buffer's layout, if not the default for its kind. */
  public Optional<Layout> layout() {
    return layout;
  }

  /** Whether the builder refuses writes. */
  public boolean isReadOnly() {
    return isReadOnly;
  }

  /** Whether to decorate it Coherent even where no barrier or atomic calls for that. */
  public boolean isCoherent() {
    return isCoherent;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Slot that
        && set == that.set
        && binding == that.binding
        && layout.equals(that.layout)
        && isReadOnly == that.isReadOnly
        && isCoherent == that.isCoherent;
  }

  @Override
  public int hashCode() {
    return 31 * set + binding;
  }

  @Override
  public String toString() {
    return set + ":" + binding;
  }
}
