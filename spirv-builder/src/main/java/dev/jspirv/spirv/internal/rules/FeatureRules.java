package dev.jspirv.spirv.internal.rules;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.Version;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Which device feature a module needs for what it does, by "Capabilities" and "Runtime SPIR-V
 * Validation" in the Vulkan specification's appendix on SPIR-V.
 */
public final class FeatureRules {
  private static final Map<Capability, List<DeviceFeature>> FEATURES = new ConcurrentHashMap<>();

  private FeatureRules() {}

  /** The groups of atomic operations that Vulkan has separate features for. */
  public enum AtomicGroup {
    /** Every integer operation; of floats, load, store and exchange. */
    BASIC("Atomics"),
    FLOAT_ADD("AtomicAdd"),
    FLOAT_MIN_MAX("AtomicMinMax");

    private final String suffix;

    AtomicGroup(String suffix) {
      this.suffix = suffix;
    }
  }

  /** The feature that grants a capability, then those of the capabilities that it implies. */
  public static List<DeviceFeature> featuresOf(Capability capability) {
    return FEATURES.computeIfAbsent(
        capability,
        first ->
            withImplied(List.of(first)).stream()
                .flatMap(each -> grantedBy(each).stream())
                .toList());
  }

  /** The extension that a module of this version must declare with a capability. */
  public static Optional<String> extensionOf(Capability capability, Version version) {
    boolean core = capability.coreSince().filter(v -> v.compareTo(version) <= 0).isPresent();
    return core ? Optional.empty() : widest(capability.extensions());
  }

  /** The feature for atomics on a type in some memory. 32-bit integers need none. */
  public static Optional<DeviceFeature> ofAtomic(
      StorageClass storage, ScalarFormat type, AtomicGroup group) {
    if (type.isFloat() && type.type().kind() != DataType.Scalar.Kind.FLOAT) return Optional.empty();
    String memory =
        switch (storage) {
          case Image -> "Image";
          case Workgroup -> "Shared";
          default -> "Buffer";
        };
    return DeviceFeature.fromVulkanName(
        "shader" + memory + (type.isFloat() ? "Float" : "Int") + type.bits() + group.suffix);
  }

  /** The feature for an execution mode of SPV_KHR_float_controls, on floats of this width. */
  public static Optional<DeviceFeature> ofFloatControl(ExecutionMode mode, int bits) {
    return DeviceFeature.fromVulkanName("shader" + mode.name() + "Float" + bits);
  }

  /** The feature for subgroup operations on a type, beyond that of the operation itself. */
  public static Optional<DeviceFeature> ofSubgroupOperand(ScalarFormat type) {
    boolean extended = type.isFloat() ? type == ScalarFormat.F16 : type.bits() != Integer.SIZE;
    return extended ? Optional.of(DeviceFeature.SHADER_SUBGROUP_EXTENDED_TYPES) : Optional.empty();
  }

  /** A module's capabilities, with those that they imply. */
  public static Set<Capability> declared(SpirvModule module) {
    List<Capability> named = new ArrayList<>();
    for (Instruction at : module.section(Section.CAPABILITIES)) {
      if (at.op() == Op.Capability) Capability.fromValue(at.word(1)).ifPresent(named::add);
    }
    return new TreeSet<>(withImplied(named));
  }

  /** Of the extensions that each declare a thing, Khronos's own if there is one. */
  public static Optional<String> widest(List<String> extensions) {
    for (String name : extensions) {
      if (name.startsWith("SPV_KHR_")) return Optional.of(name);
    }
    return extensions.isEmpty() ? Optional.empty() : Optional.of(extensions.getFirst());
  }

  private static Set<Capability> withImplied(List<Capability> capabilities) {
    Deque<Capability> pending = new ArrayDeque<>(capabilities);
    Set<Capability> all = new LinkedHashSet<>();
    while (!pending.isEmpty()) {
      Capability next = pending.remove();
      if (all.add(next)) pending.addAll(next.capabilities());
    }
    return all;
  }

  /** A module's capabilities that not every device has, and that no known feature grants. */
  public static List<Capability> uncovered(SpirvModule module) {
    return declared(module).stream()
        .filter(capability -> grantedBy(capability).isEmpty() && !hasNoFeatureOfItsOwn(capability))
        .toList();
  }

  /** Whether every device has a capability, or what it needs depends on how it is used. */
  private static boolean hasNoFeatureOfItsOwn(Capability capability) {
    return switch (capability) {
      case Matrix,
          Shader,
          InputAttachment,
          Sampled1D,
          Image1D,
          SampledBuffer,
          ImageBuffer,
          ImageQuery,
          DerivativeControl,
          DeviceGroup,
          ShaderNonUniform ->
          true;
      // The extension that declares each of these is all that a device must have.
      case SubgroupBallotKHR,
          SubgroupVoteKHR,
          Groups,
          GroupNonUniformPartitionedEXT,
          StencilExportEXT ->
          true;
      case Int64Atomics,
          AtomicFloat16AddEXT,
          AtomicFloat32AddEXT,
          AtomicFloat64AddEXT,
          AtomicFloat16MinMaxEXT,
          AtomicFloat32MinMaxEXT,
          AtomicFloat64MinMaxEXT,
          ShaderClockKHR,
          DenormPreserve,
          DenormFlushToZero,
          SignedZeroInfNanPreserve,
          RoundingModeRTE,
          RoundingModeRTZ ->
          true;
      default -> false;
    };
  }

  /** The features of which any one grants a capability. */
  public static List<DeviceFeature> alternatives(Capability capability) {
    return switch (capability) {
      case Int64Atomics -> matching("shader.*Int64Atomics");
      case AtomicFloat16AddEXT -> matching("shader.*Float16AtomicAdd");
      case AtomicFloat32AddEXT -> matching("shader.*Float32AtomicAdd");
      case AtomicFloat64AddEXT -> matching("shader.*Float64AtomicAdd");
      case AtomicFloat16MinMaxEXT -> matching("shader.*Float16AtomicMinMax");
      case AtomicFloat32MinMaxEXT -> matching("shader.*Float32AtomicMinMax");
      case AtomicFloat64MinMaxEXT -> matching("shader.*Float64AtomicMinMax");
      case ShaderClockKHR -> matching("shader.*Clock");
      default -> grantedBy(capability).stream().toList();
    };
  }

  private static List<DeviceFeature> matching(String pattern) {
    return EnumSet.allOf(DeviceFeature.class).stream()
        .filter(feature -> feature.vulkanName().matches(pattern))
        .toList();
  }

  private static Optional<DeviceFeature> grantedBy(Capability capability) {
    return Optional.ofNullable(
        switch (capability) {
          case Int8 -> DeviceFeature.SHADER_INT8;
          case Int16 -> DeviceFeature.SHADER_INT16;
          case Int64 -> DeviceFeature.SHADER_INT64;
          case Float16 -> DeviceFeature.SHADER_FLOAT16;
          case Float64 -> DeviceFeature.SHADER_FLOAT64;
          case StorageBuffer8BitAccess -> DeviceFeature.STORAGE_BUFFER_8BIT_ACCESS;
          case UniformAndStorageBuffer8BitAccess ->
              DeviceFeature.UNIFORM_AND_STORAGE_BUFFER_8BIT_ACCESS;
          case StoragePushConstant8 -> DeviceFeature.STORAGE_PUSH_CONSTANT_8;
          case StorageBuffer16BitAccess -> DeviceFeature.STORAGE_BUFFER_16BIT_ACCESS;
          case UniformAndStorageBuffer16BitAccess ->
              DeviceFeature.UNIFORM_AND_STORAGE_BUFFER_16BIT_ACCESS;
          case StoragePushConstant16 -> DeviceFeature.STORAGE_PUSH_CONSTANT_16;
          case StorageInputOutput16 -> DeviceFeature.STORAGE_INPUT_OUTPUT_16;
          case Int64ImageEXT -> DeviceFeature.SHADER_IMAGE_INT64_ATOMICS;
          case GroupNonUniform -> DeviceFeature.SUBGROUP_BASIC;
          case GroupNonUniformRotateKHR -> DeviceFeature.SHADER_SUBGROUP_ROTATE;
          case VariablePointersStorageBuffer -> DeviceFeature.VARIABLE_POINTERS_STORAGE_BUFFER;
          case VariablePointers -> DeviceFeature.VARIABLE_POINTERS;
          case PhysicalStorageBufferAddresses -> DeviceFeature.BUFFER_DEVICE_ADDRESS;
          case VulkanMemoryModel -> DeviceFeature.VULKAN_MEMORY_MODEL;
          case VulkanMemoryModelDeviceScope -> DeviceFeature.VULKAN_MEMORY_MODEL_DEVICE_SCOPE;
          case WorkgroupMemoryExplicitLayoutKHR -> DeviceFeature.WORKGROUP_MEMORY_EXPLICIT_LAYOUT;
          case WorkgroupMemoryExplicitLayout8BitAccessKHR ->
              DeviceFeature.WORKGROUP_MEMORY_EXPLICIT_LAYOUT_8BIT_ACCESS;
          case WorkgroupMemoryExplicitLayout16BitAccessKHR ->
              DeviceFeature.WORKGROUP_MEMORY_EXPLICIT_LAYOUT_16BIT_ACCESS;
          case StorageImageExtendedFormats -> DeviceFeature.SHADER_STORAGE_IMAGE_EXTENDED_FORMATS;
          case StorageImageReadWithoutFormat ->
              DeviceFeature.SHADER_STORAGE_IMAGE_READ_WITHOUT_FORMAT;
          case StorageImageWriteWithoutFormat ->
              DeviceFeature.SHADER_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT;
          case StorageImageMultisample, ImageMSArray ->
              DeviceFeature.SHADER_STORAGE_IMAGE_MULTISAMPLE;
          case ImageCubeArray, SampledCubeArray -> DeviceFeature.IMAGE_CUBE_ARRAY;
          case ImageGatherExtended -> DeviceFeature.SHADER_IMAGE_GATHER_EXTENDED;
          case MinLod -> DeviceFeature.SHADER_RESOURCE_MIN_LOD;
          case RuntimeDescriptorArray -> DeviceFeature.RUNTIME_DESCRIPTOR_ARRAY;
          case DotProduct, DotProductInputAll, DotProductInput4x8Bit, DotProductInput4x8BitPacked ->
              DeviceFeature.SHADER_INTEGER_DOT_PRODUCT;
          case SampleRateShading, InterpolationFunction -> DeviceFeature.SAMPLE_RATE_SHADING;
          case ClipDistance -> DeviceFeature.SHADER_CLIP_DISTANCE;
          case CullDistance -> DeviceFeature.SHADER_CULL_DISTANCE;
          case DrawParameters -> DeviceFeature.SHADER_DRAW_PARAMETERS;
          case DemoteToHelperInvocation -> DeviceFeature.SHADER_DEMOTE_TO_HELPER_INVOCATION;
          case Geometry -> DeviceFeature.GEOMETRY_SHADER;
          case CooperativeMatrixKHR -> DeviceFeature.COOPERATIVE_MATRIX;
          case BFloat16TypeKHR -> DeviceFeature.SHADER_BFLOAT16_TYPE;
          case BFloat16DotProductKHR -> DeviceFeature.SHADER_BFLOAT16_DOT_PRODUCT;
          case BFloat16CooperativeMatrixKHR -> DeviceFeature.SHADER_BFLOAT16_COOPERATIVE_MATRIX;
          case ComputeDerivativeGroupQuadsKHR -> DeviceFeature.COMPUTE_DERIVATIVE_GROUP_QUADS;
          case ComputeDerivativeGroupLinearKHR -> DeviceFeature.COMPUTE_DERIVATIVE_GROUP_LINEAR;
          case QuadControlKHR -> DeviceFeature.SHADER_QUAD_CONTROL;
          case ReplicatedCompositesEXT -> DeviceFeature.SHADER_REPLICATED_COMPOSITES;
          case UntypedPointersKHR -> DeviceFeature.SHADER_UNTYPED_POINTERS;
          case FMAKHR -> DeviceFeature.SHADER_FMA_FLOAT32;
          case Float8EXT -> DeviceFeature.SHADER_FLOAT8;
          case Float8CooperativeMatrixEXT -> DeviceFeature.SHADER_FLOAT8_COOPERATIVE_MATRIX;
          case ShaderSMBuiltinsNV -> DeviceFeature.SHADER_SM_BUILTINS;
          case AtomicFloat16VectorNV -> DeviceFeature.SHADER_FLOAT16_VECTOR_ATOMICS;
          case RawAccessChainsNV -> DeviceFeature.SHADER_RAW_ACCESS_CHAINS;
          case IntegerFunctions2INTEL -> DeviceFeature.SHADER_INTEGER_FUNCTIONS2;
          case FragmentBarycentricKHR -> DeviceFeature.FRAGMENT_SHADER_BARYCENTRIC;
          case FragmentShaderPixelInterlockEXT -> DeviceFeature.FRAGMENT_SHADER_PIXEL_INTERLOCK;
          case FragmentShaderSampleInterlockEXT -> DeviceFeature.FRAGMENT_SHADER_SAMPLE_INTERLOCK;
          case ExpectAssumeKHR -> DeviceFeature.SHADER_EXPECT_ASSUME;
          case FloatControls2 -> DeviceFeature.SHADER_FLOAT_CONTROLS2;
          case GroupNonUniformVote -> DeviceFeature.SUBGROUP_VOTE;
          case GroupNonUniformArithmetic -> DeviceFeature.SUBGROUP_ARITHMETIC;
          case GroupNonUniformBallot -> DeviceFeature.SUBGROUP_BALLOT;
          case GroupNonUniformShuffle -> DeviceFeature.SUBGROUP_SHUFFLE;
          case GroupNonUniformShuffleRelative -> DeviceFeature.SUBGROUP_SHUFFLE_RELATIVE;
          case GroupNonUniformClustered -> DeviceFeature.SUBGROUP_CLUSTERED;
          case GroupNonUniformQuad -> DeviceFeature.SUBGROUP_QUAD;
          case UniformBufferArrayDynamicIndexing ->
              DeviceFeature.SHADER_UNIFORM_BUFFER_ARRAY_DYNAMIC_INDEXING;
          case UniformBufferArrayNonUniformIndexing ->
              DeviceFeature.SHADER_UNIFORM_BUFFER_ARRAY_NON_UNIFORM_INDEXING;
          case StorageBufferArrayDynamicIndexing ->
              DeviceFeature.SHADER_STORAGE_BUFFER_ARRAY_DYNAMIC_INDEXING;
          case StorageBufferArrayNonUniformIndexing ->
              DeviceFeature.SHADER_STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING;
          case SampledImageArrayDynamicIndexing ->
              DeviceFeature.SHADER_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING;
          case SampledImageArrayNonUniformIndexing ->
              DeviceFeature.SHADER_SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING;
          case StorageImageArrayDynamicIndexing ->
              DeviceFeature.SHADER_STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING;
          case StorageImageArrayNonUniformIndexing ->
              DeviceFeature.SHADER_STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING;
          case UniformTexelBufferArrayDynamicIndexing ->
              DeviceFeature.SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING;
          case UniformTexelBufferArrayNonUniformIndexing ->
              DeviceFeature.SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING;
          case StorageTexelBufferArrayDynamicIndexing ->
              DeviceFeature.SHADER_STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING;
          case StorageTexelBufferArrayNonUniformIndexing ->
              DeviceFeature.SHADER_STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING;
          default -> null;
        });
  }
}
