package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvBlock;
import dev.jspirv.spirv.SpirvFunction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpFunctionCall;
import dev.jspirv.spirv.view.View.OpLoopMerge;
import dev.jspirv.spirv.view.View.OpSelectionMerge;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How deep the branches of an entry point nest in Mesa, which inlines calls, and puts what follows
 * a continue or a break from a switch in the other arm of its branch.
 */
public final class BranchDepth {
  /**
   * Where a block lies.
   *
   * @param returns the early returns before it in its own arm
   * @param merge what follows the innermost construct, if that is a two-way branch
   * @param end where a break leads, if that leaves a loop or a switch of one case
   */
  private record Place(int depth, int returns, @Nullable Id merge, @Nullable Id end) {
    Place after(boolean exit, boolean earlyReturn) {
      return new Place(depth + (exit ? 1 : 0), returns + (earlyReturn ? 1 : 0), merge, end);
    }

    /** The returns here become breaks, which nest if their arm ends with one more. */
    boolean isBrokenBy(SpirvBlock block) {
      return end != null
          && (BranchDepth.returns(block) || LoopNest.successors(block).equals(List.of(end)));
    }
  }

  private BranchDepth() {}

  /** The most branches that lie around one block, once the function lies in a loop. */
  public static int of(SpirvModule module, Id entry) {
    return measure(module, entry, false);
  }

  /** A bound on the same for the module as it is, where each early return nests what follows. */
  public static int withReturnsNested(SpirvModule module, Id entry) {
    return measure(module, entry, true);
  }

  public static boolean returns(SpirvBlock block) {
    Op last = block.terminator().op();
    return last == Op.Return || last == Op.ReturnValue;
  }

  private static int measure(SpirvModule module, Id entry, boolean returnsNest) {
    Map<Id, SpirvFunction> functions = new HashMap<>();
    for (SpirvFunction function : module.functions()) functions.put(function.id(), function);
    Map<Id, Integer> depths = new HashMap<>();
    Deque<Id> pending = new ArrayDeque<>(List.of(entry));
    while (!pending.isEmpty()) {
      Id next = pending.pop();
      if (depths.containsKey(next)) continue;
      SpirvFunction function = Objects.requireNonNull(functions.get(next));
      List<Id> unknown =
          callees(function.instructions()).filter(id -> !depths.containsKey(id)).toList();
      if (unknown.isEmpty()) {
        long returns =
            returnsNest ? function.blocks().stream().filter(BranchDepth::returns).count() : 0;
        depths.put(next, deepest(function, depths) + (int) returns);
      } else {
        pending.push(next);
        unknown.forEach(pending::push);
      }
    }
    return depths.getOrDefault(entry, 0);
  }

  private static int deepest(SpirvFunction function, Map<Id, Integer> calleeDepths) {
    Map<Id, Place> places = new HashMap<>();
    Set<Id> exits = new HashSet<>();
    // The merge blocks of branches that have an arm which jumps to an exit, or which returns.
    Set<Id> afterExit = new HashSet<>();
    Set<Id> afterReturn = new HashSet<>();
    int deepest = 0;
    // A header comes before its blocks, so it places them before any jump out does.
    for (SpirvBlock block : function.blocks()) {
      Id label = block.label();
      Place place =
          places
              .getOrDefault(label, new Place(0, 0, null, null))
              .after(afterExit.contains(label), afterReturn.contains(label));
      int called =
          callees(block.instructions())
              .mapToInt(id -> calleeDepths.getOrDefault(id, 0))
              .max()
              .orElse(0);
      deepest = Math.max(deepest, place.depth() + called);
      if (place.isBrokenBy(block)) deepest = Math.max(deepest, place.depth() + place.returns());
      if (returns(block) && place.merge() != null) afterReturn.add(place.merge());

      View last = View.of(LoopNest.exitOf(block));
      if (last instanceof OpLoopMerge loop) {
        places.putIfAbsent(loop.mergeBlock(), place);
        place = new Place(place.depth(), 0, null, loop.mergeBlock());
        places.putIfAbsent(loop.continueTarget(), place);
        exits.add(loop.continueTarget());
      } else if (last instanceof OpSelectionMerge selection) {
        Id merge = selection.mergeBlock();
        places.putIfAbsent(merge, place);
        if (block.terminator().op() == Op.Switch) {
          exits.add(merge);
          boolean hasOneCase = Set.copyOf(LoopNest.successors(block)).size() == 1;
          place = new Place(place.depth() + 1, 0, null, hasOneCase ? merge : null);
        } else {
          place = new Place(place.depth() + 1, 0, merge, place.end());
        }
      }
      for (Id target : LoopNest.successors(block)) {
        places.putIfAbsent(target, place);
        if (place.merge() != null && exits.contains(target)) afterExit.add(place.merge());
      }
    }
    return deepest;
  }

  private static Stream<Id> callees(List<Instruction> code) {
    return code.stream()
        .filter(at -> at.op() == Op.FunctionCall)
        .map(at -> new OpFunctionCall(at).function());
  }
}
