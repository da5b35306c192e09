package dev.jspirv.frontend.internal.classes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the natural loops of a graph, and what each does to the locals. */
final class LoopFinder {
  private final FlowGraph graph;
  private final List<BytecodeBlock> order;
  private final Bytecode code;

  private LoopFinder(FlowGraph graph, Bytecode code) {
    this.graph = graph;
    this.order = graph.order();
    this.code = code;
  }

  /** Marks the blocks with their loops; false if some loop has two ways in. */
  static boolean find(FlowGraph graph, Bytecode code) {
    LoopFinder finder = new LoopFinder(graph, code);
    for (BytecodeBlock header : graph.order()) {
      if (!finder.findLoopAt(header)) return false;
    }
    return true;
  }

  private boolean findLoopAt(BytecodeBlock header) {
    Deque<BytecodeBlock> pending = new ArrayDeque<>(0);
    for (BytecodeBlock from : header.predecessors) {
      if (from.rank >= header.rank) pending.add(from);
    }
    if (pending.isEmpty()) return true;
    NaturalLoop loop = new NaturalLoop(header);
    loop.parent = header.loop;
    loop.members.set(header.rank);
    while (!pending.isEmpty()) {
      BytecodeBlock block = pending.removeLast();
      if (block.rank < header.rank) return false;
      if (loop.contains(block)) continue;
      loop.members.set(block.rank);
      pending.addAll(block.predecessors);
    }
    header.heads = loop;
    loop.lastRank = loop.members.length() - 1;
    List<BytecodeBlock> members = new ArrayList<>();
    for (int rank = loop.members.nextSetBit(0);
        rank >= 0;
        rank = loop.members.nextSetBit(rank + 1)) {
      members.add(order.get(rank));
    }
    for (BytecodeBlock block : members) {
      block.loop = loop;
      for (int i = block.start; i < block.end; i++) {
        int slot = assignedAt(i);
        if (slot >= 0) loop.assigned.set(slot);
        int next = i + 1 == block.end ? Opcodes.GOTO : code.opcodeAt(i + 1);
        if (code.opcodeAt(i) == Opcodes.ALOAD && (next == Opcodes.ASTORE || next == Opcodes.GOTO)) {
          loop.copied.set(((VarInsnNode) code.at(i)).var);
        }
      }
    }
    findCounter(loop, members);
    findTail(loop);
    return true;
  }

  private int assignedAt(int position) {
    if (code.at(position) instanceof IincInsnNode step) return step.var;
    return code.at(position) instanceof VarInsnNode local && FlowGraph.isStore(local)
        ? local.var
        : -1;
  }

  /**
   * Recognises {@code for (...; i < n; i++)} and {@code for (...; i > n; i--)}, or {@code >= 0}.
   */
  private void findCounter(NaturalLoop loop, List<BytecodeBlock> members) {
    BytecodeBlock header = loop.header;
    int test = header.end - 1;
    if (header.successors.size() != 2
        || !(code.at(test) instanceof JumpInsnNode)
        || code.opcodeAt(header.start) != Opcodes.ILOAD
        || !keepsFirstOperand(header)) {
      return;
    }
    boolean staysIfTaken = loop.contains(graph.blockAt(code.jumpTarget(test)));
    if (staysIfTaken == loop.contains(graph.blockAt(header.end))) return;
    int slot = ((VarInsnNode) code.at(header.start)).var;
    int step = 0;
    for (BytecodeBlock block : members) {
      for (int i = block.start; i < block.end; i++) {
        if (assignedAt(i) != slot) continue;
        boolean oncePerPass = step == 0 && block.successors.equals(List.of(header));
        if (!oncePerPass || !(code.at(i) instanceof IincInsnNode increment)) return;
        step = increment.incr;
        if (step == 0) return;
      }
    }
    int opcode = code.opcodeAt(test);
    if (opcode > Opcodes.IF_ICMPLE) return;
    Relation stays = staysIfTaken ? Relation.of(opcode) : Relation.of(opcode).negated();
    if (step != 0
        && stays.holds(0, Integer.signum(step))
        && !stays.holds(Integer.signum(step), 0)) {
      loop.counterSlot = slot;
      loop.counterStep = step;
    }
    boolean againstZero = opcode < Opcodes.IF_ICMPEQ;
    if (step == 1 && stays == Relation.LESS) loop.countsUp.set(slot);
    if ((step == -1 && stays == Relation.GREATER)
        || (step < 0 && againstZero && stays.holds(1, 0) && !stays.holds(-1, 0))) {
      loop.countsDown.set(slot);
    }
  }

  /** Whether the local that a header loads first is the left side of its test, unchanged. */
  private boolean keepsFirstOperand(BytecodeBlock header) {
    int depth = 0;
    for (int i = header.start + 1; i < header.end - 1; i++) {
      int opcode = code.opcodeAt(i);
      boolean pushes =
          opcode == Opcodes.ILOAD
              || opcode == Opcodes.ALOAD
              || opcode == Opcodes.GETSTATIC
              || (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.LDC);
      boolean combines =
          opcode == Opcodes.IADD
              || opcode == Opcodes.ISUB
              || opcode == Opcodes.IMUL
              || opcode == Opcodes.IALOAD
              || opcode == Opcodes.AALOAD;
      if (pushes) {
        depth++;
      } else if (combines && depth >= 2) {
        depth--;
      } else if (depth == 0 || !replacesTop(code.at(i))) {
        return false;
      }
    }
    return depth == (code.opcodeAt(header.end - 1) >= Opcodes.IF_ICMPEQ ? 1 : 0);
  }

  /** The mark of a final {@code break} is a {@code goto} to the very next instruction. */
  private void findTail(NaturalLoop loop) {
    BytecodeBlock last = order.get(loop.lastRank);
    if (last.successors.size() != 2) return;
    for (BytecodeBlock block : order.subList(loop.lastRank + 1, order.size())) {
      int jump = block.end - 1;
      for (BytecodeBlock from : block.predecessors) {
        if (from.rank < loop.header.rank || from.rank >= block.rank) return;
      }
      if (FlowGraph.isSwitch(code.opcodeAt(jump))) return;
      if (code.opcodeAt(jump) == Opcodes.GOTO && code.jumpTarget(jump) == block.end) {
        loop.tailRank = block.rank;
        return;
      }
      if (block.successors.stream().anyMatch(next -> next.rank <= block.rank)) return;
    }
  }

  private static boolean replacesTop(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      return opcode != Opcodes.INVOKESTATIC
          && call.desc.startsWith("()")
          && !call.desc.endsWith("V");
    }
    return opcode == Opcodes.ARRAYLENGTH || opcode == Opcodes.GETFIELD;
  }
}
