// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind Capability. */
public enum Capability implements Enumerant {
  /** {@code Matrix}. */
  Matrix(0),
  /** {@code Shader}. Capability: Matrix. */
  Shader(1),
  /** {@code Geometry}. Capability: Shader. */
  Geometry(2),
  /** {@code Tessellation}. Capability: Shader. */
  Tessellation(3),
  /** {@code Addresses}. */
  Addresses(4),
  /** {@code Linkage}. */
  Linkage(5),
  /** {@code Kernel}. */
  Kernel(6),
  /** {@code Vector16}. Capability: Kernel. */
  Vector16(7),
  /** {@code Float16Buffer}. Capability: Kernel. */
  Float16Buffer(8),
  /** {@code Float16}. */
  Float16(9),
  /** {@code Float64}. */
  Float64(10),
  /** {@code Int64}. */
  Int64(11),
  /** {@code Int64Atomics}. Capability: Int64. */
  Int64Atomics(12),
  /** {@code ImageBasic}. Capability: Kernel. */
  ImageBasic(13),
  /** {@code ImageReadWrite}. Capability: ImageBasic. */
  ImageReadWrite(14),
  /** {@code ImageMipmap}. Capability: ImageBasic. */
  ImageMipmap(15),
  /** {@code Pipes}. Capability: Kernel. */
  Pipes(17),
  /** {@code Groups}. Extension: SPV_AMD_shader_ballot. */
  Groups(18),
  /** {@code DeviceEnqueue}. Capability: Kernel. */
  DeviceEnqueue(19),
  /** {@code LiteralSampler}. Capability: Kernel. */
  LiteralSampler(20),
  /** {@code AtomicStorage}. Capability: Shader. */
  AtomicStorage(21),
  /** {@code Int16}. */
  Int16(22),
  /** {@code TessellationPointSize}. Capability: Tessellation. */
  TessellationPointSize(23),
  /** {@code GeometryPointSize}. Capability: Geometry. */
  GeometryPointSize(24),
  /** {@code ImageGatherExtended}. Capability: Shader. */
  ImageGatherExtended(25),
  /** {@code StorageImageMultisample}. Capability: Shader. */
  StorageImageMultisample(27),
  /** {@code UniformBufferArrayDynamicIndexing}. Capability: Shader. */
  UniformBufferArrayDynamicIndexing(28),
  /** {@code SampledImageArrayDynamicIndexing}. Capability: Shader. */
  SampledImageArrayDynamicIndexing(29),
  /** {@code StorageBufferArrayDynamicIndexing}. Capability: Shader. */
  StorageBufferArrayDynamicIndexing(30),
  /** {@code StorageImageArrayDynamicIndexing}. Capability: Shader. */
  StorageImageArrayDynamicIndexing(31),
  /** {@code ClipDistance}. Capability: Shader. */
  ClipDistance(32),
  /** {@code CullDistance}. Capability: Shader. */
  CullDistance(33),
  /** {@code ImageCubeArray}. Capability: SampledCubeArray. */
  ImageCubeArray(34),
  /** {@code SampleRateShading}. Capability: Shader. */
  SampleRateShading(35),
  /** {@code ImageRect}. Capability: SampledRect. */
  ImageRect(36),
  /** {@code SampledRect}. Capability: Shader. */
  SampledRect(37),
  /** {@code GenericPointer}. Capability: Addresses. */
  GenericPointer(38),
  /** {@code Int8}. */
  Int8(39),
  /** {@code InputAttachment}. Capability: Shader. */
  InputAttachment(40),
  /** {@code SparseResidency}. Capability: Shader. */
  SparseResidency(41),
  /** {@code MinLod}. Capability: Shader. */
  MinLod(42),
  /** {@code Sampled1D}. */
  Sampled1D(43),
  /** {@code Image1D}. Capability: Sampled1D. */
  Image1D(44),
  /** {@code SampledCubeArray}. Capability: Shader. */
  SampledCubeArray(45),
  /** {@code SampledBuffer}. */
  SampledBuffer(46),
  /** {@code ImageBuffer}. Capability: SampledBuffer. */
  ImageBuffer(47),
  /** {@code ImageMSArray}. Capability: Shader. */
  ImageMSArray(48),
  /** {@code StorageImageExtendedFormats}. Capability: Shader. */
  StorageImageExtendedFormats(49),
  /** {@code ImageQuery}. Capability: Shader. */
  ImageQuery(50),
  /** {@code DerivativeControl}. Capability: Shader. */
  DerivativeControl(51),
  /** {@code InterpolationFunction}. Capability: Shader. */
  InterpolationFunction(52),
  /** {@code TransformFeedback}. Capability: Shader. */
  TransformFeedback(53),
  /** {@code GeometryStreams}. Capability: Geometry. */
  GeometryStreams(54),
  /** {@code StorageImageReadWithoutFormat}. Capability: Shader. */
  StorageImageReadWithoutFormat(55),
  /** {@code StorageImageWriteWithoutFormat}. Capability: Shader. */
  StorageImageWriteWithoutFormat(56),
  /** {@code MultiViewport}. Capability: Geometry. */
  MultiViewport(57),
  /** {@code SubgroupDispatch}. Capability: DeviceEnqueue. Core since SPIR-V 1.1. */
  SubgroupDispatch(58),
  /** {@code NamedBarrier}. Capability: Kernel. Core since SPIR-V 1.1. */
  NamedBarrier(59),
  /** {@code PipeStorage}. Capability: Pipes. Core since SPIR-V 1.1. */
  PipeStorage(60),
  /** {@code GroupNonUniform}. Core since SPIR-V 1.3. */
  GroupNonUniform(61),
  /** {@code GroupNonUniformVote}. Capability: GroupNonUniform. Core since SPIR-V 1.3. */
  GroupNonUniformVote(62),
  /** {@code GroupNonUniformArithmetic}. Capability: GroupNonUniform. Core since SPIR-V 1.3. */
  GroupNonUniformArithmetic(63),
  /** {@code GroupNonUniformBallot}. Capability: GroupNonUniform. Core since SPIR-V 1.3. */
  GroupNonUniformBallot(64),
  /** {@code GroupNonUniformShuffle}. Capability: GroupNonUniform. Core since SPIR-V 1.3. */
  GroupNonUniformShuffle(65),
  /** {@code GroupNonUniformShuffleRelative}. Capability: GroupNonUniform. Core since SPIR-V 1.3. */
  GroupNonUniformShuffleRelative(66),
  /** {@code GroupNonUniformClustered}. Capability: GroupNonUniform. Core since SPIR-V 1.3. */
  GroupNonUniformClustered(67),
  /** {@code GroupNonUniformQuad}. Capability: GroupNonUniform. Core since SPIR-V 1.3. */
  GroupNonUniformQuad(68),
  /** {@code ShaderLayer}. Core since SPIR-V 1.5. */
  ShaderLayer(69),
  /** {@code ShaderViewportIndex}. Core since SPIR-V 1.5. */
  ShaderViewportIndex(70),
  /** {@code UniformDecoration}. Core since SPIR-V 1.6. */
  UniformDecoration(71),
  /** {@code CoreBuiltinsARM}. Extension: SPV_ARM_core_builtins. */
  CoreBuiltinsARM(4165),
  /** {@code TileImageColorReadAccessEXT}. Extension: SPV_EXT_shader_tile_image. */
  TileImageColorReadAccessEXT(4166),
  /** {@code TileImageDepthReadAccessEXT}. Extension: SPV_EXT_shader_tile_image. */
  TileImageDepthReadAccessEXT(4167),
  /** {@code TileImageStencilReadAccessEXT}. Extension: SPV_EXT_shader_tile_image. */
  TileImageStencilReadAccessEXT(4168),
  /** {@code TensorsARM}. Extension: SPV_ARM_tensors. */
  TensorsARM(4174),
  /** {@code StorageTensorArrayDynamicIndexingARM}. Extension: SPV_ARM_tensors. */
  StorageTensorArrayDynamicIndexingARM(4175),
  /** {@code StorageTensorArrayNonUniformIndexingARM}. Extension: SPV_ARM_tensors. */
  StorageTensorArrayNonUniformIndexingARM(4176),
  /** {@code GraphARM}. Extension: SPV_ARM_graph. */
  GraphARM(4191),
  /** {@code CooperativeMatrixLayoutsARM}. Extension: SPV_ARM_cooperative_matrix_layouts. */
  CooperativeMatrixLayoutsARM(4201),
  /** {@code Float8EXT}. Extension: SPV_EXT_float8. */
  Float8EXT(4212),
  /** {@code Float8CooperativeMatrixEXT}. Capability: Float8EXT or CooperativeMatrixKHR. Extension: SPV_EXT_float8. */
  Float8CooperativeMatrixEXT(4213),
  /** {@code FragmentShadingRateKHR}. Capability: Shader. Extension: SPV_KHR_fragment_shading_rate. */
  FragmentShadingRateKHR(4422),
  /** {@code SubgroupBallotKHR}. Extension: SPV_KHR_shader_ballot. */
  SubgroupBallotKHR(4423),
  /** {@code DrawParameters}. Capability: Shader. Core since SPIR-V 1.3. Extension: SPV_KHR_shader_draw_parameters. */
  DrawParameters(4427),
  /** {@code WorkgroupMemoryExplicitLayoutKHR}. Capability: Shader. Extension: SPV_KHR_workgroup_memory_explicit_layout. */
  WorkgroupMemoryExplicitLayoutKHR(4428),
  /** {@code WorkgroupMemoryExplicitLayout8BitAccessKHR}. Capability: WorkgroupMemoryExplicitLayoutKHR. Extension: SPV_KHR_workgroup_memory_explicit_layout. */
  WorkgroupMemoryExplicitLayout8BitAccessKHR(4429),
  /** {@code WorkgroupMemoryExplicitLayout16BitAccessKHR}. Capability: WorkgroupMemoryExplicitLayoutKHR. Extension: SPV_KHR_workgroup_memory_explicit_layout. */
  WorkgroupMemoryExplicitLayout16BitAccessKHR(4430),
  /** {@code SubgroupVoteKHR}. Extension: SPV_KHR_subgroup_vote. */
  SubgroupVoteKHR(4431),
  /** {@code StorageBuffer16BitAccess}. Core since SPIR-V 1.3. Extension: SPV_KHR_16bit_storage. */
  StorageBuffer16BitAccess(4433),
  /** {@code UniformAndStorageBuffer16BitAccess}. Capability: StorageBuffer16BitAccess. Core since SPIR-V 1.3. Extension: SPV_KHR_16bit_storage. */
  UniformAndStorageBuffer16BitAccess(4434),
  /** {@code StoragePushConstant16}. Core since SPIR-V 1.3. Extension: SPV_KHR_16bit_storage. */
  StoragePushConstant16(4435),
  /** {@code StorageInputOutput16}. Core since SPIR-V 1.3. Extension: SPV_KHR_16bit_storage. */
  StorageInputOutput16(4436),
  /** {@code DeviceGroup}. Core since SPIR-V 1.3. Extension: SPV_KHR_device_group. */
  DeviceGroup(4437),
  /** {@code MultiView}. Capability: Shader. Core since SPIR-V 1.3. Extension: SPV_KHR_multiview. */
  MultiView(4439),
  /** {@code VariablePointersStorageBuffer}. Capability: Shader. Core since SPIR-V 1.3. Extension: SPV_KHR_variable_pointers. */
  VariablePointersStorageBuffer(4441),
  /** {@code VariablePointers}. Capability: VariablePointersStorageBuffer. Core since SPIR-V 1.3. Extension: SPV_KHR_variable_pointers. */
  VariablePointers(4442),
  /** {@code AtomicStorageOps}. Capability: AtomicStorage. Extension: SPV_KHR_shader_atomic_counter_ops. */
  AtomicStorageOps(4445),
  /** {@code SampleMaskPostDepthCoverage}. Extension: SPV_KHR_post_depth_coverage. */
  SampleMaskPostDepthCoverage(4447),
  /** {@code StorageBuffer8BitAccess}. Core since SPIR-V 1.5. Extension: SPV_KHR_8bit_storage. */
  StorageBuffer8BitAccess(4448),
  /** {@code UniformAndStorageBuffer8BitAccess}. Capability: StorageBuffer8BitAccess. Core since SPIR-V 1.5. Extension: SPV_KHR_8bit_storage. */
  UniformAndStorageBuffer8BitAccess(4449),
  /** {@code StoragePushConstant8}. Core since SPIR-V 1.5. Extension: SPV_KHR_8bit_storage. */
  StoragePushConstant8(4450),
  /** {@code DenormPreserve}. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  DenormPreserve(4464),
  /** {@code DenormFlushToZero}. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  DenormFlushToZero(4465),
  /** {@code SignedZeroInfNanPreserve}. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  SignedZeroInfNanPreserve(4466),
  /** {@code RoundingModeRTE}. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  RoundingModeRTE(4467),
  /** {@code RoundingModeRTZ}. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  RoundingModeRTZ(4468),
  /** {@code RayQueryProvisionalKHR}. Capability: Shader. Extension: SPV_KHR_ray_query. */
  RayQueryProvisionalKHR(4471),
  /** {@code RayQueryKHR}. Capability: Shader. Extension: SPV_KHR_ray_query. */
  RayQueryKHR(4472),
  /** {@code UntypedPointersKHR}. Extension: SPV_KHR_untyped_pointers. */
  UntypedPointersKHR(4473),
  /** {@code RayTraversalPrimitiveCullingKHR}. Capability: RayQueryKHR or RayTracingKHR. Extension: SPV_KHR_ray_query or SPV_KHR_ray_tracing. */
  RayTraversalPrimitiveCullingKHR(4478),
  /** {@code RayTracingKHR}. Capability: Shader. Extension: SPV_KHR_ray_tracing. */
  RayTracingKHR(4479),
  /** {@code TextureSampleWeightedQCOM}. Extension: SPV_QCOM_image_processing. */
  TextureSampleWeightedQCOM(4484),
  /** {@code TextureBoxFilterQCOM}. Extension: SPV_QCOM_image_processing. */
  TextureBoxFilterQCOM(4485),
  /** {@code TextureBlockMatchQCOM}. Extension: SPV_QCOM_image_processing. */
  TextureBlockMatchQCOM(4486),
  /** {@code TileShadingQCOM}. Capability: Shader. Extension: SPV_QCOM_tile_shading. */
  TileShadingQCOM(4495),
  /** {@code CooperativeMatrixConversionQCOM}. Capability: CooperativeMatrixKHR. Extension: SPV_QCOM_cooperative_matrix_conversion. */
  CooperativeMatrixConversionQCOM(4496),
  /** {@code TextureBlockMatch2QCOM}. Extension: SPV_QCOM_image_processing2. */
  TextureBlockMatch2QCOM(4498),
  /** {@code Float16ImageAMD}. Capability: Shader. Extension: SPV_AMD_gpu_shader_half_float_fetch. */
  Float16ImageAMD(5008),
  /** {@code ImageGatherBiasLodAMD}. Capability: Shader. Extension: SPV_AMD_texture_gather_bias_lod. */
  ImageGatherBiasLodAMD(5009),
  /** {@code FragmentMaskAMD}. Capability: Shader. Extension: SPV_AMD_shader_fragment_mask. */
  FragmentMaskAMD(5010),
  /** {@code StencilExportEXT}. Capability: Shader. Extension: SPV_EXT_shader_stencil_export. */
  StencilExportEXT(5013),
  /** {@code ImageReadWriteLodAMD}. Capability: Shader. Extension: SPV_AMD_shader_image_load_store_lod. */
  ImageReadWriteLodAMD(5015),
  /** {@code Int64ImageEXT}. Capability: Shader. Extension: SPV_EXT_shader_image_int64. */
  Int64ImageEXT(5016),
  /** {@code ShaderClockKHR}. Extension: SPV_KHR_shader_clock. */
  ShaderClockKHR(5055),
  /** {@code ShaderEnqueueAMDX}. Capability: Shader. Extension: SPV_AMDX_shader_enqueue. */
  ShaderEnqueueAMDX(5067),
  /** {@code QuadControlKHR}. Extension: SPV_KHR_quad_control. */
  QuadControlKHR(5087),
  /** {@code Int4TypeINTEL}. Extension: SPV_INTEL_int4. */
  Int4TypeINTEL(5112),
  /** {@code Int4CooperativeMatrixINTEL}. Capability: Int4TypeINTEL or CooperativeMatrixKHR. Extension: SPV_INTEL_int4. */
  Int4CooperativeMatrixINTEL(5114),
  /** {@code BFloat16TypeKHR}. Extension: SPV_KHR_bfloat16. */
  BFloat16TypeKHR(5116),
  /** {@code BFloat16DotProductKHR}. Capability: BFloat16TypeKHR. Extension: SPV_KHR_bfloat16. */
  BFloat16DotProductKHR(5117),
  /** {@code BFloat16CooperativeMatrixKHR}. Capability: BFloat16TypeKHR or CooperativeMatrixKHR. Extension: SPV_KHR_bfloat16. */
  BFloat16CooperativeMatrixKHR(5118),
  /** {@code AbortKHR}. Extension: SPV_KHR_abort. */
  AbortKHR(5120),
  /** {@code DescriptorHeapEXT}. Capability: UntypedPointersKHR. Extension: SPV_EXT_descriptor_heap. */
  DescriptorHeapEXT(5128),
  /** {@code ConstantDataKHR}. Extension: SPV_KHR_constant_data. */
  ConstantDataKHR(5146),
  /** {@code PoisonFreezeKHR}. Extension: SPV_KHR_poison_freeze. */
  PoisonFreezeKHR(5156),
  /** {@code SampleMaskOverrideCoverageNV}. Capability: SampleRateShading. Extension: SPV_NV_sample_mask_override_coverage. */
  SampleMaskOverrideCoverageNV(5249),
  /** {@code GeometryShaderPassthroughNV}. Capability: Geometry. Extension: SPV_NV_geometry_shader_passthrough. */
  GeometryShaderPassthroughNV(5251),
  /** {@code ShaderViewportIndexLayerEXT}. Capability: MultiViewport. Extension: SPV_EXT_shader_viewport_index_layer or SPV_NV_viewport_array2. */
  ShaderViewportIndexLayerEXT(5254),
  /** {@code ShaderViewportMaskNV}. Capability: ShaderViewportIndexLayerEXT. Extension: SPV_NV_viewport_array2. */
  ShaderViewportMaskNV(5255),
  /** {@code ShaderStereoViewNV}. Capability: ShaderViewportMaskNV. Extension: SPV_NV_stereo_view_rendering. */
  ShaderStereoViewNV(5259),
  /** {@code PerViewAttributesNV}. Capability: MultiView. Extension: SPV_NVX_multiview_per_view_attributes. */
  PerViewAttributesNV(5260),
  /** {@code FragmentFullyCoveredEXT}. Capability: Shader. Extension: SPV_EXT_fragment_fully_covered. */
  FragmentFullyCoveredEXT(5265),
  /** {@code MeshShadingNV}. Capability: Shader. Extension: SPV_NV_mesh_shader. */
  MeshShadingNV(5266),
  /** {@code ImageFootprintNV}. Extension: SPV_NV_shader_image_footprint. */
  ImageFootprintNV(5282),
  /** {@code MeshShadingEXT}. Capability: Shader. Extension: SPV_EXT_mesh_shader. */
  MeshShadingEXT(5283),
  /** {@code FragmentBarycentricKHR}. Extension: SPV_NV_fragment_shader_barycentric or SPV_KHR_fragment_shader_barycentric. */
  FragmentBarycentricKHR(5284),
  /** {@code ComputeDerivativeGroupQuadsKHR}. Capability: Shader. Extension: SPV_NV_compute_shader_derivatives or SPV_KHR_compute_shader_derivatives. */
  ComputeDerivativeGroupQuadsKHR(5288),
  /** {@code FragmentDensityEXT}. Capability: Shader. Extension: SPV_EXT_fragment_invocation_density or SPV_NV_shading_rate. */
  FragmentDensityEXT(5291),
  /** {@code GroupNonUniformPartitionedEXT}. Extension: SPV_NV_shader_subgroup_partitioned or SPV_EXT_shader_subgroup_partitioned. */
  GroupNonUniformPartitionedEXT(5297),
  /** {@code ShaderNonUniform}. Capability: Shader. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  ShaderNonUniform(5301),
  /** {@code RuntimeDescriptorArray}. Capability: Shader. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  RuntimeDescriptorArray(5302),
  /** {@code InputAttachmentArrayDynamicIndexing}. Capability: InputAttachment. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  InputAttachmentArrayDynamicIndexing(5303),
  /** {@code UniformTexelBufferArrayDynamicIndexing}. Capability: SampledBuffer. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  UniformTexelBufferArrayDynamicIndexing(5304),
  /** {@code StorageTexelBufferArrayDynamicIndexing}. Capability: ImageBuffer. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  StorageTexelBufferArrayDynamicIndexing(5305),
  /** {@code UniformBufferArrayNonUniformIndexing}. Capability: ShaderNonUniform. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  UniformBufferArrayNonUniformIndexing(5306),
  /** {@code SampledImageArrayNonUniformIndexing}. Capability: ShaderNonUniform. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  SampledImageArrayNonUniformIndexing(5307),
  /** {@code StorageBufferArrayNonUniformIndexing}. Capability: ShaderNonUniform. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  StorageBufferArrayNonUniformIndexing(5308),
  /** {@code StorageImageArrayNonUniformIndexing}. Capability: ShaderNonUniform. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  StorageImageArrayNonUniformIndexing(5309),
  /** {@code InputAttachmentArrayNonUniformIndexing}. Capability: InputAttachment or ShaderNonUniform. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  InputAttachmentArrayNonUniformIndexing(5310),
  /** {@code UniformTexelBufferArrayNonUniformIndexing}. Capability: SampledBuffer or ShaderNonUniform. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  UniformTexelBufferArrayNonUniformIndexing(5311),
  /** {@code StorageTexelBufferArrayNonUniformIndexing}. Capability: ImageBuffer or ShaderNonUniform. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  StorageTexelBufferArrayNonUniformIndexing(5312),
  /** {@code RayTracingPositionFetchKHR}. Capability: Shader. Extension: SPV_KHR_ray_tracing_position_fetch. */
  RayTracingPositionFetchKHR(5336),
  /** {@code RayTracingNV}. Capability: Shader. Extension: SPV_NV_ray_tracing. */
  RayTracingNV(5340),
  /** {@code RayTracingMotionBlurNV}. Capability: Shader. Extension: SPV_NV_ray_tracing_motion_blur. */
  RayTracingMotionBlurNV(5341),
  /** {@code VulkanMemoryModel}. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  VulkanMemoryModel(5345),
  /** {@code VulkanMemoryModelDeviceScope}. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  VulkanMemoryModelDeviceScope(5346),
  /** {@code PhysicalStorageBufferAddresses}. Capability: Shader. Core since SPIR-V 1.5. Extension: SPV_EXT_physical_storage_buffer or SPV_KHR_physical_storage_buffer. */
  PhysicalStorageBufferAddresses(5347),
  /** {@code ComputeDerivativeGroupLinearKHR}. Capability: Shader. Extension: SPV_NV_compute_shader_derivatives or SPV_KHR_compute_shader_derivatives. */
  ComputeDerivativeGroupLinearKHR(5350),
  /** {@code RayTracingProvisionalKHR}. Capability: Shader. Extension: SPV_KHR_ray_tracing. */
  RayTracingProvisionalKHR(5353),
  /** {@code CooperativeMatrixNV}. Capability: Shader. Extension: SPV_NV_cooperative_matrix. */
  CooperativeMatrixNV(5357),
  /** {@code FragmentShaderSampleInterlockEXT}. Capability: Shader. Extension: SPV_EXT_fragment_shader_interlock. */
  FragmentShaderSampleInterlockEXT(5363),
  /** {@code FragmentShaderShadingRateInterlockEXT}. Capability: Shader. Extension: SPV_EXT_fragment_shader_interlock. */
  FragmentShaderShadingRateInterlockEXT(5372),
  /** {@code ShaderSMBuiltinsNV}. Capability: Shader. Extension: SPV_NV_shader_sm_builtins. */
  ShaderSMBuiltinsNV(5373),
  /** {@code FragmentShaderPixelInterlockEXT}. Capability: Shader. Extension: SPV_EXT_fragment_shader_interlock. */
  FragmentShaderPixelInterlockEXT(5378),
  /** {@code DemoteToHelperInvocation}. Capability: Shader. Core since SPIR-V 1.6. Extension: SPV_EXT_demote_to_helper_invocation. */
  DemoteToHelperInvocation(5379),
  /** {@code DisplacementMicromapNV}. Capability: Shader. Extension: SPV_NV_displacement_micromap. */
  DisplacementMicromapNV(5380),
  /** {@code RayTracingOpacityMicromapEXT}. Capability: Shader. Extension: SPV_EXT_opacity_micromap. */
  RayTracingOpacityMicromapEXT(5381),
  /** {@code ShaderInvocationReorderNV}. Capability: RayTracingKHR. Extension: SPV_NV_shader_invocation_reorder. */
  ShaderInvocationReorderNV(5383),
  /** {@code ShaderInvocationReorderEXT}. Capability: RayTracingKHR. Extension: SPV_EXT_shader_invocation_reorder. */
  ShaderInvocationReorderEXT(5388),
  /** {@code BindlessTextureNV}. Extension: SPV_NV_bindless_texture. */
  BindlessTextureNV(5390),
  /** {@code RayQueryPositionFetchKHR}. Capability: Shader. Extension: SPV_KHR_ray_tracing_position_fetch. */
  RayQueryPositionFetchKHR(5391),
  /** {@code CooperativeVectorNV}. Extension: SPV_NV_cooperative_vector. */
  CooperativeVectorNV(5394),
  /** {@code AtomicFloat16VectorNV}. Extension: SPV_NV_shader_atomic_fp16_vector. */
  AtomicFloat16VectorNV(5404),
  /** {@code RayTracingDisplacementMicromapNV}. Capability: RayTracingKHR. Extension: SPV_NV_displacement_micromap. */
  RayTracingDisplacementMicromapNV(5409),
  /** {@code RawAccessChainsNV}. Extension: SPV_NV_raw_access_chains. */
  RawAccessChainsNV(5414),
  /** {@code RayTracingSpheresGeometryNV}. Extension: SPV_NV_linear_swept_spheres. */
  RayTracingSpheresGeometryNV(5418),
  /** {@code RayTracingLinearSweptSpheresGeometryNV}. Extension: SPV_NV_linear_swept_spheres. */
  RayTracingLinearSweptSpheresGeometryNV(5419),
  /** {@code PushConstantBanksNV}. Capability: Shader. Extension: SPV_NV_push_constant_bank. */
  PushConstantBanksNV(5423),
  /** {@code LongVectorEXT}. Extension: SPV_EXT_long_vector. */
  LongVectorEXT(5425),
  /** {@code Shader64BitIndexingEXT}. Extension: SPV_EXT_shader_64bit_indexing. */
  Shader64BitIndexingEXT(5426),
  /** {@code CooperativeMatrixReductionsNV}. Extension: SPV_NV_cooperative_matrix2. */
  CooperativeMatrixReductionsNV(5430),
  /** {@code CooperativeMatrixConversionsNV}. Extension: SPV_NV_cooperative_matrix2. */
  CooperativeMatrixConversionsNV(5431),
  /** {@code CooperativeMatrixPerElementOperationsNV}. Extension: SPV_NV_cooperative_matrix2. */
  CooperativeMatrixPerElementOperationsNV(5432),
  /** {@code CooperativeMatrixTensorAddressingNV}. Extension: SPV_NV_cooperative_matrix2. */
  CooperativeMatrixTensorAddressingNV(5433),
  /** {@code CooperativeMatrixBlockLoadsNV}. Extension: SPV_NV_cooperative_matrix2. */
  CooperativeMatrixBlockLoadsNV(5434),
  /** {@code CooperativeVectorTrainingNV}. Extension: SPV_NV_cooperative_vector. */
  CooperativeVectorTrainingNV(5435),
  /** {@code RayTracingClusterAccelerationStructureNV}. Capability: RayTracingKHR. Extension: SPV_NV_cluster_acceleration_structure. */
  RayTracingClusterAccelerationStructureNV(5437),
  /** {@code TensorAddressingNV}. Extension: SPV_NV_tensor_addressing. */
  TensorAddressingNV(5439),
  /** {@code SubgroupShuffleINTEL}. Extension: SPV_INTEL_subgroups. */
  SubgroupShuffleINTEL(5568),
  /** {@code SubgroupBufferBlockIOINTEL}. Extension: SPV_INTEL_subgroups. */
  SubgroupBufferBlockIOINTEL(5569),
  /** {@code SubgroupImageBlockIOINTEL}. Extension: SPV_INTEL_subgroups. */
  SubgroupImageBlockIOINTEL(5570),
  /** {@code SubgroupImageMediaBlockIOINTEL}. Extension: SPV_INTEL_media_block_io. */
  SubgroupImageMediaBlockIOINTEL(5579),
  /** {@code RoundToInfinityINTEL}. Extension: SPV_INTEL_float_controls2. */
  RoundToInfinityINTEL(5582),
  /** {@code FloatingPointModeINTEL}. Extension: SPV_INTEL_float_controls2. */
  FloatingPointModeINTEL(5583),
  /** {@code IntegerFunctions2INTEL}. Extension: SPV_INTEL_shader_integer_functions2. */
  IntegerFunctions2INTEL(5584),
  /** {@code FunctionPointersINTEL}. Extension: SPV_INTEL_function_pointers. */
  FunctionPointersINTEL(5603),
  /** {@code IndirectReferencesINTEL}. Extension: SPV_INTEL_function_pointers. */
  IndirectReferencesINTEL(5604),
  /** {@code AsmINTEL}. Extension: SPV_INTEL_inline_assembly. */
  AsmINTEL(5606),
  /** {@code AtomicFloat32MinMaxEXT}. Extension: SPV_EXT_shader_atomic_float_min_max. */
  AtomicFloat32MinMaxEXT(5612),
  /** {@code AtomicFloat64MinMaxEXT}. Extension: SPV_EXT_shader_atomic_float_min_max. */
  AtomicFloat64MinMaxEXT(5613),
  /** {@code AtomicFloat16MinMaxEXT}. Extension: SPV_EXT_shader_atomic_float_min_max. */
  AtomicFloat16MinMaxEXT(5616),
  /** {@code VectorComputeINTEL}. Capability: VectorAnyINTEL. Extension: SPV_INTEL_vector_compute. */
  VectorComputeINTEL(5617),
  /** {@code VectorAnyINTEL}. Extension: SPV_INTEL_vector_compute. */
  VectorAnyINTEL(5619),
  /** {@code ExpectAssumeKHR}. Extension: SPV_KHR_expect_assume. */
  ExpectAssumeKHR(5629),
  /** {@code SubgroupAvcMotionEstimationINTEL}. Extension: SPV_INTEL_device_side_avc_motion_estimation. */
  SubgroupAvcMotionEstimationINTEL(5696),
  /** {@code SubgroupAvcMotionEstimationIntraINTEL}. Extension: SPV_INTEL_device_side_avc_motion_estimation. */
  SubgroupAvcMotionEstimationIntraINTEL(5697),
  /** {@code SubgroupAvcMotionEstimationChromaINTEL}. Extension: SPV_INTEL_device_side_avc_motion_estimation. */
  SubgroupAvcMotionEstimationChromaINTEL(5698),
  /** {@code VariableLengthArrayINTEL}. Extension: SPV_INTEL_variable_length_array. */
  VariableLengthArrayINTEL(5817),
  /** {@code FunctionFloatControlINTEL}. Extension: SPV_INTEL_float_controls2. */
  FunctionFloatControlINTEL(5821),
  /** {@code FPGAMemoryAttributesALTERA}. Extension: SPV_ALTERA_fpga_memory_attributes or SPV_INTEL_fpga_memory_attributes. */
  FPGAMemoryAttributesALTERA(5824),
  /** {@code FPFastMathModeINTEL}. Capability: Kernel. Extension: SPV_INTEL_fp_fast_math_mode. */
  FPFastMathModeINTEL(5837),
  /** {@code ArbitraryPrecisionIntegersALTERA}. Extension: SPV_ALTERA_arbitrary_precision_integers or SPV_INTEL_arbitrary_precision_integers. */
  ArbitraryPrecisionIntegersALTERA(5844),
  /** {@code ArbitraryPrecisionFloatingPointALTERA}. Extension: SPV_ALTERA_arbitrary_precision_floating_point or SPV_INTEL_arbitrary_precision_floating_point. */
  ArbitraryPrecisionFloatingPointALTERA(5845),
  /** {@code UnstructuredLoopControlsINTEL}. Extension: SPV_INTEL_unstructured_loop_controls. */
  UnstructuredLoopControlsINTEL(5886),
  /** {@code FPGALoopControlsALTERA}. Extension: SPV_ALTERA_fpga_loop_controls or SPV_INTEL_fpga_loop_controls. */
  FPGALoopControlsALTERA(5888),
  /** {@code KernelAttributesINTEL}. Extension: SPV_INTEL_kernel_attributes. */
  KernelAttributesINTEL(5892),
  /** {@code FPGAKernelAttributesINTEL}. Extension: SPV_INTEL_kernel_attributes. */
  FPGAKernelAttributesINTEL(5897),
  /** {@code FPGAMemoryAccessesALTERA}. Extension: SPV_ALTERA_fpga_memory_accesses or SPV_INTEL_fpga_memory_accesses. */
  FPGAMemoryAccessesALTERA(5898),
  /** {@code FPGAClusterAttributesALTERA}. Extension: SPV_ALTERA_fpga_cluster_attributes or SPV_INTEL_fpga_cluster_attributes. */
  FPGAClusterAttributesALTERA(5904),
  /** {@code LoopFuseALTERA}. Extension: SPV_ALTERA_loop_fuse or SPV_INTEL_loop_fuse. */
  LoopFuseALTERA(5906),
  /** {@code FPGADSPControlALTERA}. Extension: SPV_ALTERA_fpga_dsp_control or SPV_INTEL_fpga_dsp_control. */
  FPGADSPControlALTERA(5908),
  /** {@code MemoryAccessAliasingINTEL}. Extension: SPV_INTEL_memory_access_aliasing. */
  MemoryAccessAliasingINTEL(5910),
  /** {@code FPGAInvocationPipeliningAttributesALTERA}. Extension: SPV_ALTERA_fpga_invocation_pipelining_attributes or SPV_INTEL_fpga_invocation_pipelining_attributes. */
  FPGAInvocationPipeliningAttributesALTERA(5916),
  /** {@code FPGABufferLocationALTERA}. Extension: SPV_ALTERA_fpga_buffer_location or SPV_INTEL_fpga_buffer_location. */
  FPGABufferLocationALTERA(5920),
  /** {@code ArbitraryPrecisionFixedPointALTERA}. Extension: SPV_ALTERA_arbitrary_precision_fixed_point or SPV_INTEL_arbitrary_precision_fixed_point. */
  ArbitraryPrecisionFixedPointALTERA(5922),
  /** {@code USMStorageClassesALTERA}. Extension: SPV_ALTERA_usm_storage_classes or SPV_INTEL_usm_storage_classes. */
  USMStorageClassesALTERA(5935),
  /** {@code RuntimeAlignedAttributeALTERA}. Extension: SPV_ALTERA_runtime_aligned or SPV_INTEL_runtime_aligned. */
  RuntimeAlignedAttributeALTERA(5939),
  /** {@code IOPipesALTERA}. Extension: SPV_ALTERA_io_pipes or SPV_INTEL_io_pipes. */
  IOPipesALTERA(5943),
  /** {@code BlockingPipesALTERA}. Extension: SPV_ALTERA_blocking_pipes or SPV_INTEL_blocking_pipes. */
  BlockingPipesALTERA(5945),
  /** {@code FPGARegALTERA}. Extension: SPV_ALTERA_fpga_reg or SPV_INTEL_fpga_reg. */
  FPGARegALTERA(5948),
  /** {@code DotProductInputAll}. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  DotProductInputAll(6016),
  /** {@code DotProductInput4x8Bit}. Capability: Int8. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  DotProductInput4x8Bit(6017),
  /** {@code DotProductInput4x8BitPacked}. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  DotProductInput4x8BitPacked(6018),
  /** {@code DotProduct}. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  DotProduct(6019),
  /** {@code RayCullMaskKHR}. Extension: SPV_KHR_ray_cull_mask. */
  RayCullMaskKHR(6020),
  /** {@code CooperativeMatrixKHR}. Extension: SPV_KHR_cooperative_matrix. */
  CooperativeMatrixKHR(6022),
  /** {@code ReplicatedCompositesEXT}. Extension: SPV_EXT_replicated_composites. */
  ReplicatedCompositesEXT(6024),
  /** {@code BitInstructions}. Extension: SPV_KHR_bit_instructions. */
  BitInstructions(6025),
  /** {@code GroupNonUniformRotateKHR}. Capability: GroupNonUniform. Extension: SPV_KHR_subgroup_rotate. */
  GroupNonUniformRotateKHR(6026),
  /** {@code FloatControls2}. Extension: SPV_KHR_float_controls2. */
  FloatControls2(6029),
  /** {@code FMAKHR}. Extension: SPV_KHR_fma. */
  FMAKHR(6030),
  /** {@code AtomicFloat32AddEXT}. Extension: SPV_EXT_shader_atomic_float_add. */
  AtomicFloat32AddEXT(6033),
  /** {@code AtomicFloat64AddEXT}. Extension: SPV_EXT_shader_atomic_float_add. */
  AtomicFloat64AddEXT(6034),
  /** {@code LongCompositesINTEL}. Extension: SPV_INTEL_long_composites. */
  LongCompositesINTEL(6089),
  /** {@code OptNoneEXT}. Extension: SPV_EXT_optnone or SPV_INTEL_optnone. */
  OptNoneEXT(6094),
  /** {@code AtomicFloat16AddEXT}. Extension: SPV_EXT_shader_atomic_float16_add. */
  AtomicFloat16AddEXT(6095),
  /** {@code DebugInfoModuleINTEL}. Extension: SPV_INTEL_debug_module. */
  DebugInfoModuleINTEL(6114),
  /** {@code BFloat16ConversionINTEL}. Extension: SPV_INTEL_bfloat16_conversion. */
  BFloat16ConversionINTEL(6115),
  /** {@code SplitBarrierINTEL}. Extension: SPV_INTEL_split_barrier. */
  SplitBarrierINTEL(6141),
  /** {@code ArithmeticFenceEXT}. Extension: SPV_EXT_arithmetic_fence. */
  ArithmeticFenceEXT(6144),
  /** {@code FPGAClusterAttributesV2ALTERA}. Capability: FPGAClusterAttributesALTERA. Extension: SPV_ALTERA_fpga_cluster_attributes or SPV_INTEL_fpga_cluster_attributes. */
  FPGAClusterAttributesV2ALTERA(6150),
  /** {@code FPGAKernelAttributesv2INTEL}. Capability: FPGAKernelAttributesINTEL. Extension: SPV_INTEL_kernel_attributes. */
  FPGAKernelAttributesv2INTEL(6161),
  /** {@code TaskSequenceALTERA}. Extension: SPV_ALTERA_task_sequence or SPV_INTEL_task_sequence. */
  TaskSequenceALTERA(6162),
  /** {@code FPMaxErrorINTEL}. Extension: SPV_INTEL_fp_max_error. */
  FPMaxErrorINTEL(6169),
  /** {@code FPGALatencyControlALTERA}. Extension: SPV_ALTERA_fpga_latency_control or SPV_INTEL_fpga_latency_control. */
  FPGALatencyControlALTERA(6171),
  /** {@code FPGAArgumentInterfacesALTERA}. Extension: SPV_ALTERA_fpga_argument_interfaces or SPV_INTEL_fpga_argument_interfaces. */
  FPGAArgumentInterfacesALTERA(6174),
  /** {@code GlobalVariableHostAccessINTEL}. Extension: SPV_INTEL_global_variable_host_access. */
  GlobalVariableHostAccessINTEL(6187),
  /** {@code GlobalVariableFPGADecorationsALTERA}. Extension: SPV_ALTERA_global_variable_fpga_decorations or SPV_INTEL_global_variable_fpga_decorations. */
  GlobalVariableFPGADecorationsALTERA(6189),
  /** {@code SubgroupBufferPrefetchINTEL}. Extension: SPV_INTEL_subgroup_buffer_prefetch. */
  SubgroupBufferPrefetchINTEL(6220),
  /** {@code Subgroup2DBlockIOINTEL}. Extension: SPV_INTEL_2d_block_io. */
  Subgroup2DBlockIOINTEL(6228),
  /** {@code Subgroup2DBlockTransformINTEL}. Capability: Subgroup2DBlockIOINTEL. Extension: SPV_INTEL_2d_block_io. */
  Subgroup2DBlockTransformINTEL(6229),
  /** {@code Subgroup2DBlockTransposeINTEL}. Capability: Subgroup2DBlockIOINTEL. Extension: SPV_INTEL_2d_block_io. */
  Subgroup2DBlockTransposeINTEL(6230),
  /** {@code SubgroupMatrixMultiplyAccumulateINTEL}. Extension: SPV_INTEL_subgroup_matrix_multiply_accumulate. */
  SubgroupMatrixMultiplyAccumulateINTEL(6236),
  /** {@code TernaryBitwiseFunctionINTEL}. Extension: SPV_INTEL_ternary_bitwise_function. */
  TernaryBitwiseFunctionINTEL(6241),
  /** {@code UntypedVariableLengthArrayINTEL}. Capability: VariableLengthArrayINTEL or UntypedPointersKHR. Extension: SPV_INTEL_variable_length_array. */
  UntypedVariableLengthArrayINTEL(6243),
  /** {@code SpecConditionalINTEL}. Extension: SPV_INTEL_function_variants. */
  SpecConditionalINTEL(6245),
  /** {@code FunctionVariantsINTEL}. Capability: SpecConditionalINTEL. Extension: SPV_INTEL_function_variants. */
  FunctionVariantsINTEL(6246),
  /** {@code GroupUniformArithmeticKHR}. Extension: SPV_KHR_uniform_group_instructions. */
  GroupUniformArithmeticKHR(6400),
  /** {@code TensorFloat32RoundingINTEL}. Extension: SPV_INTEL_tensor_float32_conversion. */
  TensorFloat32RoundingINTEL(6425),
  /** {@code MaskedGatherScatterINTEL}. Extension: SPV_INTEL_masked_gather_scatter. */
  MaskedGatherScatterINTEL(6427),
  /** {@code CacheControlsINTEL}. Extension: SPV_INTEL_cache_controls. */
  CacheControlsINTEL(6441),
  /** {@code RegisterLimitsINTEL}. Extension: SPV_INTEL_maximum_registers. */
  RegisterLimitsINTEL(6460),
  /** {@code BindlessImagesINTEL}. Extension: SPV_INTEL_bindless_images. */
  BindlessImagesINTEL(6528),
  /** {@code DotProductFloat16AccFloat32VALVE}. Capability: Float16. Extension: SPV_VALVE_mixed_float_dot_product. */
  DotProductFloat16AccFloat32VALVE(6912),
  /** {@code DotProductFloat16AccFloat16VALVE}. Capability: Float16. Extension: SPV_VALVE_mixed_float_dot_product. */
  DotProductFloat16AccFloat16VALVE(6913),
  /** {@code DotProductBFloat16AccVALVE}. Capability: BFloat16TypeKHR. Extension: SPV_VALVE_mixed_float_dot_product. */
  DotProductBFloat16AccVALVE(6914),
  /** {@code DotProductFloat8AccFloat32VALVE}. Capability: Float8EXT. Extension: SPV_VALVE_mixed_float_dot_product. */
  DotProductFloat8AccFloat32VALVE(6915),
  ;

  private static final Capability[] ALL = values();

  private final int value;

  Capability(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<Capability> fromValue(int value) {
    int row = Grammar.kind(51).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<Capability> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(51).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.Capability;
  }
}
