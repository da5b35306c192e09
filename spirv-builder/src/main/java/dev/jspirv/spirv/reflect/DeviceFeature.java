package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Something that a module or a draw can need and a device can lack: a Vulkan feature, a class of
 * subgroup operations, or a float-control property. Later releases may add constants.
 */
public enum DeviceFeature {
  /** 8-bit integer arithmetic. */
  SHADER_INT8("shaderInt8"),
  /** 16-bit integer arithmetic. */
  SHADER_INT16("shaderInt16"),
  /** 64-bit integers. */
  SHADER_INT64("shaderInt64"),
  /** 16-bit floating-point arithmetic. */
  SHADER_FLOAT16("shaderFloat16"),
  /** 64-bit floating-point numbers. */
  SHADER_FLOAT64("shaderFloat64"),
  /** 8-bit values in storage buffers. */
  STORAGE_BUFFER_8BIT_ACCESS("storageBuffer8BitAccess"),
  /** 8-bit values in uniform buffers. */
  UNIFORM_AND_STORAGE_BUFFER_8BIT_ACCESS("uniformAndStorageBuffer8BitAccess"),
  /** 8-bit values in push constants. */
  STORAGE_PUSH_CONSTANT_8("storagePushConstant8"),
  /** 16-bit values in storage buffers. */
  STORAGE_BUFFER_16BIT_ACCESS("storageBuffer16BitAccess"),
  /** 16-bit values in uniform buffers. */
  UNIFORM_AND_STORAGE_BUFFER_16BIT_ACCESS("uniformAndStorageBuffer16BitAccess"),
  /** 16-bit values in push constants. */
  STORAGE_PUSH_CONSTANT_16("storagePushConstant16"),
  /** 16-bit inputs and outputs. */
  STORAGE_INPUT_OUTPUT_16("storageInputOutput16"),
  /** 64-bit integer atomics in buffers. */
  SHADER_BUFFER_INT64_ATOMICS("shaderBufferInt64Atomics"),
  /** 64-bit integer atomics in workgroup memory. */
  SHADER_SHARED_INT64_ATOMICS("shaderSharedInt64Atomics"),
  /** 64-bit integer atomics in images. */
  SHADER_IMAGE_INT64_ATOMICS("shaderImageInt64Atomics"),
  /** Atomic load, store and exchange of 16-bit floats in buffers. */
  SHADER_BUFFER_FLOAT16_ATOMICS("shaderBufferFloat16Atomics"),
  /** Atomic addition of 16-bit floats in buffers. */
  SHADER_BUFFER_FLOAT16_ATOMIC_ADD("shaderBufferFloat16AtomicAdd"),
  /** Atomic minimum and maximum of 16-bit floats in buffers. */
  SHADER_BUFFER_FLOAT16_ATOMIC_MIN_MAX("shaderBufferFloat16AtomicMinMax"),
  /** Atomic load, store and exchange of 32-bit floats in buffers. */
  SHADER_BUFFER_FLOAT32_ATOMICS("shaderBufferFloat32Atomics"),
  /** Atomic addition of 32-bit floats in buffers. */
  SHADER_BUFFER_FLOAT32_ATOMIC_ADD("shaderBufferFloat32AtomicAdd"),
  /** Atomic minimum and maximum of 32-bit floats in buffers. */
  SHADER_BUFFER_FLOAT32_ATOMIC_MIN_MAX("shaderBufferFloat32AtomicMinMax"),
  /** Atomic load, store and exchange of 64-bit floats in buffers. */
  SHADER_BUFFER_FLOAT64_ATOMICS("shaderBufferFloat64Atomics"),
  /** Atomic addition of 64-bit floats in buffers. */
  SHADER_BUFFER_FLOAT64_ATOMIC_ADD("shaderBufferFloat64AtomicAdd"),
  /** Atomic minimum and maximum of 64-bit floats in buffers. */
  SHADER_BUFFER_FLOAT64_ATOMIC_MIN_MAX("shaderBufferFloat64AtomicMinMax"),
  /** Atomic load, store and exchange of 16-bit floats in workgroup memory. */
  SHADER_SHARED_FLOAT16_ATOMICS("shaderSharedFloat16Atomics"),
  /** Atomic addition of 16-bit floats in workgroup memory. */
  SHADER_SHARED_FLOAT16_ATOMIC_ADD("shaderSharedFloat16AtomicAdd"),
  /** Atomic minimum and maximum of 16-bit floats in workgroup memory. */
  SHADER_SHARED_FLOAT16_ATOMIC_MIN_MAX("shaderSharedFloat16AtomicMinMax"),
  /** Atomic load, store and exchange of 32-bit floats in workgroup memory. */
  SHADER_SHARED_FLOAT32_ATOMICS("shaderSharedFloat32Atomics"),
  /** Atomic addition of 32-bit floats in workgroup memory. */
  SHADER_SHARED_FLOAT32_ATOMIC_ADD("shaderSharedFloat32AtomicAdd"),
  /** Atomic minimum and maximum of 32-bit floats in workgroup memory. */
  SHADER_SHARED_FLOAT32_ATOMIC_MIN_MAX("shaderSharedFloat32AtomicMinMax"),
  /** Atomic load, store and exchange of 64-bit floats in workgroup memory. */
  SHADER_SHARED_FLOAT64_ATOMICS("shaderSharedFloat64Atomics"),
  /** Atomic addition of 64-bit floats in workgroup memory. */
  SHADER_SHARED_FLOAT64_ATOMIC_ADD("shaderSharedFloat64AtomicAdd"),
  /** Atomic minimum and maximum of 64-bit floats in workgroup memory. */
  SHADER_SHARED_FLOAT64_ATOMIC_MIN_MAX("shaderSharedFloat64AtomicMinMax"),
  /** Atomic load, store and exchange of 32-bit floats in images. */
  SHADER_IMAGE_FLOAT32_ATOMICS("shaderImageFloat32Atomics"),
  /** Atomic addition of 32-bit floats in images. */
  SHADER_IMAGE_FLOAT32_ATOMIC_ADD("shaderImageFloat32AtomicAdd"),
  /** Atomic minimum and maximum of 32-bit floats in images. */
  SHADER_IMAGE_FLOAT32_ATOMIC_MIN_MAX("shaderImageFloat32AtomicMinMax"),
  /** Subgroup ids, election and barriers. */
  SUBGROUP_BASIC("subgroupBasic"),
  /** Subgroup votes. */
  SUBGROUP_VOTE("subgroupVote"),
  /** Subgroup reductions and scans. */
  SUBGROUP_ARITHMETIC("subgroupArithmetic"),
  /** Subgroup ballots and broadcasts. */
  SUBGROUP_BALLOT("subgroupBallot"),
  /** Subgroup shuffles. */
  SUBGROUP_SHUFFLE("subgroupShuffle"),
  /** Subgroup shuffles up and down. */
  SUBGROUP_SHUFFLE_RELATIVE("subgroupShuffleRelative"),
  /** Reductions over clusters of a subgroup. */
  SUBGROUP_CLUSTERED("subgroupClustered"),
  /** Quad broadcasts and swaps. */
  SUBGROUP_QUAD("subgroupQuad"),
  /** Subgroup rotation. */
  SHADER_SUBGROUP_ROTATE("shaderSubgroupRotate"),
  /** Subgroup operations on 8-, 16- and 64-bit integers and 16-bit floats. */
  SHADER_SUBGROUP_EXTENDED_TYPES("shaderSubgroupExtendedTypes"),
  /** A broadcast from an invocation that is not a constant. */
  SUBGROUP_BROADCAST_DYNAMIC_ID("subgroupBroadcastDynamicId"),
  /** Reconvergence of subgroups as for workgroups. */
  SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW("shaderSubgroupUniformControlFlow"),
  /** Maximal reconvergence. */
  SHADER_MAXIMAL_RECONVERGENCE("shaderMaximalReconvergence"),
  /** Pointers into storage buffers as values. */
  VARIABLE_POINTERS_STORAGE_BUFFER("variablePointersStorageBuffer"),
  /** Pointers into storage buffers and workgroup memory as values. */
  VARIABLE_POINTERS("variablePointers"),
  /** Physical buffer addresses. */
  BUFFER_DEVICE_ADDRESS("bufferDeviceAddress"),
  /** The Vulkan memory model. */
  VULKAN_MEMORY_MODEL("vulkanMemoryModel"),
  /** Device scope under the Vulkan memory model. */
  VULKAN_MEMORY_MODEL_DEVICE_SCOPE("vulkanMemoryModelDeviceScope"),
  /** Uniform buffers laid out by std430. */
  UNIFORM_BUFFER_STANDARD_LAYOUT("uniformBufferStandardLayout"),
  /** Blocks whose members are aligned to their scalars alone. */
  SCALAR_BLOCK_LAYOUT("scalarBlockLayout"),
  /** Blocks in workgroup memory. */
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT("workgroupMemoryExplicitLayout"),
  /** 8-bit values in workgroup blocks. */
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT_8BIT_ACCESS("workgroupMemoryExplicitLayout8BitAccess"),
  /** 16-bit values in workgroup blocks. */
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT_16BIT_ACCESS("workgroupMemoryExplicitLayout16BitAccess"),
  /** Workgroup variables with a null initializer. */
  SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY("shaderZeroInitializeWorkgroupMemory"),
  /** The LocalSizeId execution mode. */
  MAINTENANCE4("maintenance4"),
  /** The less common formats of storage images. */
  SHADER_STORAGE_IMAGE_EXTENDED_FORMATS("shaderStorageImageExtendedFormats"),
  /** Reading a storage image of unknown format. */
  SHADER_STORAGE_IMAGE_READ_WITHOUT_FORMAT("shaderStorageImageReadWithoutFormat"),
  /** Writing a storage image of unknown format. */
  SHADER_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT("shaderStorageImageWriteWithoutFormat"),
  /** Multisampled storage images. */
  SHADER_STORAGE_IMAGE_MULTISAMPLE("shaderStorageImageMultisample"),
  /** Arrays of cube images. */
  IMAGE_CUBE_ARRAY("imageCubeArray"),
  /** Gathers with computed offsets. */
  SHADER_IMAGE_GATHER_EXTENDED("shaderImageGatherExtended"),
  /** A least level of detail in sampling. */
  SHADER_RESOURCE_MIN_LOD("shaderResourceMinLod"),
  /** Arrays of uniform buffers with a computed, uniform index. */
  SHADER_UNIFORM_BUFFER_ARRAY_DYNAMIC_INDEXING("shaderUniformBufferArrayDynamicIndexing"),
  /** Arrays of storage buffers with a computed, uniform index. */
  SHADER_STORAGE_BUFFER_ARRAY_DYNAMIC_INDEXING("shaderStorageBufferArrayDynamicIndexing"),
  /** Arrays of sampled images with a computed, uniform index. */
  SHADER_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING("shaderSampledImageArrayDynamicIndexing"),
  /** Arrays of storage images with a computed, uniform index. */
  SHADER_STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING("shaderStorageImageArrayDynamicIndexing"),
  /** Arrays of uniform texel buffers with a computed, uniform index. */
  SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING(
      "shaderUniformTexelBufferArrayDynamicIndexing"),
  /** Arrays of storage texel buffers with a computed, uniform index. */
  SHADER_STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING(
      "shaderStorageTexelBufferArrayDynamicIndexing"),
  /** Arrays of uniform buffers with an index that varies. */
  SHADER_UNIFORM_BUFFER_ARRAY_NON_UNIFORM_INDEXING("shaderUniformBufferArrayNonUniformIndexing"),
  /** Arrays of storage buffers with an index that varies. */
  SHADER_STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING("shaderStorageBufferArrayNonUniformIndexing"),
  /** Arrays of sampled images with an index that varies. */
  SHADER_SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING("shaderSampledImageArrayNonUniformIndexing"),
  /** Arrays of storage images with an index that varies. */
  SHADER_STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING("shaderStorageImageArrayNonUniformIndexing"),
  /** Arrays of uniform texel buffers with an index that varies. */
  SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING(
      "shaderUniformTexelBufferArrayNonUniformIndexing"),
  /** Arrays of storage texel buffers with an index that varies. */
  SHADER_STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING(
      "shaderStorageTexelBufferArrayNonUniformIndexing"),
  /** Descriptor arrays with no declared length. */
  RUNTIME_DESCRIPTOR_ARRAY("runtimeDescriptorArray"),
  /** Integer dot products. */
  SHADER_INTEGER_DOT_PRODUCT("shaderIntegerDotProduct"),
  /** Cooperative matrices, in the shapes that the device lists. */
  COOPERATIVE_MATRIX("cooperativeMatrix"),
  /** The bfloat16 type, and conversions to and from it. */
  SHADER_BFLOAT16_TYPE("shaderBFloat16Type"),
  /** Dot products of bfloat16 vectors. */
  SHADER_BFLOAT16_DOT_PRODUCT("shaderBFloat16DotProduct"),
  /** Cooperative matrices of bfloat16. */
  SHADER_BFLOAT16_COOPERATIVE_MATRIX("shaderBFloat16CooperativeMatrix"),
  /** Derivatives in kernels, over squares of four invocations. */
  COMPUTE_DERIVATIVE_GROUP_QUADS("computeDerivativeGroupQuads"),
  /** Derivatives in kernels, over runs of four invocations. */
  COMPUTE_DERIVATIVE_GROUP_LINEAR("computeDerivativeGroupLinear"),
  /** Votes within a quad, and full quads. */
  SHADER_QUAD_CONTROL("shaderQuadControl"),
  /** Composites filled with one value. */
  SHADER_REPLICATED_COMPOSITES("shaderReplicatedComposites"),
  /** Pointers with no pointee type. */
  SHADER_UNTYPED_POINTERS("shaderUntypedPointers"),
  /** A multiply-add that is promised to round once. */
  SHADER_FMA_FLOAT32("shaderFmaFloat32"),
  /** 8-bit floats. */
  SHADER_FLOAT8("shaderFloat8"),
  /** Cooperative matrices of 8-bit floats. */
  SHADER_FLOAT8_COOPERATIVE_MATRIX("shaderFloat8CooperativeMatrix"),
  /** The ids of NVIDIA's multiprocessors and warps. */
  SHADER_SM_BUILTINS("shaderSMBuiltins"),
  /** Atomics on vectors of 16-bit floats. */
  SHADER_FLOAT16_VECTOR_ATOMICS("shaderFloat16VectorAtomics"),
  /** Access to buffers by byte offsets. */
  SHADER_RAW_ACCESS_CHAINS("shaderRawAccessChains"),
  /** Saturating and averaging integer arithmetic. */
  SHADER_INTEGER_FUNCTIONS2("shaderIntegerFunctions2"),
  /** Barycentric coordinates in fragment shaders. */
  FRAGMENT_SHADER_BARYCENTRIC("fragmentShaderBarycentric"),
  /** Critical sections for each pixel. */
  FRAGMENT_SHADER_PIXEL_INTERLOCK("fragmentShaderPixelInterlock"),
  /** Critical sections for each sample. */
  FRAGMENT_SHADER_SAMPLE_INTERLOCK("fragmentShaderSampleInterlock"),
  /** Expectation and assumption hints. */
  SHADER_EXPECT_ASSUME("shaderExpectAssume"),
  /** A subgroup clock. */
  SHADER_SUBGROUP_CLOCK("shaderSubgroupClock"),
  /** A device clock. */
  SHADER_DEVICE_CLOCK("shaderDeviceClock"),
  /** Fast-math modes for each instruction. */
  SHADER_FLOAT_CONTROLS2("shaderFloatControls2"),
  /** Keeping signed zeros, infinities and NaNs of 16-bit floats. */
  SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT16("shaderSignedZeroInfNanPreserveFloat16"),
  /** Keeping signed zeros, infinities and NaNs of 32-bit floats. */
  SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT32("shaderSignedZeroInfNanPreserveFloat32"),
  /** Keeping signed zeros, infinities and NaNs of 64-bit floats. */
  SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT64("shaderSignedZeroInfNanPreserveFloat64"),
  /** Keeping subnormal 16-bit floats. */
  SHADER_DENORM_PRESERVE_FLOAT16("shaderDenormPreserveFloat16"),
  /** Keeping subnormal 32-bit floats. */
  SHADER_DENORM_PRESERVE_FLOAT32("shaderDenormPreserveFloat32"),
  /** Keeping subnormal 64-bit floats. */
  SHADER_DENORM_PRESERVE_FLOAT64("shaderDenormPreserveFloat64"),
  /** Flushing subnormal 16-bit floats. */
  SHADER_DENORM_FLUSH_TO_ZERO_FLOAT16("shaderDenormFlushToZeroFloat16"),
  /** Flushing subnormal 32-bit floats. */
  SHADER_DENORM_FLUSH_TO_ZERO_FLOAT32("shaderDenormFlushToZeroFloat32"),
  /** Flushing subnormal 64-bit floats. */
  SHADER_DENORM_FLUSH_TO_ZERO_FLOAT64("shaderDenormFlushToZeroFloat64"),
  /** Rounding to even of 16-bit floats. */
  SHADER_ROUNDING_MODE_RTE_FLOAT16("shaderRoundingModeRTEFloat16"),
  /** Rounding to even of 32-bit floats. */
  SHADER_ROUNDING_MODE_RTE_FLOAT32("shaderRoundingModeRTEFloat32"),
  /** Rounding to even of 64-bit floats. */
  SHADER_ROUNDING_MODE_RTE_FLOAT64("shaderRoundingModeRTEFloat64"),
  /** Rounding toward zero of 16-bit floats. */
  SHADER_ROUNDING_MODE_RTZ_FLOAT16("shaderRoundingModeRTZFloat16"),
  /** Rounding toward zero of 32-bit floats. */
  SHADER_ROUNDING_MODE_RTZ_FLOAT32("shaderRoundingModeRTZFloat32"),
  /** Rounding toward zero of 64-bit floats. */
  SHADER_ROUNDING_MODE_RTZ_FLOAT64("shaderRoundingModeRTZFloat64"),
  /** Buffers and images that a vertex shader may write. */
  VERTEX_PIPELINE_STORES_AND_ATOMICS("vertexPipelineStoresAndAtomics"),
  /** Buffers and images that a fragment shader may write. */
  FRAGMENT_STORES_AND_ATOMICS("fragmentStoresAndAtomics"),
  /** Fragment shaders that run for each sample, or choose where to interpolate. */
  SAMPLE_RATE_SHADING("sampleRateShading"),
  /** Clip distances. */
  SHADER_CLIP_DISTANCE("shaderClipDistance"),
  /** Cull distances. */
  SHADER_CULL_DISTANCE("shaderCullDistance"),
  /** The base vertex, base instance and index of a draw, as built-ins. */
  SHADER_DRAW_PARAMETERS("shaderDrawParameters"),
  /** A discard after which the invocation goes on as a helper. */
  SHADER_DEMOTE_TO_HELPER_INVOCATION("shaderDemoteToHelperInvocation"),
  /** A discard that ends the invocation. */
  SHADER_TERMINATE_INVOCATION("shaderTerminateInvocation"),
  /** Geometry shaders, and a primitive's id in a fragment shader. */
  GEOMETRY_SHADER("geometryShader"),
  /** Draws that clamp depth instead of clipping at the near and far planes. */
  DEPTH_CLAMP("depthClamp"),
  /** A fragment's depth is clamped to the range from 0 to 1 before it is tested. */
  DEPTH_CLAMP_ZERO_ONE("depthClampZeroOne"),
  /** A limit on a draw's depth bias. */
  DEPTH_BIAS_CLAMP("depthBiasClamp"),
  /** Colour targets of one draw that are blended or written in different ways. */
  INDEPENDENT_BLEND("independentBlend"),
  /** Indices of 8 bits. */
  INDEX_TYPE_UINT8("indexTypeUint8"),
  /** A first instance other than 0 in an indirect draw. */
  DRAW_INDIRECT_FIRST_INSTANCE("drawIndirectFirstInstance"),
  /** Indices of 2<sup>24</sup> and above. */
  FULL_DRAW_INDEX_UINT32("fullDrawIndexUint32"),
  /** Points of more than one pixel. */
  LARGE_POINTS("largePoints"),
  /** Harmless accesses outside a buffer. No module implies it: it can only be asked for. */
  ROBUST_BUFFER_ACCESS("robustBufferAccess");

  private static final Map<String, DeviceFeature> BY_VULKAN_NAME = new HashMap<>();

  static {
    for (DeviceFeature feature : values()) BY_VULKAN_NAME.putIfAbsent(feature.vulkanName, feature);
  }

  private final String vulkanName;

  DeviceFeature(String vulkanName) {
    this.vulkanName = vulkanName;
  }

  /**
   * The member of Vulkan's feature or property structure. A class of subgroup operations, which is
   * a bit there, is named like {@code subgroupBallot}.
   */
  public String vulkanName() {
    return vulkanName;
  }

  /** The feature with this {@link #vulkanName}. */
  public static Optional<DeviceFeature> fromVulkanName(String vulkanName) {
    return Optional.ofNullable(BY_VULKAN_NAME.get(vulkanName));
  }

  /**
   * The features that a module needs, from its capabilities, instructions and layouts.
   *
   * @throws dev.jspirv.spirv.SpirvException if what the answer depends on is malformed
   */
  public static Set<DeviceFeature> neededBy(SpirvSource source) {
    return new FeatureInference(source.module()).infer();
  }

  /**
   * A module's capabilities that are neither part of every Vulkan device nor granted by a feature
   * listed here, such as those of OpenCL kernels and of ray tracing.
   */
  public static List<Capability> uncoveredCapabilities(SpirvSource source) {
    return FeatureRules.uncovered(source.module());
  }

  @Override
  public String toString() {
    return vulkanName;
  }
}
