// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind ExecutionMode. */
public enum ExecutionMode implements Enumerant {
  /** {@code Invocations LiteralInteger}. Capability: Geometry. */
  Invocations(0),
  /** {@code SpacingEqual}. Capability: Tessellation. */
  SpacingEqual(1),
  /** {@code SpacingFractionalEven}. Capability: Tessellation. */
  SpacingFractionalEven(2),
  /** {@code SpacingFractionalOdd}. Capability: Tessellation. */
  SpacingFractionalOdd(3),
  /** {@code VertexOrderCw}. Capability: Tessellation. */
  VertexOrderCw(4),
  /** {@code VertexOrderCcw}. Capability: Tessellation. */
  VertexOrderCcw(5),
  /** {@code PixelCenterInteger}. Capability: Shader. */
  PixelCenterInteger(6),
  /** {@code OriginUpperLeft}. Capability: Shader. */
  OriginUpperLeft(7),
  /** {@code OriginLowerLeft}. Capability: Shader. */
  OriginLowerLeft(8),
  /** {@code EarlyFragmentTests}. Capability: Shader. */
  EarlyFragmentTests(9),
  /** {@code PointMode}. Capability: Tessellation. */
  PointMode(10),
  /** {@code Xfb}. Capability: TransformFeedback. */
  Xfb(11),
  /** {@code DepthReplacing}. Capability: Shader. */
  DepthReplacing(12),
  /** {@code DepthGreater}. Capability: Shader. */
  DepthGreater(14),
  /** {@code DepthLess}. Capability: Shader. */
  DepthLess(15),
  /** {@code DepthUnchanged}. Capability: Shader. */
  DepthUnchanged(16),
  /** {@code LocalSize LiteralInteger LiteralInteger LiteralInteger}. */
  LocalSize(17),
  /** {@code LocalSizeHint LiteralInteger LiteralInteger LiteralInteger}. Capability: Kernel. */
  LocalSizeHint(18),
  /** {@code InputPoints}. Capability: Geometry. */
  InputPoints(19),
  /** {@code InputLines}. Capability: Geometry. */
  InputLines(20),
  /** {@code InputLinesAdjacency}. Capability: Geometry. */
  InputLinesAdjacency(21),
  /** {@code Triangles}. Capability: Geometry or Tessellation. */
  Triangles(22),
  /** {@code InputTrianglesAdjacency}. Capability: Geometry. */
  InputTrianglesAdjacency(23),
  /** {@code Quads}. Capability: Tessellation. */
  Quads(24),
  /** {@code Isolines}. Capability: Tessellation. */
  Isolines(25),
  /** {@code OutputVertices LiteralInteger}. Capability: Geometry or Tessellation or MeshShadingNV or MeshShadingEXT. */
  OutputVertices(26),
  /** {@code OutputPoints}. Capability: Geometry or MeshShadingNV or MeshShadingEXT. */
  OutputPoints(27),
  /** {@code OutputLineStrip}. Capability: Geometry. */
  OutputLineStrip(28),
  /** {@code OutputTriangleStrip}. Capability: Geometry. */
  OutputTriangleStrip(29),
  /** {@code VecTypeHint LiteralInteger}. Capability: Kernel. */
  VecTypeHint(30),
  /** {@code ContractionOff}. Capability: Kernel. */
  ContractionOff(31),
  /** {@code Initializer}. Capability: Kernel. Core since SPIR-V 1.1. */
  Initializer(33),
  /** {@code Finalizer}. Capability: Kernel. Core since SPIR-V 1.1. */
  Finalizer(34),
  /** {@code SubgroupSize LiteralInteger}. Capability: SubgroupDispatch. Core since SPIR-V 1.1. */
  SubgroupSize(35),
  /** {@code SubgroupsPerWorkgroup LiteralInteger}. Capability: SubgroupDispatch. Core since SPIR-V 1.1. */
  SubgroupsPerWorkgroup(36),
  /** {@code SubgroupsPerWorkgroupId IdRef}. Capability: SubgroupDispatch. Core since SPIR-V 1.2. */
  SubgroupsPerWorkgroupId(37),
  /** {@code LocalSizeId IdRef IdRef IdRef}. Core since SPIR-V 1.2. */
  LocalSizeId(38),
  /** {@code LocalSizeHintId IdRef IdRef IdRef}. Capability: Kernel. Core since SPIR-V 1.2. */
  LocalSizeHintId(39),
  /** {@code NonCoherentColorAttachmentReadEXT}. Capability: TileImageColorReadAccessEXT. */
  NonCoherentColorAttachmentReadEXT(4169),
  /** {@code NonCoherentDepthAttachmentReadEXT}. Capability: TileImageDepthReadAccessEXT. */
  NonCoherentDepthAttachmentReadEXT(4170),
  /** {@code NonCoherentStencilAttachmentReadEXT}. Capability: TileImageStencilReadAccessEXT. */
  NonCoherentStencilAttachmentReadEXT(4171),
  /** {@code SubgroupUniformControlFlowKHR}. Capability: Shader. Extension: SPV_KHR_subgroup_uniform_control_flow. */
  SubgroupUniformControlFlowKHR(4421),
  /** {@code PostDepthCoverage}. Capability: SampleMaskPostDepthCoverage. Extension: SPV_KHR_post_depth_coverage. */
  PostDepthCoverage(4446),
  /** {@code DenormPreserve LiteralInteger}. Capability: DenormPreserve. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  DenormPreserve(4459),
  /** {@code DenormFlushToZero LiteralInteger}. Capability: DenormFlushToZero. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  DenormFlushToZero(4460),
  /** {@code SignedZeroInfNanPreserve LiteralInteger}. Capability: SignedZeroInfNanPreserve. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  SignedZeroInfNanPreserve(4461),
  /** {@code RoundingModeRTE LiteralInteger}. Capability: RoundingModeRTE. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  RoundingModeRTE(4462),
  /** {@code RoundingModeRTZ LiteralInteger}. Capability: RoundingModeRTZ. Core since SPIR-V 1.4. Extension: SPV_KHR_float_controls. */
  RoundingModeRTZ(4463),
  /** {@code NonCoherentTileAttachmentReadQCOM}. Capability: TileShadingQCOM. */
  NonCoherentTileAttachmentReadQCOM(4489),
  /** {@code TileShadingRateQCOM LiteralInteger LiteralInteger LiteralInteger}. Capability: TileShadingQCOM. */
  TileShadingRateQCOM(4490),
  /** {@code EarlyAndLateFragmentTestsAMD}. Capability: Shader. Extension: SPV_AMD_shader_early_and_late_fragment_tests. */
  EarlyAndLateFragmentTestsAMD(5017),
  /** {@code StencilRefReplacingEXT}. Capability: StencilExportEXT. Extension: SPV_EXT_shader_stencil_export. */
  StencilRefReplacingEXT(5027),
  /** {@code CoalescingAMDX}. Capability: ShaderEnqueueAMDX. */
  CoalescingAMDX(5069),
  /** {@code IsApiEntryAMDX IdRef}. Capability: ShaderEnqueueAMDX. */
  IsApiEntryAMDX(5070),
  /** {@code MaxNodeRecursionAMDX IdRef}. Capability: ShaderEnqueueAMDX. */
  MaxNodeRecursionAMDX(5071),
  /** {@code StaticNumWorkgroupsAMDX IdRef IdRef IdRef}. Capability: ShaderEnqueueAMDX. */
  StaticNumWorkgroupsAMDX(5072),
  /** {@code ShaderIndexAMDX IdRef}. Capability: ShaderEnqueueAMDX. */
  ShaderIndexAMDX(5073),
  /** {@code MaxNumWorkgroupsAMDX IdRef IdRef IdRef}. Capability: ShaderEnqueueAMDX. */
  MaxNumWorkgroupsAMDX(5077),
  /** {@code StencilRefUnchangedFrontAMD}. Capability: StencilExportEXT. Extension: SPV_AMD_shader_early_and_late_fragment_tests or SPV_EXT_shader_stencil_export. */
  StencilRefUnchangedFrontAMD(5079),
  /** {@code StencilRefGreaterFrontAMD}. Capability: StencilExportEXT. Extension: SPV_AMD_shader_early_and_late_fragment_tests or SPV_EXT_shader_stencil_export. */
  StencilRefGreaterFrontAMD(5080),
  /** {@code StencilRefLessFrontAMD}. Capability: StencilExportEXT. Extension: SPV_AMD_shader_early_and_late_fragment_tests or SPV_EXT_shader_stencil_export. */
  StencilRefLessFrontAMD(5081),
  /** {@code StencilRefUnchangedBackAMD}. Capability: StencilExportEXT. Extension: SPV_AMD_shader_early_and_late_fragment_tests or SPV_EXT_shader_stencil_export. */
  StencilRefUnchangedBackAMD(5082),
  /** {@code StencilRefGreaterBackAMD}. Capability: StencilExportEXT. Extension: SPV_AMD_shader_early_and_late_fragment_tests or SPV_EXT_shader_stencil_export. */
  StencilRefGreaterBackAMD(5083),
  /** {@code StencilRefLessBackAMD}. Capability: StencilExportEXT. Extension: SPV_AMD_shader_early_and_late_fragment_tests or SPV_EXT_shader_stencil_export. */
  StencilRefLessBackAMD(5084),
  /** {@code QuadDerivativesKHR}. Capability: QuadControlKHR. */
  QuadDerivativesKHR(5088),
  /** {@code RequireFullQuadsKHR}. Capability: QuadControlKHR. */
  RequireFullQuadsKHR(5089),
  /** {@code SharesInputWithAMDX IdRef IdRef}. Capability: ShaderEnqueueAMDX. */
  SharesInputWithAMDX(5102),
  /** {@code ArithmeticPoisonKHR}. Capability: PoisonFreezeKHR. */
  ArithmeticPoisonKHR(5157),
  /** {@code OutputLinesEXT}. Capability: MeshShadingNV or MeshShadingEXT. Extension: SPV_NV_mesh_shader or SPV_EXT_mesh_shader. */
  OutputLinesEXT(5269),
  /** {@code OutputPrimitivesEXT LiteralInteger}. Capability: MeshShadingNV or MeshShadingEXT. Extension: SPV_NV_mesh_shader or SPV_EXT_mesh_shader. */
  OutputPrimitivesEXT(5270),
  /** {@code DerivativeGroupQuadsKHR}. Capability: ComputeDerivativeGroupQuadsKHR. Extension: SPV_NV_compute_shader_derivatives or SPV_KHR_compute_shader_derivatives. */
  DerivativeGroupQuadsKHR(5289),
  /** {@code DerivativeGroupLinearKHR}. Capability: ComputeDerivativeGroupLinearKHR. Extension: SPV_NV_compute_shader_derivatives or SPV_KHR_compute_shader_derivatives. */
  DerivativeGroupLinearKHR(5290),
  /** {@code OutputTrianglesEXT}. Capability: MeshShadingNV or MeshShadingEXT. Extension: SPV_NV_mesh_shader or SPV_EXT_mesh_shader. */
  OutputTrianglesEXT(5298),
  /** {@code PixelInterlockOrderedEXT}. Capability: FragmentShaderPixelInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock. */
  PixelInterlockOrderedEXT(5366),
  /** {@code PixelInterlockUnorderedEXT}. Capability: FragmentShaderPixelInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock. */
  PixelInterlockUnorderedEXT(5367),
  /** {@code SampleInterlockOrderedEXT}. Capability: FragmentShaderSampleInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock. */
  SampleInterlockOrderedEXT(5368),
  /** {@code SampleInterlockUnorderedEXT}. Capability: FragmentShaderSampleInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock. */
  SampleInterlockUnorderedEXT(5369),
  /** {@code ShadingRateInterlockOrderedEXT}. Capability: FragmentShaderShadingRateInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock. */
  ShadingRateInterlockOrderedEXT(5370),
  /** {@code ShadingRateInterlockUnorderedEXT}. Capability: FragmentShaderShadingRateInterlockEXT. Extension: SPV_EXT_fragment_shader_interlock. */
  ShadingRateInterlockUnorderedEXT(5371),
  /** {@code Shader64BitIndexingEXT}. Capability: Shader64BitIndexingEXT. */
  Shader64BitIndexingEXT(5427),
  /** {@code SharedLocalMemorySizeINTEL LiteralInteger}. Capability: VectorComputeINTEL. */
  SharedLocalMemorySizeINTEL(5618),
  /** {@code RoundingModeRTPINTEL LiteralInteger}. Capability: RoundToInfinityINTEL. */
  RoundingModeRTPINTEL(5620),
  /** {@code RoundingModeRTNINTEL LiteralInteger}. Capability: RoundToInfinityINTEL. */
  RoundingModeRTNINTEL(5621),
  /** {@code FloatingPointModeALTINTEL LiteralInteger}. Capability: RoundToInfinityINTEL. */
  FloatingPointModeALTINTEL(5622),
  /** {@code FloatingPointModeIEEEINTEL LiteralInteger}. Capability: RoundToInfinityINTEL. */
  FloatingPointModeIEEEINTEL(5623),
  /** {@code MaxWorkgroupSizeINTEL LiteralInteger LiteralInteger LiteralInteger}. Capability: KernelAttributesINTEL. Extension: SPV_INTEL_kernel_attributes. */
  MaxWorkgroupSizeINTEL(5893),
  /** {@code MaxWorkDimINTEL LiteralInteger}. Capability: KernelAttributesINTEL. Extension: SPV_INTEL_kernel_attributes. */
  MaxWorkDimINTEL(5894),
  /** {@code NoGlobalOffsetINTEL}. Capability: KernelAttributesINTEL. Extension: SPV_INTEL_kernel_attributes. */
  NoGlobalOffsetINTEL(5895),
  /** {@code NumSIMDWorkitemsINTEL LiteralInteger}. Capability: FPGAKernelAttributesINTEL. Extension: SPV_INTEL_kernel_attributes. */
  NumSIMDWorkitemsINTEL(5896),
  /** {@code SchedulerTargetFmaxMhzINTEL LiteralInteger}. Capability: FPGAKernelAttributesINTEL. */
  SchedulerTargetFmaxMhzINTEL(5903),
  /** {@code MaximallyReconvergesKHR}. Capability: Shader. Extension: SPV_KHR_maximal_reconvergence. */
  MaximallyReconvergesKHR(6023),
  /** {@code FPFastMathDefault IdRef IdRef}. Capability: FloatControls2. */
  FPFastMathDefault(6028),
  /** {@code StreamingInterfaceINTEL LiteralInteger}. Capability: FPGAKernelAttributesINTEL. */
  StreamingInterfaceINTEL(6154),
  /** {@code RegisterMapInterfaceINTEL LiteralInteger}. Capability: FPGAKernelAttributesv2INTEL. */
  RegisterMapInterfaceINTEL(6160),
  /** {@code NamedBarrierCountINTEL LiteralInteger}. Capability: VectorComputeINTEL. */
  NamedBarrierCountINTEL(6417),
  /** {@code MaximumRegistersINTEL LiteralInteger}. Capability: RegisterLimitsINTEL. */
  MaximumRegistersINTEL(6461),
  /** {@code MaximumRegistersIdINTEL IdRef}. Capability: RegisterLimitsINTEL. */
  MaximumRegistersIdINTEL(6462),
  /** {@code NamedMaximumRegistersINTEL NamedMaximumNumberOfRegisters}. Capability: RegisterLimitsINTEL. */
  NamedMaximumRegistersINTEL(6463),
  ;

  private static final ExecutionMode[] ALL = values();

  private final int value;

  ExecutionMode(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ExecutionMode> fromValue(int value) {
    int row = Grammar.kind(29).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ExecutionMode> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(29).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.ExecutionMode;
  }
}
