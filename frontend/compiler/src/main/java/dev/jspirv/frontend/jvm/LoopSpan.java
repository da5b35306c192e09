package dev.jspirv.frontend.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The instructions from a loop's head to its last backward jump, by index. */
record LoopSpan(int start, int end) {
  /** Returns a method's loops, of which any two are nested or apart. */
  static List<LoopSpan> allOf(InsnList code) {
    TreeMap<Integer, Integer> ends = new TreeMap<>();
    for (AbstractInsnNode instruction : code) {
      int from = code.indexOf(instruction);
      for (LabelNode target : targets(instruction)) {
        if (code.indexOf(target) <= from) {
          ends.put(code.indexOf(target), from);
        }
      }
    }
    List<LoopSpan> loops = new ArrayList<>();
    ends.descendingMap()
        .forEach(
            (start, lastJump) -> {
              int end =
                  loops.stream()
                      .filter(inner -> inner.start <= lastJump)
                      .mapToInt(LoopSpan::end)
                      .reduce(lastJump, Math::max);
              loops.add(new LoopSpan(start, end));
            });
    return loops;
  }

  boolean contains(int index) {
    return start <= index && index <= end;
  }

  private static List<LabelNode> targets(AbstractInsnNode instruction) {
    return switch (instruction) {
      case JumpInsnNode jump -> List.of(jump.label);
      case TableSwitchInsnNode table ->
          Stream.concat(Stream.of(table.dflt), table.labels.stream()).toList();
      case LookupSwitchInsnNode lookup ->
          Stream.concat(Stream.of(lookup.dflt), lookup.labels.stream()).toList();
      default -> List.of();
    };
  }
}
