package dev.jspirv.frontend.internal.classes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** The instructions of a method by position, without ASM's labels and line markers. */
public final class Bytecode {
  private static final String INLINE_MARK = "$i$f$";

  private final MethodNode node;
  private final AbstractInsnNode[] instructions;
  private final int[] lines;
  private final IdentityHashMap<LabelNode, Integer> positions = new IdentityHashMap<>();

  /** The cases of either kind of switch, as positions. */
  public record Cases(List<Integer> keys, List<Integer> targets, int otherwise) {
    public int targetOf(int key) {
      int index = keys.indexOf(key);
      return index < 0 ? otherwise : targets.get(index);
    }
  }

  Bytecode(MethodNode node) {
    this.node = node;
    AbstractInsnNode[] real = new AbstractInsnNode[node.instructions.size()];
    lines = new int[real.length];
    int count = 0;
    int line = 0;
    for (AbstractInsnNode next = node.instructions.getFirst();
        next != null;
        next = next.getNext()) {
      if (next instanceof LabelNode label) {
        positions.put(label, count);
      } else if (next instanceof LineNumberNode marker) {
        // Kotlin tests its parameters for null before the first line.
        if (line == 0) Arrays.fill(lines, 0, count, marker.line);
        line = marker.line;
      } else if (next.getOpcode() >= 0) {
        lines[count] = line;
        real[count++] = next;
      }
    }
    instructions = Arrays.copyOf(real, count);
  }

  public int size() {
    return instructions.length;
  }

  public AbstractInsnNode at(int position) {
    return instructions[position];
  }

  /** The opcode at a position, or NOP outside the code. */
  public int opcodeAt(int position) {
    return position >= 0 && position < size() ? instructions[position].getOpcode() : Opcodes.NOP;
  }

  public int lineAt(int position) {
    return position < size() ? lines[position] : 0;
  }

  /** The line of the code before the first that has some line; 0 if there is none. */
  int lineBefore(int line) {
    return firstAt(line) > 0 ? lines[firstAt(line) - 1] : 0;
  }

  private int firstAt(int line) {
    return IntStream.range(0, size())
        .filter(position -> lines[position] == line)
        .findFirst()
        .orElse(-1);
  }

  /**
   * The name of the inline function that a line is from, which Kotlin gives to a local around its
   * code.
   */
  String inlineFunctionAt(int line) {
    int position = firstAt(line);
    return Objects.requireNonNullElse(node.localVariables, List.<LocalVariableNode>of()).stream()
        .filter(
            local ->
                local.name.startsWith(INLINE_MARK)
                    && positionOf(local.start) <= position
                    && position < positionOf(local.end))
        .max(Comparator.comparingInt(local -> positionOf(local.start)))
        .map(local -> local.name.substring(INLINE_MARK.length()).replaceFirst("\\\\.*", ""))
        .orElse(node.name);
  }

  public int maxLocals() {
    return node.maxLocals;
  }

  public int positionOf(LabelNode label) {
    return Objects.requireNonNull(positions.get(label));
  }

  public int jumpTarget(int position) {
    return positionOf(((JumpInsnNode) instructions[position]).label);
  }

  public Cases casesAt(int position) {
    if (instructions[position] instanceof LookupSwitchInsnNode lookup) {
      return new Cases(
          lookup.keys,
          lookup.labels.stream().map(this::positionOf).toList(),
          positionOf(lookup.dflt));
    }
    TableSwitchInsnNode table = (TableSwitchInsnNode) instructions[position];
    List<Integer> keys = new ArrayList<>();
    List<Integer> targets = new ArrayList<>();
    for (int i = 0; i < table.labels.size(); i++) {
      if (positionOf(table.labels.get(i)) == positionOf(table.dflt)) continue;
      keys.add(table.min + i);
      targets.add(positionOf(table.labels.get(i)));
    }
    return new Cases(keys, targets, positionOf(table.dflt));
  }

  /** The name of the local in a slot just before a position runs, if the class file tells. */
  public @Nullable String localName(int slot, int position) {
    if (node.localVariables == null) return null;
    for (LocalVariableNode local : node.localVariables) {
      if (local.index == slot
          && positionOf(local.start) <= position
          && position < positionOf(local.end)) {
        return local.name;
      }
    }
    return null;
  }

  /** Whether this method has a handler for what is thrown at a position. */
  public boolean isInTry(int position) {
    for (TryCatchBlockNode block : node.tryCatchBlocks) {
      if (positionOf(block.start) <= position && position < positionOf(block.end)) return true;
    }
    return false;
  }

  List<TryCatchBlockNode> exceptionTable() {
    return node.tryCatchBlocks;
  }

  /** The positions that control can go to from an instruction, exceptions apart. */
  List<Integer> targetsOf(int position) {
    int opcode = opcodeAt(position);
    if (FlowGraph.leaves(opcode) || discardsAt(position)) return List.of();
    if (FlowGraph.isSwitch(opcode)) {
      Cases cases = casesAt(position);
      Set<Integer> targets = new LinkedHashSet<>(cases.targets());
      targets.add(cases.otherwise());
      return List.copyOf(targets);
    }
    if (!(at(position) instanceof JumpInsnNode)) return List.of(position + 1);
    int target = jumpTarget(position);
    return opcode == Opcodes.GOTO || target == position + 1
        ? List.of(target)
        : List.of(position + 1, target);
  }

  /**
   * Whether this is a call of {@code Fragment.discard}, which like a {@code throw} never returns.
   */
  public boolean discardsAt(int position) {
    return at(position) instanceof MethodInsnNode call
        && call.name.equals("discard")
        && call.owner.equals(Vocabulary.FRAGMENT);
  }
}
