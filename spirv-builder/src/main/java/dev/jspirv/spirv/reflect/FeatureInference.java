package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.Scope;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.Globals.Variable;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out the device features of a module, by Vulkan's run-time rules for SPIR-V. */
final class FeatureInference {
  private final Globals globals;
  private final Set<DeviceFeature> features = EnumSet.noneOf(DeviceFeature.class);
  private final Map<Integer, Binding.Kind> descriptorArrays = new HashMap<>();
  private final Alignments std430 = new Alignments(false);
  private final Alignments std140 = new Alignments(true);

  FeatureInference(SpirvModule module) {
    globals = new Globals(module, Map.of());
  }

  Set<DeviceFeature> infer() {
    globals.variables.forEach(this::variable);
    globals.module.instructions().forEach(this::instruction);
    for (Capability capability : CapabilityFeatures.declared(globals.module)) {
      List<DeviceFeature> granting = CapabilityFeatures.alternatives(capability);
      if (!granting.isEmpty() && Collections.disjoint(granting, features)) {
        features.add(granting.getFirst());
      }
    }
    return Collections.unmodifiableSet(features);
  }

  /** Vulkan names these features regularly, and has none for some combinations. */
  private void needIfNamed(String vulkanName) {
    DeviceFeature.fromVulkanName(vulkanName).ifPresent(features::add);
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
      case AccessChain, InBoundsAccessChain -> descriptorIndex(at);
      case AtomicStore -> atomic(at, typeOf(at.operandId(3)), "Atomics");
      case AtomicFAddEXT -> atomic(at, at.resultType().orElseThrow(), "AtomicAdd");
      case AtomicFMinEXT, AtomicFMaxEXT ->
          atomic(at, at.resultType().orElseThrow(), "AtomicMinMax");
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
          atomic(at, at.resultType().orElseThrow(), "Atomics");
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
          needIfNamed("shader" + mode.name() + "Float" + at.word(3));
      default -> {}
    }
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

  private void atomic(Instruction at, Id valueType, String operation) {
    Instruction type = globals.definition(valueType);
    boolean real = type.op() == Op.TypeFloat;
    if (!real && !(type.op() == Op.TypeInt && type.word(2) == Long.SIZE)) return;
    int storage = globals.definition(typeOf(at.operandId(0))).word(2);
    String memory = storage == StorageClass.Image.value() ? "Image" : "Buffer";
    if (storage == StorageClass.Workgroup.value()) memory = "Shared";
    needIfNamed("shader" + memory + (real ? "Float" : "Int") + type.word(2) + operation);
  }

  private void subgroup(Instruction at) {
    Id type =
        at.op() == Op.GroupNonUniformAllEqual
            ? typeOf(at.operandId(1))
            : at.resultType().orElseThrow();
    Instruction scalar = TypeTable.scalarOf(globals.module, type);
    if ((scalar.op() == Op.TypeInt && scalar.word(2) != Integer.SIZE)
        || (scalar.op() == Op.TypeFloat && scalar.word(2) == Short.SIZE)) {
      features.add(DeviceFeature.SHADER_SUBGROUP_EXTENDED_TYPES);
    }
    if ((at.op() == Op.GroupNonUniformBroadcast || at.op() == Op.GroupNonUniformQuadBroadcast)
        && !isConstant(at.operandId(2))) {
      features.add(DeviceFeature.SUBGROUP_BROADCAST_DYNAMIC_ID);
    }
  }
}
