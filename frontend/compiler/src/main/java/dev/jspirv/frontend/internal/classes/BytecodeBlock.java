package dev.jspirv.frontend.internal.classes;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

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

  /**
   * Whether the cast at a position is of a local that has just passed {@code instanceof} for the
   * same class, as in every pattern match.
   */
  public boolean provesCast(Bytecode code, int position) {
    if (isJoin() || predecessors.isEmpty() || position == start) return false;
    BytecodeBlock test = predecessors.getFirst();
    if (!(test.end == start
        && test.start <= start - 3
        && code.opcodeAt(start - 1) == Opcodes.IFEQ
        && code.jumpTarget(start - 1) != start
        && code.opcodeAt(start - 2) == Opcodes.INSTANCEOF
        && ((TypeInsnNode) code.at(start - 2)).desc.equals(((TypeInsnNode) code.at(position)).desc)
        && code.at(start - 3) instanceof VarInsnNode tested
        && tested.getOpcode() == Opcodes.ALOAD
        && code.at(position - 1) instanceof VarInsnNode cast
        && cast.getOpcode() == Opcodes.ALOAD
        && cast.var == tested.var)) {
      return false;
    }
    return IntStream.range(start, position)
        .noneMatch(
            at ->
                code.opcodeAt(at) == Opcodes.ASTORE && ((VarInsnNode) code.at(at)).var == cast.var);
  }

  public List<BytecodeBlock> successors() {
    return successors;
  }

  /** Whether the local in a slot may be read before it is written, from the start of this block. */
  public boolean needs(int slot) {
    return live.get(slot);
  }
}
