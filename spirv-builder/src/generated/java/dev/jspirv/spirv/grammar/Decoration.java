// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind Decoration. */
public enum Decoration implements Enumerant {
  /** {@code RelaxedPrecision}. Capability: Shader. */
  RelaxedPrecision(0),
  /** {@code SpecId LiteralInteger}. Capability: Shader or Kernel. */
  SpecId(1),
  /** {@code Block}. Capability: Shader. */
  Block(2),
  /** {@code BufferBlock}. Capability: Shader. */
  BufferBlock(3),
  /** {@code RowMajor}. Capability: Matrix. */
  RowMajor(4),
  /** {@code ColMajor}. Capability: Matrix. */
  ColMajor(5),
  /** {@code ArrayStride LiteralInteger}. Capability: Shader. */
  ArrayStride(6),
  /** {@code MatrixStride LiteralInteger}. Capability: Matrix. */
  MatrixStride(7),
  /** {@code GLSLShared}. Capability: Shader. */
  GLSLShared(8),
  /** {@code GLSLPacked}. Capability: Shader. */
  GLSLPacked(9),
  /** {@code CPacked}. Capability: Kernel. */
  CPacked(10),
  /** {@code BuiltIn BuiltIn}. */
  BuiltIn(11),
  /** {@code NoPerspective}. Capability: Shader. */
  NoPerspective(13),
  /** {@code Flat}. Capability: Shader. */
  Flat(14),
  /** {@code Patch}. Capability: Tessellation. */
  Patch(15),
  /** {@code Centroid}. Capability: Shader. */
  Centroid(16),
  /** {@code Sample}. Capability: SampleRateShading. */
  Sample(17),
  /** {@code Invariant}. Capability: Shader. */
  Invariant(18),
  /** {@code Restrict}. */
  Restrict(19),
  /** {@code Aliased}. */
  Aliased(20),
  /** {@code Volatile}. */
  Volatile(21),
  /** {@code Constant}. Capability: Kernel. */
  Constant(22),
  /** {@code Coherent}. */
  Coherent(23),
  /** {@code NonWritable}. */
  NonWritable(24),
  /** {@code NonReadable}. */
  NonReadable(25),
  /** {@code Uniform}. Capability: Shader or UniformDecoration. */
  Uniform(26),
  /** {@code UniformId IdScope}. Capability: Shader or UniformDecoration. Core since SPIR-V 1.4. */
  UniformId(27),
  /** {@code SaturatedConversion}. Capability: Kernel. */
  SaturatedConversion(28),
  /** {@code Stream LiteralInteger}. Capability: GeometryStreams. */
  Stream(29),
  /** {@code Location LiteralInteger}. Capability: Shader. */
  Location(30),
  /** {@code Component LiteralInteger}. Capability: Shader. */
  Component(31),
  /** {@code Index LiteralInteger}. Capability: Shader. */
  Index(32),
  /** {@code Binding LiteralInteger}. Capability: Shader. */
  Binding(33),
  /** {@code DescriptorSet LiteralInteger}. Capability: Shader. */
  DescriptorSet(34),
  /** {@code Offset LiteralInteger}. Capability: Shader. */
  Offset(35),
  /** {@code XfbBuffer LiteralInteger}. Capability: TransformFeedback. */
  XfbBuffer(36),
  /** {@code XfbStride LiteralInteger}. Capability: TransformFeedback. */
  XfbStride(37),
  /** {@code FuncParamAttr FunctionParameterAttribute}. Capability: Kernel. */
  FuncParamAttr(38),
  /** {@code FPRoundingMode FPRoundingMode}. */
  FPRoundingMode(39),
  /** {@code FPFastMathMode FPFastMathMode}. Capability: Kernel or FloatControls2. */
  FPFastMathMode(40),
  /** {@code LinkageAttributes LiteralString LinkageType}. Capability: Linkage. */
  LinkageAttributes(41),
  /** {@code NoContraction}. Capability: Shader. */
  NoContraction(42),
  /** {@code InputAttachmentIndex LiteralInteger}. Capability: InputAttachment. */
  InputAttachmentIndex(43),
  /** {@code Alignment LiteralInteger}. Capability: Kernel. */
  Alignment(44),
  /** {@code MaxByteOffset LiteralInteger}. Capability: Addresses. Core since SPIR-V 1.1. */
  MaxByteOffset(45),
  /** {@code AlignmentId IdRef}. Capability: Kernel. Core since SPIR-V 1.2. */
  AlignmentId(46),
  /** {@code MaxByteOffsetId IdRef}. Capability: Addresses. Core since SPIR-V 1.2. */
  MaxByteOffsetId(47),
  /** {@code SaturatedToLargestFloat8NormalConversionEXT}. Capability: Float8EXT. */
  SaturatedToLargestFloat8NormalConversionEXT(4216),
  /** {@code NoSignedWrap}. Core since SPIR-V 1.4. Extension: SPV_KHR_no_integer_wrap_decoration. */
  NoSignedWrap(4469),
  /** {@code NoUnsignedWrap}. Core since SPIR-V 1.4. Extension: SPV_KHR_no_integer_wrap_decoration. */
  NoUnsignedWrap(4470),
  /** {@code WeightTextureQCOM}. Extension: SPV_QCOM_image_processing. */
  WeightTextureQCOM(4487),
  /** {@code BlockMatchTextureQCOM}. Extension: SPV_QCOM_image_processing. */
  BlockMatchTextureQCOM(4488),
  /** {@code BlockMatchSamplerQCOM}. Extension: SPV_QCOM_image_processing2. */
  BlockMatchSamplerQCOM(4499),
  /** {@code ExplicitInterpAMD}. Extension: SPV_AMD_shader_explicit_vertex_parameter. */
  ExplicitInterpAMD(4999),
  /** {@code NodeSharesPayloadLimitsWithAMDX IdRef}. Capability: ShaderEnqueueAMDX. */
  NodeSharesPayloadLimitsWithAMDX(5019),
  /** {@code NodeMaxPayloadsAMDX IdRef}. Capability: ShaderEnqueueAMDX. */
  NodeMaxPayloadsAMDX(5020),
  /** {@code TrackFinishWritingAMDX}. Capability: ShaderEnqueueAMDX. */
  TrackFinishWritingAMDX(5078),
  /** {@code PayloadNodeNameAMDX IdRef}. Capability: ShaderEnqueueAMDX. */
  PayloadNodeNameAMDX(5091),
  /** {@code PayloadNodeBaseIndexAMDX IdRef}. Capability: ShaderEnqueueAMDX. */
  PayloadNodeBaseIndexAMDX(5098),
  /** {@code PayloadNodeSparseArrayAMDX}. Capability: ShaderEnqueueAMDX. */
  PayloadNodeSparseArrayAMDX(5099),
  /** {@code PayloadNodeArraySizeAMDX IdRef}. Capability: ShaderEnqueueAMDX. */
  PayloadNodeArraySizeAMDX(5100),
  /** {@code PayloadDispatchIndirectAMDX}. Capability: ShaderEnqueueAMDX. */
  PayloadDispatchIndirectAMDX(5105),
  /** {@code ArrayStrideIdEXT IdRef}. Capability: DescriptorHeapEXT. */
  ArrayStrideIdEXT(5124),
  /** {@code OffsetIdEXT IdRef}. Capability: DescriptorHeapEXT. */
  OffsetIdEXT(5125),
  /** {@code UTFEncodedKHR}. Capability: ConstantDataKHR. */
  UTFEncodedKHR(5145),
  /** {@code OverrideCoverageNV}. Capability: SampleMaskOverrideCoverageNV. Extension: SPV_NV_sample_mask_override_coverage. */
  OverrideCoverageNV(5248),
  /** {@code PassthroughNV}. Capability: GeometryShaderPassthroughNV. Extension: SPV_NV_geometry_shader_passthrough. */
  PassthroughNV(5250),
  /** {@code ViewportRelativeNV}. Capability: ShaderViewportMaskNV. */
  ViewportRelativeNV(5252),
  /** {@code SecondaryViewportRelativeNV LiteralInteger}. Capability: ShaderStereoViewNV. Extension: SPV_NV_stereo_view_rendering. */
  SecondaryViewportRelativeNV(5256),
  /** {@code PerPrimitiveEXT}. Capability: MeshShadingNV or MeshShadingEXT. Extension: SPV_NV_mesh_shader or SPV_EXT_mesh_shader. */
  PerPrimitiveEXT(5271),
  /** {@code PerViewNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  PerViewNV(5272),
  /** {@code PerTaskNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  PerTaskNV(5273),
  /** {@code PerVertexKHR}. Capability: FragmentBarycentricKHR. Extension: SPV_NV_fragment_shader_barycentric or SPV_KHR_fragment_shader_barycentric. */
  PerVertexKHR(5285),
  /** {@code NonUniform}. Capability: ShaderNonUniform. Core since SPIR-V 1.5. Extension: SPV_EXT_descriptor_indexing. */
  NonUniform(5300),
  /** {@code RestrictPointer}. Capability: PhysicalStorageBufferAddresses. Core since SPIR-V 1.5. Extension: SPV_EXT_physical_storage_buffer or SPV_KHR_physical_storage_buffer. */
  RestrictPointer(5355),
  /** {@code AliasedPointer}. Capability: PhysicalStorageBufferAddresses. Core since SPIR-V 1.5. Extension: SPV_EXT_physical_storage_buffer or SPV_KHR_physical_storage_buffer. */
  AliasedPointer(5356),
  /** {@code MemberOffsetNV LiteralInteger}. Capability: PushConstantBanksNV. */
  MemberOffsetNV(5358),
  /** {@code HitObjectShaderRecordBufferNV}. Capability: ShaderInvocationReorderNV. */
  HitObjectShaderRecordBufferNV(5386),
  /** {@code HitObjectShaderRecordBufferEXT}. Capability: ShaderInvocationReorderEXT. */
  HitObjectShaderRecordBufferEXT(5389),
  /** {@code BankNV LiteralInteger}. Capability: PushConstantBanksNV. */
  BankNV(5397),
  /** {@code BindlessSamplerNV}. Capability: BindlessTextureNV. */
  BindlessSamplerNV(5398),
  /** {@code BindlessImageNV}. Capability: BindlessTextureNV. */
  BindlessImageNV(5399),
  /** {@code BoundSamplerNV}. Capability: BindlessTextureNV. */
  BoundSamplerNV(5400),
  /** {@code BoundImageNV}. Capability: BindlessTextureNV. */
  BoundImageNV(5401),
  /** {@code SIMTCallINTEL LiteralInteger}. Capability: VectorComputeINTEL. */
  SIMTCallINTEL(5599),
  /** {@code ReferencedIndirectlyINTEL}. Capability: IndirectReferencesINTEL. Extension: SPV_INTEL_function_pointers. */
  ReferencedIndirectlyINTEL(5602),
  /** {@code ClobberINTEL LiteralString}. Capability: AsmINTEL. */
  ClobberINTEL(5607),
  /** {@code SideEffectsINTEL}. Capability: AsmINTEL. */
  SideEffectsINTEL(5608),
  /** {@code VectorComputeVariableINTEL}. Capability: VectorComputeINTEL. */
  VectorComputeVariableINTEL(5624),
  /** {@code FuncParamIOKindINTEL LiteralInteger}. Capability: VectorComputeINTEL. */
  FuncParamIOKindINTEL(5625),
  /** {@code VectorComputeFunctionINTEL}. Capability: VectorComputeINTEL. */
  VectorComputeFunctionINTEL(5626),
  /** {@code StackCallINTEL}. Capability: VectorComputeINTEL. */
  StackCallINTEL(5627),
  /** {@code GlobalVariableOffsetINTEL LiteralInteger}. Capability: VectorComputeINTEL. */
  GlobalVariableOffsetINTEL(5628),
  /** {@code CounterBuffer IdRef}. Core since SPIR-V 1.4. Extension: SPV_GOOGLE_hlsl_functionality1. */
  CounterBuffer(5634),
  /** {@code UserSemantic LiteralString}. Core since SPIR-V 1.4. Extension: SPV_GOOGLE_hlsl_functionality1. */
  UserSemantic(5635),
  /** {@code UserTypeGOOGLE LiteralString}. Extension: SPV_GOOGLE_user_type. */
  UserTypeGOOGLE(5636),
  /** {@code FunctionRoundingModeINTEL LiteralInteger FPRoundingMode}. Capability: FunctionFloatControlINTEL. */
  FunctionRoundingModeINTEL(5822),
  /** {@code FunctionDenormModeINTEL LiteralInteger FPDenormMode}. Capability: FunctionFloatControlINTEL. */
  FunctionDenormModeINTEL(5823),
  /** {@code RegisterALTERA}. Capability: FPGAMemoryAttributesALTERA. */
  RegisterALTERA(5825),
  /** {@code MemoryALTERA LiteralString}. Capability: FPGAMemoryAttributesALTERA. */
  MemoryALTERA(5826),
  /** {@code NumbanksALTERA LiteralInteger}. Capability: FPGAMemoryAttributesALTERA. */
  NumbanksALTERA(5827),
  /** {@code BankwidthALTERA LiteralInteger}. Capability: FPGAMemoryAttributesALTERA. */
  BankwidthALTERA(5828),
  /** {@code MaxPrivateCopiesALTERA LiteralInteger}. Capability: FPGAMemoryAttributesALTERA. */
  MaxPrivateCopiesALTERA(5829),
  /** {@code SinglepumpALTERA}. Capability: FPGAMemoryAttributesALTERA. */
  SinglepumpALTERA(5830),
  /** {@code DoublepumpALTERA}. Capability: FPGAMemoryAttributesALTERA. */
  DoublepumpALTERA(5831),
  /** {@code MaxReplicatesALTERA LiteralInteger}. Capability: FPGAMemoryAttributesALTERA. */
  MaxReplicatesALTERA(5832),
  /** {@code SimpleDualPortALTERA}. Capability: FPGAMemoryAttributesALTERA. */
  SimpleDualPortALTERA(5833),
  /** {@code MergeALTERA LiteralString LiteralString}. Capability: FPGAMemoryAttributesALTERA. */
  MergeALTERA(5834),
  /** {@code BankBitsALTERA LiteralInteger*}. Capability: FPGAMemoryAttributesALTERA. */
  BankBitsALTERA(5835),
  /** {@code ForcePow2DepthALTERA LiteralInteger}. Capability: FPGAMemoryAttributesALTERA. */
  ForcePow2DepthALTERA(5836),
  /** {@code StridesizeALTERA LiteralInteger}. Capability: FPGAMemoryAttributesALTERA. */
  StridesizeALTERA(5883),
  /** {@code WordsizeALTERA LiteralInteger}. Capability: FPGAMemoryAttributesALTERA. */
  WordsizeALTERA(5884),
  /** {@code TrueDualPortALTERA}. Capability: FPGAMemoryAttributesALTERA. */
  TrueDualPortALTERA(5885),
  /** {@code BurstCoalesceALTERA}. Capability: FPGAMemoryAccessesALTERA. */
  BurstCoalesceALTERA(5899),
  /** {@code CacheSizeALTERA LiteralInteger}. Capability: FPGAMemoryAccessesALTERA. */
  CacheSizeALTERA(5900),
  /** {@code DontStaticallyCoalesceALTERA}. Capability: FPGAMemoryAccessesALTERA. */
  DontStaticallyCoalesceALTERA(5901),
  /** {@code PrefetchALTERA LiteralInteger}. Capability: FPGAMemoryAccessesALTERA. */
  PrefetchALTERA(5902),
  /** {@code StallEnableALTERA}. Capability: FPGAClusterAttributesALTERA. */
  StallEnableALTERA(5905),
  /** {@code FuseLoopsInFunctionALTERA}. Capability: LoopFuseALTERA. */
  FuseLoopsInFunctionALTERA(5907),
  /** {@code MathOpDSPModeALTERA LiteralInteger LiteralInteger}. Capability: FPGADSPControlALTERA. */
  MathOpDSPModeALTERA(5909),
  /** {@code AliasScopeINTEL IdRef}. Capability: MemoryAccessAliasingINTEL. */
  AliasScopeINTEL(5914),
  /** {@code NoAliasINTEL IdRef}. Capability: MemoryAccessAliasingINTEL. */
  NoAliasINTEL(5915),
  /** {@code InitiationIntervalALTERA LiteralInteger}. Capability: FPGAInvocationPipeliningAttributesALTERA. */
  InitiationIntervalALTERA(5917),
  /** {@code MaxConcurrencyALTERA LiteralInteger}. Capability: FPGAInvocationPipeliningAttributesALTERA. */
  MaxConcurrencyALTERA(5918),
  /** {@code PipelineEnableALTERA LiteralInteger}. Capability: FPGAInvocationPipeliningAttributesALTERA. */
  PipelineEnableALTERA(5919),
  /** {@code BufferLocationALTERA LiteralInteger}. Capability: FPGABufferLocationALTERA. */
  BufferLocationALTERA(5921),
  /** {@code IOPipeStorageALTERA LiteralInteger}. Capability: IOPipesALTERA. */
  IOPipeStorageALTERA(5944),
  /** {@code FunctionFloatingPointModeINTEL LiteralInteger FPOperationMode}. Capability: FunctionFloatControlINTEL. */
  FunctionFloatingPointModeINTEL(6080),
  /** {@code SingleElementVectorINTEL}. Capability: VectorComputeINTEL. */
  SingleElementVectorINTEL(6085),
  /** {@code VectorComputeCallableFunctionINTEL}. Capability: VectorComputeINTEL. */
  VectorComputeCallableFunctionINTEL(6087),
  /** {@code MediaBlockIOINTEL}. Capability: VectorComputeINTEL. */
  MediaBlockIOINTEL(6140),
  /** {@code StallFreeALTERA}. Capability: FPGAClusterAttributesV2ALTERA. */
  StallFreeALTERA(6151),
  /** {@code FPMaxErrorDecorationINTEL LiteralFloat}. Capability: FPMaxErrorINTEL. */
  FPMaxErrorDecorationINTEL(6170),
  /** {@code LatencyControlLabelALTERA LiteralInteger}. Capability: FPGALatencyControlALTERA. */
  LatencyControlLabelALTERA(6172),
  /** {@code LatencyControlConstraintALTERA LiteralInteger LiteralInteger LiteralInteger}. Capability: FPGALatencyControlALTERA. */
  LatencyControlConstraintALTERA(6173),
  /** {@code ConduitKernelArgumentALTERA}. Capability: FPGAArgumentInterfacesALTERA. */
  ConduitKernelArgumentALTERA(6175),
  /** {@code RegisterMapKernelArgumentALTERA}. Capability: FPGAArgumentInterfacesALTERA. */
  RegisterMapKernelArgumentALTERA(6176),
  /** {@code MMHostInterfaceAddressWidthALTERA LiteralInteger}. Capability: FPGAArgumentInterfacesALTERA. */
  MMHostInterfaceAddressWidthALTERA(6177),
  /** {@code MMHostInterfaceDataWidthALTERA LiteralInteger}. Capability: FPGAArgumentInterfacesALTERA. */
  MMHostInterfaceDataWidthALTERA(6178),
  /** {@code MMHostInterfaceLatencyALTERA LiteralInteger}. Capability: FPGAArgumentInterfacesALTERA. */
  MMHostInterfaceLatencyALTERA(6179),
  /** {@code MMHostInterfaceReadWriteModeALTERA AccessQualifier}. Capability: FPGAArgumentInterfacesALTERA. */
  MMHostInterfaceReadWriteModeALTERA(6180),
  /** {@code MMHostInterfaceMaxBurstALTERA LiteralInteger}. Capability: FPGAArgumentInterfacesALTERA. */
  MMHostInterfaceMaxBurstALTERA(6181),
  /** {@code MMHostInterfaceWaitRequestALTERA LiteralInteger}. Capability: FPGAArgumentInterfacesALTERA. */
  MMHostInterfaceWaitRequestALTERA(6182),
  /** {@code StableKernelArgumentALTERA}. Capability: FPGAArgumentInterfacesALTERA. */
  StableKernelArgumentALTERA(6183),
  /** {@code HostAccessINTEL HostAccessQualifier LiteralString}. Capability: GlobalVariableHostAccessINTEL. */
  HostAccessINTEL(6188),
  /** {@code InitModeALTERA InitializationModeQualifier}. Capability: GlobalVariableFPGADecorationsALTERA. */
  InitModeALTERA(6190),
  /** {@code ImplementInRegisterMapALTERA LiteralInteger}. Capability: GlobalVariableFPGADecorationsALTERA. */
  ImplementInRegisterMapALTERA(6191),
  /** {@code ConditionalINTEL IdRef}. Capability: SpecConditionalINTEL. */
  ConditionalINTEL(6247),
  /** {@code CacheControlLoadINTEL LiteralInteger LoadCacheControl}. Capability: CacheControlsINTEL. */
  CacheControlLoadINTEL(6442),
  /** {@code CacheControlStoreINTEL LiteralInteger StoreCacheControl}. Capability: CacheControlsINTEL. */
  CacheControlStoreINTEL(6443),
  ;

  private static final Decoration[] ALL = values();

  private final int value;

  Decoration(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<Decoration> fromValue(int value) {
    int row = Grammar.kind(46).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<Decoration> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(46).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.Decoration;
  }
}
