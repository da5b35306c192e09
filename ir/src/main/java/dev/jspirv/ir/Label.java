package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.ControlBuilder;
import dev.jspirv.ir.internal.tree.Node;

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
    ControlBuilder.unroll(construct, hint);
  }
}
