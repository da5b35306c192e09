package dev.jspirv.ir.internal.tree;

import org.jspecify.annotations.Nullable;

/** A point that exits jump to: the end of a construct, or the end of a loop's body. */
public final class Target {
  /** For the end of a loop, the end of its body. */
  public @Nullable Target nextPass;

  /** How many exits go here; counted by tidying. */
  public int uses;

  /** While building: whether code inside the construct is being built. */
  public boolean open;

  /** While building: the routine body or continuing region that exits to here must stay within. */
  public @Nullable Region fence;

  /** While tidying: the last region whose escapes were found to hold this. */
  public @Nullable Object mark;
}
