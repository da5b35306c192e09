package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvFunction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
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
final class EntryCode {
  final List<Instruction> instructions = new ArrayList<>();
  private final SpirvModule module;
  private final Map<Integer, List<Instruction>> bodies = new HashMap<>();

  /** What the calls pass for each parameter. */
  private final Map<Integer, List<Integer>> arguments = new HashMap<>();

  EntryCode(SpirvModule module, Id entry) {
    this.module = module;
    for (SpirvFunction function : module.functions()) {
      bodies.put(function.id().value(), function.instructions());
    }
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(entry.value()));
    while (!pending.isEmpty()) {
      for (Instruction at : body(pending.pop())) {
        instructions.add(at);
        if (at.op() != Op.FunctionCall) continue;
        if (seen.add(at.word(3))) pending.push(at.word(3));
        pass(at, body(at.word(3)));
      }
    }
  }

  List<Instruction> body(int function) {
    return Objects.requireNonNull(bodies.get(function));
  }

  Instruction definition(int id) {
    return module.definition(new Id(id)).orElseThrow();
  }

  Instruction typeOf(int value) {
    return definition(definition(value).word(1));
  }

  /** The variables that an image, or a pointer, can be derived from. */
  Set<Id> variablesOf(int value) {
    Set<Id> variables = new HashSet<>();
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(value));
    while (!pending.isEmpty()) {
      int id = pending.pop();
      if (!seen.add(id)) continue;
      Instruction source = definition(id);
      switch (source.op()) {
        case Variable -> variables.add(new Id(id));
        case FunctionParameter -> pending.addAll(arguments.getOrDefault(id, List.of()));
        case AccessChain, InBoundsAccessChain, CopyObject, Load, SampledImage, Image ->
            pending.push(source.word(3));
        default -> {}
      }
    }
    return variables;
  }

  private void pass(Instruction call, List<Instruction> callee) {
    int word = 4;
    for (Instruction at : callee) {
      if (word == call.wordCount()) return;
      if (at.op() != Op.FunctionParameter) continue;
      arguments.computeIfAbsent(at.word(2), id -> new ArrayList<>()).add(call.word(word++));
    }
  }
}
