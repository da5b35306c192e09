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
  /** {@code merge} ends the innermost construct around a block, if that is a two-way branch. */
  private record Place(int depth, @Nullable Id merge) {}

  private BranchDepth() {}

  /** The most branches that lie around one block, if returns add none. */
  public static int of(SpirvModule module, Id entry) {
    return measure(module, entry, false);
  }

  /** A bound on the same, if what follows an early return is nested too. */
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
    Set<Id> skipped = new HashSet<>();
    int deepest = 0;
    // A header comes before its blocks, so it places them before any jump out does.
    for (SpirvBlock block : function.blocks()) {
      Place place = places.getOrDefault(block.label(), new Place(0, null));
      if (skipped.contains(block.label())) place = new Place(place.depth() + 1, place.merge());
      int called =
          callees(block.instructions())
              .mapToInt(id -> calleeDepths.getOrDefault(id, 0))
              .max()
              .orElse(0);
      deepest = Math.max(deepest, place.depth() + called);
      View last = View.of(LoopNest.exitOf(block));
      if (last instanceof OpLoopMerge loop) {
        places.putIfAbsent(loop.mergeBlock(), place);
        place = new Place(place.depth(), null);
        places.putIfAbsent(loop.continueTarget(), place);
        exits.add(loop.continueTarget());
      } else if (last instanceof OpSelectionMerge selection) {
        places.putIfAbsent(selection.mergeBlock(), place);
        boolean isSwitch = block.terminator().op() == Op.Switch;
        if (isSwitch) exits.add(selection.mergeBlock());
        place = new Place(place.depth() + 1, isSwitch ? null : selection.mergeBlock());
      }
      for (Id target : LoopNest.successors(block)) {
        places.putIfAbsent(target, place);
        if (place.merge() != null && exits.contains(target)) skipped.add(place.merge());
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
