package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvBlock;
import dev.jspirv.spirv.SpirvFunction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpFunction;
import dev.jspirv.spirv.view.View.OpLoopMerge;
import dev.jspirv.spirv.view.View.OpReturnValue;
import dev.jspirv.spirv.view.View.OpSelectionMerge;
import dev.jspirv.vulkan.internal.inspect.BranchDepth;
import dev.jspirv.vulkan.internal.inspect.LoopNest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Puts the body of each function that returns early in a loop that makes one pass.
 *
 * <p>Mesa turns all that follows an early return into the other arm of its branch, so each of a
 * kernel's checks nests the rest one deeper, and lavapipe takes both arms of a branch that lies too
 * deep. A return from a loop becomes a break instead. Mesa nests those too if the code after them
 * ends with another, so that code goes to the loop's test, which Mesa cannot foresee.
 */
public final class FlattenReturns {
  /** A stretch of blocks in one construct, and how many returns came before it. */
  private record Arm(int returnsBefore, boolean isInLoop) {}

  private FlattenReturns() {}

  public static SpirvModule apply(SpirvModule module) {
    ModuleEditor editor = module.edit();
    for (SpirvFunction function : module.functions()) {
      List<SpirvBlock> tails = tailsOf(function);
      if (!tails.isEmpty()) wrap(editor, function, tails);
    }
    return editor.build();
  }

  /** The blocks outside loops that return after an early return of their own arm. */
  private static List<SpirvBlock> tailsOf(SpirvFunction function) {
    Map<Id, Arm> arms = new HashMap<>();
    List<SpirvBlock> tails = new ArrayList<>();
    if (function.blocks().isEmpty()) return tails;
    arms.put(function.blocks().getFirst().label(), new Arm(0, false));
    int returns = 0;
    for (SpirvBlock block : function.blocks()) {
      Arm arm = arms.get(block.label());
      if (arm == null) continue;
      if (BranchDepth.returns(block)) {
        if (returns > arm.returnsBefore() && !arm.isInLoop()) tails.add(block);
        returns++;
      }
      View exit = View.of(LoopNest.exitOf(block));
      if (exit instanceof OpLoopMerge loop) {
        arms.putIfAbsent(loop.mergeBlock(), arm);
        arm = new Arm(returns, true);
      } else if (exit instanceof OpSelectionMerge selection) {
        arms.putIfAbsent(selection.mergeBlock(), arm);
        arm = new Arm(returns, arm.isInLoop());
      }
      for (Id target : LoopNest.successors(block)) arms.putIfAbsent(target, arm);
    }
    return tails;
  }

  private static void wrap(ModuleEditor editor, SpirvFunction function, List<SpirvBlock> tails) {
    SpirvBlock first = function.blocks().getFirst();
    Id header = editor.newId();
    Id body = editor.newId();
    Id test = editor.newId();
    Id end = editor.newId();
    Id nextPass = editor.newId();

    ModuleBuilder b = editor.before(afterVariables(first.instructions()));
    Id uint = b.typeInt(32, 0);
    Id one = b.constant(uint, 1);
    b.branch(header);
    b.label(header);
    Id pass = b.phi(uint, List.of(b.constant(uint, 0), first.label(), nextPass, test));
    b.loopMerge(end, test, Set.of());
    b.branch(body);
    b.label(body);
    for (Instruction at : function.instructions()) {
      if (at.op() == Op.Phi && at.operands().contains(first.label())) {
        editor.substitute(at, first.label(), body);
      }
    }

    List<Id> results = new ArrayList<>();
    for (SpirvBlock tail : tails) {
      if (View.of(tail.terminator()) instanceof OpReturnValue exit) {
        results.addAll(List.of(exit.value(), tail.label()));
      }
      editor.replacing(tail.terminator()).branch(test);
    }

    b = editor.before(function.instructions().getLast());
    b.label(test);
    Id result =
        results.isEmpty()
            ? null
            : b.phi(new OpFunction(function.definition()).resultType(), results);
    b.defining(nextPass).iAdd(uint, pass, one);
    // No square has bit 1 set.
    Id bit = b.bitwiseAnd(uint, b.iMul(uint, pass, pass), b.constant(uint, 2));
    b.branchConditional(b.iEqual(b.typeBool(), bit, b.constant(uint, 0)), end, header);
    b.label(end);
    if (result == null) b.returnVoid();
    else b.returnValue(result);
  }

  private static Instruction afterVariables(List<Instruction> code) {
    int start = code.size();
    while (start > 0 && code.get(start - 1).op() != Op.Variable) start--;
    return code.get(start);
  }
}
