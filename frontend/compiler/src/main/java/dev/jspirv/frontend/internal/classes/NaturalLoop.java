package dev.jspirv.frontend.internal.classes;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A natural loop of bytecode; loops that share a header are one. */
public final class NaturalLoop {
  final BytecodeBlock header;
  @Nullable NaturalLoop parent;
  int lastRank;
  int tailRank = -1;
  final BitSet members = new BitSet();
  final BitSet assigned = new BitSet();
  final BitSet copied = new BitSet();
  final BitSet countsUp = new BitSet();
  final BitSet countsDown = new BitSet();
  int counterSlot = -1;
  int counterStep;

  NaturalLoop(BytecodeBlock header) {
    this.header = header;
  }

  public BytecodeBlock header() {
    return header;
  }

  public @Nullable NaturalLoop parent() {
    return parent;
  }

  public boolean contains(BytecodeBlock block) {
    return members.get(block.rank);
  }

  /** The rank of the last block that jumps back. */
  public int lastRank() {
    return lastRank;
  }

  /**
   * The rank of a later block that the source has inside the loop, or -1. In {@code if (c) { ...;
   * break; }} at the end of a body, javac jumps straight back when {@code c} is false, which leaves
   * the branch after the last back edge.
   */
  public int tailRank() {
    return tailRank;
  }

  public boolean assigns(int slot) {
    return assigned.get(slot);
  }

  /** Whether the reference in a slot may be assigned to another local in this loop. */
  public boolean copies(int slot) {
    return copied.get(slot);
  }

  /** Whether an int local only grows in this loop, and is tested so that it cannot wrap around. */
  public boolean countsUp(int slot) {
    return countsUp.get(slot);
  }

  /** Whether an int local only shrinks in this loop, and is tested so that it cannot wrap. */
  public boolean countsDown(int slot) {
    return countsDown.get(slot);
  }

  /** What each pass adds to the int local that the header tests first; 0 for any other local. */
  public int stepOf(int slot) {
    return slot == counterSlot ? counterStep : 0;
  }
}
