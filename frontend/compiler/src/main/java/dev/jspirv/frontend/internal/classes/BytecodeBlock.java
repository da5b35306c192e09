package dev.jspirv.frontend.internal.classes;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A basic block of bytecode. Only its {@link FlowGraph} writes to it. */
public final class BytecodeBlock {
  final int start;
  int end;
  int rank = -1;
  boolean doomed;
  @Nullable NaturalLoop loop;
  @Nullable NaturalLoop heads;
  final List<BytecodeBlock> successors = new ArrayList<>(2);
  final List<BytecodeBlock> predecessors = new ArrayList<>(2);
  final BitSet live = new BitSet();

  BytecodeBlock(int start) {
    this.start = start;
  }

  public int start() {
    return start;
  }

  /** The position after the last instruction. */
  public int end() {
    return end;
  }

  /** The place of this block in {@link FlowGraph#order}. */
  public int rank() {
    return rank;
  }

  /** Whether every path from here reaches a {@code throw}, without looping. */
  public boolean isDoomed() {
    return doomed;
  }

  /** The innermost loop that holds this block. */
  public @Nullable NaturalLoop loop() {
    return loop;
  }

  /** The loop whose header this is. */
  public @Nullable NaturalLoop heads() {
    return heads;
  }

  /** Whether control can come here from two different blocks. */
  public boolean isJoin() {
    for (BytecodeBlock from : predecessors) {
      if (from != predecessors.getFirst()) return true;
    }
    return false;
  }

  public List<BytecodeBlock> successors() {
    return successors;
  }

  /** Whether the local in a slot may be read before it is written, from the start of this block. */
  public boolean needs(int slot) {
    return live.get(slot);
  }
}
