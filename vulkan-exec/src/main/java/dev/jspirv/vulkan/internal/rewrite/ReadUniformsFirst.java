package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpFunction;
import dev.jspirv.spirv.view.View.OpTypeStruct;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Makes an entry point read each uniform buffer before it does anything else.
 *
 * <p>lavapipe keeps a descriptor's address, for each lane, from where it is first needed. If that
 * is inside a loop, a later read in a branch that no lane takes uses lane 0's copy, which is null
 * if lane 0 never entered the loop. The process then crashes.
 */
public final class ReadUniformsFirst {
  /** Of a longer array of descriptors, only this many are read. */
  private static final int MOST_ELEMENTS = 64;

  private final SpirvModule module;
  private final EntryPoint entry;
  private final Declarations declarations;
  private final ModuleEditor editor;
  private final ModuleBuilder b;
  private final Id uint;

  private ReadUniformsFirst(SpirvModule module, EntryPoint entry) {
    this.module = module;
    this.entry = entry;
    declarations = new Declarations(module);
    editor = module.edit();
    b = editor.atEnd();
    uint = b.typeInt(32, 0);
  }

  /** {@code counts} has the number of descriptors for each of the entry point's bindings. */
  public static SpirvModule apply(SpirvModule module, EntryPoint entry, List<Integer> counts) {
    boolean exposed =
        entry.bindings().stream().anyMatch(b -> b.kind() == Binding.Kind.UNIFORM_BUFFER)
            && module.instructions().stream().anyMatch(i -> i.op() == Op.LoopMerge);
    return exposed ? new ReadUniformsFirst(module, entry).rewrite(counts) : module;
  }

  private SpirvModule rewrite(List<Integer> counts) {
    OpFunction body = new OpFunction(declarations.definition(entry.function()));
    Id start = b.function(body.resultType(), Set.of(), body.functionType());
    b.label();
    Id always = readAll(counts);
    Id call = b.newId();
    Id end = b.newId();
    b.selectionMerge(end, Set.of());
    b.branchConditional(always, call, end);
    b.label(call);
    b.functionCall(body.resultType(), body.result());
    b.branch(end);
    b.label(end);
    b.returnVoid();
    b.functionEnd();
    for (Instruction at : EntryDeclarations.of(module, body.result())) {
      editor.substitute(at, body.result(), start);
    }
    return editor.build();
  }

  /** Gives true in a way that keeps the reads: Mesa does not know that no square has bit 1 set. */
  private Id readAll(List<Integer> counts) {
    Id zero = b.constant(uint, 0);
    Id sum = zero;
    for (int i = 0; i < counts.size(); i++) {
      Binding binding = entry.bindings().get(i);
      if (binding.kind() != Binding.Kind.UNIFORM_BUFFER) continue;
      Id variable = binding.variables().stream().filter(this::isListed).findFirst().orElseThrow();
      for (int element = 0; element < Math.min(counts.get(i), MOST_ELEMENTS); element++) {
        sum = b.iAdd(uint, sum, firstWord(variable, element));
      }
    }
    Id bit = b.bitwiseAnd(uint, b.iMul(uint, sum, sum), b.constant(uint, 2));
    return b.iEqual(b.typeBool(), bit, zero);
  }

  private boolean isListed(Id variable) {
    return !EntryDeclarations.listsEveryVariable(module)
        || EntryDeclarations.entryPoints(module, entry.function()).stream()
            .anyMatch(declared -> declared.interfaceVariables().contains(variable));
  }

  /** Some word that depends on the first number in a block. */
  private Id firstWord(Id variable, int element) {
    Instruction type = declarations.pointee(variable);
    List<Id> indexes = new ArrayList<>();
    int index = type.op() == Op.TypeStruct ? 0 : element;
    while (type.op() != Op.TypeInt && type.op() != Op.TypeFloat && type.op() != Op.TypePointer) {
      if (View.of(type) instanceof OpTypeStruct struct && struct.memberTypes().isEmpty()) {
        return b.constant(uint, 0);
      }
      indexes.add(b.constant(uint, index));
      type = declarations.part(type, 0);
      index = 0;
    }
    Id number = type.result().orElseThrow();
    Id toNumber = b.typePointer(declarations.pointerType(variable).storageClass(), number);
    Id value = b.load(number, b.accessChain(toNumber, variable, indexes));
    if (type.op() == Op.TypePointer) {
      return b.compositeExtract(uint, b.bitcast(b.typeVector(uint, 2), value), 0);
    }
    if (declarations.width(number) != 32) {
      value =
          type.op() == Op.TypeInt ? b.uConvert(uint, value) : b.fConvert(b.typeFloat(32), value);
    }
    return b.bitcast(uint, value);
  }
}
