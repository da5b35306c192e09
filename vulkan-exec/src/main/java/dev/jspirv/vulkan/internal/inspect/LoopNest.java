package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvBlock;
import dev.jspirv.spirv.SpirvFunction;
import dev.jspirv.spirv.SwitchCase;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpBranch;
import dev.jspirv.spirv.view.View.OpBranchConditional;
import dev.jspirv.spirv.view.View.OpLoopMerge;
import dev.jspirv.spirv.view.View.OpSwitch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The loop constructs of one function: section 2.11 of the SPIR-V specification. */
public final class LoopNest {
  /** For each block in a loop, the labels of all the blocks of its innermost loop. */
  private final Map<Id, Set<Id>> innermost = new HashMap<>();

  public LoopNest(SpirvFunction function) {
    Map<Id, SpirvBlock> blocks = new HashMap<>();
    for (SpirvBlock block : function.blocks()) blocks.put(block.label(), block);
    // A block comes before those that it dominates, so an inner loop is met after its outer one.
    for (SpirvBlock header : function.blocks()) {
      Instruction merge = exitOf(header);
      if (merge.op() != Op.LoopMerge) continue;
      Id end = new OpLoopMerge(merge).mergeBlock();
      Set<Id> loop = new HashSet<>();
      Deque<Id> pending = new ArrayDeque<>(List.of(header.label()));
      while (!pending.isEmpty()) {
        Id label = pending.pop();
        if (label.equals(end) || !loop.add(label)) continue;
        innermost.put(label, loop);
        pending.addAll(successors(Objects.requireNonNull(blocks.get(label))));
      }
    }
  }

  /** Whether a path from one block to another must leave a loop. */
  public boolean leavesLoop(Id from, Id to) {
    Set<Id> loop = innermost.get(from);
    return loop != null && !loop.contains(to);
  }

  /** Where a block's code ends: its merge instruction, or else its terminator. */
  public static Instruction exitOf(SpirvBlock block) {
    List<Instruction> code = block.instructions();
    if (code.size() < 2) return block.terminator();
    Instruction previous = code.get(code.size() - 2);
    boolean merges = previous.op() == Op.LoopMerge || previous.op() == Op.SelectionMerge;
    return merges ? previous : block.terminator();
  }

  /** The blocks that a block's terminator names, once for each time that it names them. */
  public static List<Id> successors(SpirvBlock block) {
    View last = View.of(block.terminator());
    if (last instanceof OpBranch jump) return List.of(jump.targetLabel());
    if (last instanceof OpBranchConditional fork) {
      return List.of(fork.trueLabel(), fork.falseLabel());
    }
    if (!(last instanceof OpSwitch choice)) return List.of();
    List<Id> targets = new ArrayList<>(List.of(choice.defaultTarget()));
    for (SwitchCase each : choice.cases()) targets.add(each.target());
    return targets;
  }
}
