package dev.jspirv.ir.internal.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A point that exits jump to: the end of a construct, or the end of a loop's body. */
public final class JumpTarget {
  /** How many exits go here, once control flow has been simplified. */
  public int uses;

  /** While building: whether code inside the construct is being built. */
  public boolean open;

  /** While building: the function body or continuing region that exits to here must stay within. */
  public @Nullable Region fence;

  /** While simplifying: the list of escapes that this was last added to. */
  public @Nullable List<JumpTarget> listedIn;
}
