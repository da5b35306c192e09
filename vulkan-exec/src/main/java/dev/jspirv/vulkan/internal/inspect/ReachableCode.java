package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvFunction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View.OpAccessChain;
import dev.jspirv.spirv.view.View.OpCopyObject;
import dev.jspirv.spirv.view.View.OpFunctionCall;
import dev.jspirv.spirv.view.View.OpImage;
import dev.jspirv.spirv.view.View.OpLoad;
import dev.jspirv.spirv.view.View.OpSampledImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The code that an entry point can reach, and the variables that its resources come from. */
public final class ReachableCode {
  private final List<Instruction> instructions = new ArrayList<>();
  private final Declarations declarations;
  private final Map<Id, SpirvFunction> functions = new HashMap<>();

  /** What the calls pass for each parameter. */
  private final Map<Id, List<Id>> arguments = new HashMap<>();

  public ReachableCode(SpirvModule module, Id entry) {
    declarations = new Declarations(module);
    for (SpirvFunction function : module.functions()) functions.put(function.id(), function);
    Set<Id> seen = new HashSet<>();
    Deque<Id> pending = new ArrayDeque<>(List.of(entry));
    while (!pending.isEmpty()) {
      for (Instruction at : function(pending.pop()).instructions()) {
        instructions.add(at);
        if (at.op() != Op.FunctionCall) continue;
        OpFunctionCall call = new OpFunctionCall(at);
        if (seen.add(call.function())) pending.push(call.function());
        noteArguments(call);
      }
    }
  }

  public List<Instruction> instructions() {
    return instructions;
  }

  public Declarations declarations() {
    return declarations;
  }

  SpirvFunction function(Id id) {
    return Objects.requireNonNull(functions.get(id));
  }

  /** The variables that an image, or a pointer, can be derived from. */
  public Set<Id> variablesOf(Id value) {
    Set<Id> variables = new HashSet<>();
    Set<Id> seen = new HashSet<>();
    Deque<Id> pending = new ArrayDeque<>(List.of(value));
    while (!pending.isEmpty()) {
      Id id = pending.pop();
      if (!seen.add(id)) continue;
      Instruction source = declarations.definition(id);
      switch (source.op()) {
        case Variable -> variables.add(id);
        case FunctionParameter -> pending.addAll(arguments.getOrDefault(id, List.of()));
        case AccessChain, InBoundsAccessChain -> pending.push(new OpAccessChain(source).base());
        case CopyObject -> pending.push(new OpCopyObject(source).operand());
        case Load -> pending.push(new OpLoad(source).pointer());
        case SampledImage -> pending.push(new OpSampledImage(source).image());
        case Image -> pending.push(new OpImage(source).sampledImage());
        default -> {}
      }
    }
    return variables;
  }

  private void noteArguments(OpFunctionCall call) {
    List<Instruction> parameters = function(call.function()).parameters();
    List<Id> passed = call.arguments();
    for (int i = 0; i < passed.size(); i++) {
      Id parameter = parameters.get(i).result().orElseThrow();
      arguments.computeIfAbsent(parameter, id -> new ArrayList<>()).add(passed.get(i));
    }
  }
}
