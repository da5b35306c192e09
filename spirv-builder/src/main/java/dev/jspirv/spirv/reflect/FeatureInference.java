package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.Scope;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import dev.jspirv.spirv.internal.rules.FeatureRules.AtomicGroup;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.internal.rules.TypeLayout;
import dev.jspirv.spirv.reflect.ModuleDeclarations.Variable;
import dev.jspirv.spirv.view.View;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out the device features of a module, by Vulkan's run-time rules for SPIR-V. */
final class FeatureInference {
  private final ModuleDeclarations globals;
  private final Set<DeviceFeature> features = EnumSet.noneOf(DeviceFeature.class);
  private final Map<Integer, Binding.Kind> descriptorArrays = new HashMap<>();
  private final TypeLayout std430 = new TypeLayout(BlockLayout.STD430);
  private final TypeLayout std140 = new TypeLayout(BlockLayout.STD140);

  FeatureInference(SpirvModule module) {
    globals = new ModuleDeclarations(module, Map.of());
  }

  Set<DeviceFeature> infer() {
    globals.variables.forEach(this::variable);
    globals.module.instructions().forEach(this::instruction);
    for (Capability capability : FeatureRules.declared(globals.module)) {
      List<DeviceFeature> granting = FeatureRules.alternatives(capability);
      if (!granting.isEmpty() && Collections.disjoint(granting, features)) {
        features.add(granting.getFirst());
      }
    }
    return Collections.unmodifiableSet(features);
  }

  private void variable(Variable variable) {
    Optional<Binding.Kind> kind = globals.kindOf(variable);
    if (kind.isPresent() && !variable.type().equals(variable.elementId())) {
      descriptorArrays.put(variable.id().value(), kind.get());
    }
    boolean block = kind.isPresent() || variable.storage() == StorageClass.PushConstant;
    if (block && variable.element().op() == Op.TypeStruct) {
      layout(variable.elementId(), kind.equals(Optional.of(Binding.Kind.UNIFORM_BUFFER)));
    }
  }

  private void layout(Id block, boolean uniform) {
    DataType type = globals.types.of(block);
    if (uniform && std140.obeyedBy(type)) return;
    if (!std430.obeyedBy(type)) {
      features.add(DeviceFeature.SCALAR_BLOCK_LAYOUT);
    } else if (uniform) {
      features.add(DeviceFeature.UNIFORM_BUFFER_STANDARD_LAYOUT);
    }
  }

  private void instruction(Instruction at) {
    switch (at.op()) {
      case ExecutionMode, ExecutionModeId ->
          ExecutionMode.fromValue(at.word(2)).ifPresent(mode -> executionMode(mode, at));
      case TypePointer -> {
        if (at.word(2) == StorageClass.PhysicalStorageBuffer.value()) {
          layout(at.operandId(1), false);
        }
      }
      case Variable -> {
        if (at.word(3) == StorageClass.Workgroup.value() && at.wordCount() > 4) {
          features.add(DeviceFeature.SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY);
        }
      }
      case EntryPoint -> stores(new View.OpEntryPoint(at));
      case TerminateInvocation -> features.add(DeviceFeature.SHADER_TERMINATE_INVOCATION);
      case AccessChain, InBoundsAccessChain -> descriptorIndex(at);
      case AtomicStore -> atomic(at, typeOf(at.operandId(3)), AtomicGroup.BASIC);
      case AtomicFAddEXT -> atomic(at, at.resultType().orElseThrow(), AtomicGroup.FLOAT_ADD);
      case AtomicFMinEXT, AtomicFMaxEXT ->
          atomic(at, at.resultType().orElseThrow(), AtomicGroup.FLOAT_MIN_MAX);
      case AtomicLoad,
          AtomicExchange,
          AtomicCompareExchange,
          AtomicIIncrement,
          AtomicIDecrement,
          AtomicIAdd,
          AtomicISub,
          AtomicSMin,
          AtomicUMin,
          AtomicSMax,
          AtomicUMax,
          AtomicAnd,
          AtomicOr,
          AtomicXor ->
          atomic(at, at.resultType().orElseThrow(), AtomicGroup.BASIC);
      case ReadClockKHR ->
          features.add(
              globals.constants.scalar(at.operandId(0)) == Scope.Device.value()
                  ? DeviceFeature.SHADER_DEVICE_CLOCK
                  : DeviceFeature.SHADER_SUBGROUP_CLOCK);
      default -> {
        if (at.op().name().startsWith("GroupNonUniform")) subgroup(at);
      }
    }
  }

  private void executionMode(ExecutionMode mode, Instruction at) {
    switch (mode) {
      case LocalSizeId -> features.add(DeviceFeature.MAINTENANCE4);
      case SubgroupUniformControlFlowKHR ->
          features.add(DeviceFeature.SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW);
      case MaximallyReconvergesKHR -> features.add(DeviceFeature.SHADER_MAXIMAL_RECONVERGENCE);
      case DenormPreserve,
          DenormFlushToZero,
          SignedZeroInfNanPreserve,
          RoundingModeRTE,
          RoundingModeRTZ ->
          FeatureRules.ofFloatControl(mode, at.word(3)).ifPresent(features::add);
      default -> {}
    }
  }

  /** Vulkan goes by the lack of NonWritable, and not by what the code does. */
  private void stores(View.OpEntryPoint declared) {
    boolean fragment = declared.is(ExecutionModel.Fragment);
    if (!fragment && !declared.is(ExecutionModel.Vertex)) return;
    boolean writes =
        Reflection.of(globals.module).entryPoints().stream()
            .filter(entry -> entry.function().equals(declared.function()))
            .flatMap(entry -> entry.bindings().stream())
            .anyMatch(binding -> binding.declared().writes());
    if (!writes) return;
    features.add(
        fragment
            ? DeviceFeature.FRAGMENT_STORES_AND_ATOMICS
            : DeviceFeature.VERTEX_PIPELINE_STORES_AND_ATOMICS);
  }

  private Id typeOf(Id value) {
    return globals.definition(value).resultType().orElse(value);
  }

  private boolean isConstant(Id value) {
    return globals.definition(value).op().isConstant();
  }

  /** Producers index arrays of descriptors without declaring the capability for it. */
  private void descriptorIndex(Instruction chain) {
    Binding.Kind kind = descriptorArrays.get(chain.word(3));
    if (kind == null || chain.operandWordCount() < 2 || isConstant(chain.operandId(1))) return;
    switch (kind) {
      case STORAGE_BUFFER ->
          features.add(DeviceFeature.SHADER_STORAGE_BUFFER_ARRAY_DYNAMIC_INDEXING);
      case UNIFORM_BUFFER ->
          features.add(DeviceFeature.SHADER_UNIFORM_BUFFER_ARRAY_DYNAMIC_INDEXING);
      case STORAGE_IMAGE -> features.add(DeviceFeature.SHADER_STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING);
      case SAMPLED_IMAGE, SAMPLER, COMBINED_IMAGE_SAMPLER ->
          features.add(DeviceFeature.SHADER_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING);
      case STORAGE_TEXEL_BUFFER ->
          features.add(DeviceFeature.SHADER_STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING);
      case UNIFORM_TEXEL_BUFFER ->
          features.add(DeviceFeature.SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING);
      case INPUT_ATTACHMENT, ACCELERATION_STRUCTURE, OTHER -> {}
    }
  }

  private void atomic(Instruction at, Id valueType, AtomicGroup group) {
    Optional<ScalarFormat> type =
        numberFormat(globals.definition(valueType)).filter(f -> f.isFloat() || f.bits() == 64);
    if (type.isEmpty()) return;
    StorageClass.fromValue(globals.definition(typeOf(at.operandId(0))).word(2))
        .flatMap(storage -> FeatureRules.ofAtomic(storage, type.get(), group))
        .ifPresent(features::add);
  }

  private static Optional<ScalarFormat> numberFormat(Instruction type) {
    boolean number = type.op() == Op.TypeInt || type.op() == Op.TypeFloat;
    return number ? ScalarFormat.of(TypeReflector.scalar(type)) : Optional.empty();
  }

  private void subgroup(Instruction at) {
    Id type =
        at.op() == Op.GroupNonUniformAllEqual
            ? typeOf(at.operandId(1))
            : at.resultType().orElseThrow();
    numberFormat(TypeReflector.scalarOf(globals.module, type))
        .flatMap(FeatureRules::ofSubgroupOperand)
        .ifPresent(features::add);
    if ((at.op() == Op.GroupNonUniformBroadcast || at.op() == Op.GroupNonUniformQuadBroadcast)
        && !isConstant(at.operandId(2))) {
      features.add(DeviceFeature.SUBGROUP_BROADCAST_DYNAMIC_ID);
    }
  }
}
