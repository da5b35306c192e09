package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.rules.ConstantEvaluator;
import dev.jspirv.spirv.internal.rules.IdAnnotations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A module's declarations, with its global variables taken apart. */
final class ModuleDeclarations {
  final SpirvModule module;
  final IdAnnotations annotations;
  final ConstantEvaluator constants;
  final TypeReflector types;

  /** Every instruction before the first function. */
  final List<Instruction> declarations = new ArrayList<>();

  final List<Variable> variables = new ArrayList<>();

  /**
   * A global variable.
   *
   * @param type what it holds
   * @param element what it holds, without the arrays that make it several descriptors
   */
  record Variable(Id id, StorageClass storage, Id type, Instruction element) {
    Id elementId() {
      return element.result().orElseThrow();
    }
  }

  ModuleDeclarations(SpirvModule module, Map<Integer, Long> specialization) {
    this.module = module;
    annotations = new IdAnnotations(module);
    constants = new ConstantEvaluator(module, annotations, specialization);
    types = new TypeReflector(module, annotations, constants);
    for (Instruction at : module.instructions()) {
      if (at.op() == Op.Function) break;
      declarations.add(at);
      Optional<Id> type = heldType(at);
      if (type.isEmpty()) continue;
      StorageClass.fromValue(at.word(3))
          .map(
              storage -> new Variable(new Id(at.word(2)), storage, type.get(), element(type.get())))
          .ifPresent(variables::add);
    }
  }

  Instruction definition(Id id) {
    return TypeReflector.definition(module, id);
  }

  private Optional<Id> heldType(Instruction at) {
    if (at.op() == Op.UntypedVariableKHR && at.wordCount() > 4) return Optional.of(at.operandId(1));
    if (at.op() != Op.Variable) return Optional.empty();
    Instruction pointer = definition(at.resultType().orElseThrow());
    return pointer.op() == Op.TypePointer ? Optional.of(pointer.operandId(1)) : Optional.empty();
  }

  private Instruction element(Id type) {
    Instruction at = definition(type);
    while (at.op() == Op.TypeArray || at.op() == Op.TypeRuntimeArray) {
      at = definition(at.operandId(0));
    }
    return at;
  }

  /** The kind of descriptor that a variable takes, if it takes one. */
  Optional<Binding.Kind> kindOf(Variable variable) {
    return switch (variable.storage) {
      case StorageBuffer -> Optional.of(Binding.Kind.STORAGE_BUFFER);
      case Uniform ->
          Optional.of(
              annotations.has(variable.elementId(), Decoration.BufferBlock)
                  ? Binding.Kind.STORAGE_BUFFER
                  : Binding.Kind.UNIFORM_BUFFER);
      case UniformConstant -> Optional.of(handleKind(variable.element));
      case AtomicCounter -> Optional.of(Binding.Kind.OTHER);
      default -> Optional.empty();
    };
  }

  private Binding.Kind handleKind(Instruction type) {
    return switch (type.op()) {
      case TypeSampler -> Binding.Kind.SAMPLER;
      case TypeAccelerationStructureKHR -> Binding.Kind.ACCELERATION_STRUCTURE;
      case TypeSampledImage ->
          definition(type.operandId(0)).word(3) == Dim.Buffer.value()
              ? Binding.Kind.UNIFORM_TEXEL_BUFFER
              : Binding.Kind.COMBINED_IMAGE_SAMPLER;
      case TypeImage -> {
        boolean storage = type.word(7) == 2;
        if (type.word(3) == Dim.SubpassData.value()) yield Binding.Kind.INPUT_ATTACHMENT;
        if (type.word(3) == Dim.Buffer.value()) {
          yield storage ? Binding.Kind.STORAGE_TEXEL_BUFFER : Binding.Kind.UNIFORM_TEXEL_BUFFER;
        }
        yield storage ? Binding.Kind.STORAGE_IMAGE : Binding.Kind.SAMPLED_IMAGE;
      }
      default -> Binding.Kind.OTHER;
    };
  }
}
