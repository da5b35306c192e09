package dev.jspirv.frontend.internal.classes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The blocks of a method, with their loops and live locals. Exception handlers are left out. */
public final class FlowGraph {
  private final Bytecode code;
  private final BytecodeBlock[] startingAt;
  private final List<BytecodeBlock> order = new ArrayList<>();
  private final ExceptionHandlers handlers;
  private final boolean reducible;

  FlowGraph(Bytecode code) {
    this.code = code;
    startingAt = new BytecodeBlock[code.size() + 1];
    handlers = new ExceptionHandlers(code);
    split();
    sort(forwardEdgeCounts());
    reducible = LoopFinder.find(this, code);
    findDoomed();
    if (order.size() > 1 || order.getFirst().heads != null) findLive();
  }

  /**
   * The reachable blocks as the bytecode has them, except that each comes after all that lead to it
   * by forward edges. That undoes ecj's habit of putting a loop's test at its foot.
   */
  public List<BytecodeBlock> order() {
    return order;
  }

  public BytecodeBlock blockAt(int position) {
    return startingAt[position];
  }

  public boolean isReducible() {
    return reducible;
  }

  public ExceptionHandlers handlers() {
    return handlers;
  }

  private void split() {
    begin(0);
    for (int i = 0; i < code.size(); i++) {
      if (!endsBlock(code.at(i)) && !code.discardsAt(i)) continue;
      begin(i + 1);
      for (int target : code.targetsOf(i)) begin(target);
    }
    int end = code.size();
    for (int start = code.size() - 1; start >= 0; start--) {
      BytecodeBlock block = startingAt[start];
      if (block == null) continue;
      block.end = end;
      for (int target : code.targetsOf(end - 1)) block.successors.add(startingAt[target]);
      end = start;
    }
  }

  private void begin(int position) {
    if (startingAt[position] == null) startingAt[position] = new BytecodeBlock(position);
  }

  private static boolean endsBlock(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return instruction instanceof JumpInsnNode || isSwitch(opcode) || leaves(opcode);
  }

  static boolean isSwitch(int opcode) {
    return opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH;
  }

  static boolean leaves(int opcode) {
    return (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN)
        || opcode == Opcodes.ATHROW
        || opcode == Opcodes.RET;
  }

  /** Counts, by start position, the edges that a depth-first search does not find to go back. */
  private int[] forwardEdgeCounts() {
    int[] counts = new int[startingAt.length];
    int[] nextSuccessor = new int[startingAt.length];
    BitSet seen = new BitSet();
    BitSet open = new BitSet();
    Deque<BytecodeBlock> path = new ArrayDeque<>(List.of(startingAt[0]));
    seen.set(0);
    open.set(0);
    while (!path.isEmpty()) {
      BytecodeBlock block = path.getLast();
      if (nextSuccessor[block.start] == block.successors.size()) {
        open.clear(path.removeLast().start);
        continue;
      }
      BytecodeBlock next = block.successors.get(nextSuccessor[block.start]++);
      next.predecessors.add(block);
      if (open.get(next.start)) continue;
      counts[next.start]++;
      if (!seen.get(next.start)) {
        seen.set(next.start);
        open.set(next.start);
        path.addLast(next);
      }
    }
    return counts;
  }

  private void sort(int[] waitingFor) {
    BitSet ready = new BitSet();
    ready.set(0);
    for (int first = 0; first >= 0; first = ready.nextSetBit(0)) {
      ready.clear(first);
      BytecodeBlock block = startingAt[first];
      block.rank = order.size();
      order.add(block);
      for (BytecodeBlock next : block.successors) {
        if (next.rank < 0 && --waitingFor[next.start] == 0) ready.set(next.start);
      }
    }
  }

  private void findDoomed() {
    for (BytecodeBlock block : order.reversed()) {
      boolean doomed =
          !block.successors.isEmpty()
              || code.opcodeAt(block.end - 1) == Opcodes.ATHROW
              || code.discardsAt(block.end - 1);
      for (BytecodeBlock next : block.successors) doomed &= next.doomed;
      block.doomed = doomed;
    }
  }

  private void findLive() {
    BitSet live = new BitSet();
    boolean loops = false;
    for (BytecodeBlock block : order) loops |= block.heads != null;
    for (boolean again = true; again; ) {
      again = false;
      for (BytecodeBlock block : order.reversed()) {
        live.clear();
        for (BytecodeBlock next : block.successors) live.or(next.live);
        for (int i = block.end - 1; i >= block.start; i--) {
          if (code.at(i) instanceof VarInsnNode local) live.set(local.var, !isStore(local));
          if (code.at(i) instanceof IincInsnNode step) live.set(step.var);
        }
        again |= loops && !live.equals(block.live);
        block.live.or(live);
      }
    }
  }

  static boolean isStore(VarInsnNode instruction) {
    return instruction.getOpcode() >= Opcodes.ISTORE && instruction.getOpcode() <= Opcodes.ASTORE;
  }
}
