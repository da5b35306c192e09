package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.EntryPoint;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rewrites a module to read each uniform buffer before it does anything else.
 *
 * <p>lavapipe keeps a descriptor's address, for each lane, from where it is first needed. If that
 * is inside a loop, a later read in a branch that no lane takes uses lane 0's copy, which is null
 * if lane 0 never entered the loop. The process then crashes.
 */
final class EarlyUniforms {
  /** Of a longer array of descriptors, only this many are read. */
  private static final int MOST_ELEMENTS = 64;

  private final SpirvModule module;
  private final EntryPoint entry;
  private final WordWriter out;

  private EarlyUniforms(SpirvModule module, EntryPoint entry) {
    this.module = module;
    this.entry = entry;
    out = new WordWriter(module);
  }

  /** {@code counts} has the number of descriptors for each of the entry point's bindings. */
  static SpirvModule apply(SpirvModule module, EntryPoint entry, List<Integer> counts) {
    boolean exposed =
        entry.bindings().stream().anyMatch(b -> b.kind() == Binding.Kind.UNIFORM_BUFFER)
            && module.instructions().stream().anyMatch(i -> i.op() == Op.LoopMerge);
    return exposed ? new EarlyUniforms(module, entry).rewrite(counts) : module;
  }

  private SpirvModule rewrite(List<Integer> counts) {
    int body = entry.function().value();
    int start = out.newId();
    for (Instruction instruction : module.instructions()) {
      int place =
          switch (instruction.op()) {
            case EntryPoint -> 2;
            case ExecutionMode, ExecutionModeId -> 1;
            default -> 0;
          };
      if (place > 0 && instruction.word(place) == body) out.copyWith(instruction, place, start);
      else out.copy(instruction);
    }
    Instruction function = out.definition(body);
    out.emit(Op.Function, function.word(1), start, 0, function.word(4));
    out.emit(Op.Label, out.newId());
    int always = readAll(counts);
    int call = out.newId();
    int end = out.newId();
    out.emit(Op.SelectionMerge, end, 0);
    out.emit(Op.BranchConditional, always, call, end);
    out.emit(Op.Label, call);
    out.value(Op.FunctionCall, function.word(1), body);
    out.emit(Op.Branch, end);
    out.emit(Op.Label, end);
    out.emit(Op.Return);
    out.emit(Op.FunctionEnd);
    return out.finish();
  }

  /** Gives true in a way that keeps the reads: Mesa does not know that no square has bit 1 set. */
  private int readAll(List<Integer> counts) {
    int uint = out.uint();
    int zero = out.constant(uint, 0);
    int sum = zero;
    for (int i = 0; i < counts.size(); i++) {
      Binding binding = entry.bindings().get(i);
      if (binding.kind() != Binding.Kind.UNIFORM_BUFFER) continue;
      Id variable = binding.variables().stream().filter(this::isListed).findFirst().orElseThrow();
      for (int element = 0; element < Math.min(counts.get(i), MOST_ELEMENTS); element++) {
        sum = out.value(Op.IAdd, uint, sum, firstWord(variable.value(), element));
      }
    }
    int square = out.value(Op.IMul, uint, sum, sum);
    int bit = out.value(Op.BitwiseAnd, uint, square, out.constant(uint, 2));
    return out.value(Op.IEqual, out.bool(), bit, zero);
  }

  /** From SPIR-V 1.4, an entry point may use only the variables that it lists. */
  private boolean isListed(Id variable) {
    return module.version().minor() < 4
        || module.section(Section.ENTRY_POINTS).stream()
            .filter(declared -> declared.word(2) == entry.function().value())
            .anyMatch(
                declared ->
                    IntStream.of(declared.words()).skip(4).anyMatch(w -> w == variable.value()));
  }

  /** Some word that depends on the first number in a block. */
  private int firstWord(int variable, int element) {
    int uint = out.uint();
    Instruction pointer = out.typeOf(variable);
    Instruction type = out.definition(pointer.word(3));
    IntStream.Builder chain = IntStream.builder().add(variable);
    int index = type.op() == Op.TypeStruct ? 0 : element;
    while (type.op() != Op.TypeInt && type.op() != Op.TypeFloat && type.op() != Op.TypePointer) {
      if (type.wordCount() == 2) return out.constant(uint, 0); // a struct with no members
      chain.add(out.constant(uint, index));
      type = out.definition(type.word(2));
      index = 0;
    }
    int toNumber = out.type(Op.TypePointer, pointer.word(2), type.word(1));
    int value =
        out.value(
            Op.Load, type.word(1), out.value(Op.AccessChain, toNumber, chain.build().toArray()));
    if (type.op() == Op.TypePointer) {
      int halves = out.value(Op.Bitcast, out.type(Op.TypeVector, uint, 2), value);
      return out.value(Op.CompositeExtract, uint, halves, 0);
    }
    if (type.word(2) != 32) {
      value =
          type.op() == Op.TypeInt
              ? out.value(Op.UConvert, uint, value)
              : out.value(Op.FConvert, out.type(Op.TypeFloat, 32), value);
    }
    return out.value(Op.Bitcast, uint, value);
  }
}
