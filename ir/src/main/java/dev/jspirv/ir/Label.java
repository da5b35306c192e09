package dev.jspirv.ir;

import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Refusals;

/**
 * Names an enclosing block, loop or switch, for {@link Code#breakOut} and {@link
 * Code#continueLoop}.
 */
public final class Label {
  final Node construct;

  Label(Node construct) {
    this.construct = construct;
  }

  /** Gives the driver a hint about this loop. */
  public void unroll(Unroll hint) {
    if (construct.kind != Kind.LOOP || !construct.target().open) {
      throw Refusals.expected("unroll", "the label of an enclosing loop", "another label");
    }
    construct.detail = hint;
  }
}
