// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind BuiltIn. */
public enum BuiltIn implements Enumerant {
  /** {@code Position}. Capability: Shader. */
  Position(0),
  /** {@code PointSize}. Capability: Shader. */
  PointSize(1),
  /** {@code ClipDistance}. Capability: ClipDistance. */
  ClipDistance(3),
  /** {@code CullDistance}. Capability: CullDistance. */
  CullDistance(4),
  /** {@code VertexId}. Capability: Shader. */
  VertexId(5),
  /** {@code InstanceId}. Capability: Shader. */
  InstanceId(6),
  /** {@code PrimitiveId}. Capability: Geometry or Tessellation or RayTracingNV or RayTracingKHR or MeshShadingNV or MeshShadingEXT. */
  PrimitiveId(7),
  /** {@code InvocationId}. Capability: Geometry or Tessellation. */
  InvocationId(8),
  /** {@code Layer}. Capability: Geometry or ShaderLayer or ShaderViewportIndexLayerEXT or MeshShadingNV or MeshShadingEXT. */
  Layer(9),
  /** {@code ViewportIndex}. Capability: MultiViewport or ShaderViewportIndex or ShaderViewportIndexLayerEXT or MeshShadingNV or MeshShadingEXT. */
  ViewportIndex(10),
  /** {@code TessLevelOuter}. Capability: Tessellation. */
  TessLevelOuter(11),
  /** {@code TessLevelInner}. Capability: Tessellation. */
  TessLevelInner(12),
  /** {@code TessCoord}. Capability: Tessellation. */
  TessCoord(13),
  /** {@code PatchVertices}. Capability: Tessellation. */
  PatchVertices(14),
  /** {@code FragCoord}. Capability: Shader. */
  FragCoord(15),
  /** {@code PointCoord}. Capability: Shader. */
  PointCoord(16),
  /** {@code FrontFacing}. Capability: Shader. */
  FrontFacing(17),
  /** {@code SampleId}. Capability: SampleRateShading. */
  SampleId(18),
  /** {@code SamplePosition}. Capability: SampleRateShading. */
  SamplePosition(19),
  /** {@code SampleMask}. Capability: Shader. */
  SampleMask(20),
  /** {@code FragDepth}. Capability: Shader. */
  FragDepth(22),
  /** {@code HelperInvocation}. Capability: Shader. */
  HelperInvocation(23),
  /** {@code NumWorkgroups}. */
  NumWorkgroups(24),
  /** {@code WorkgroupSize}. */
  WorkgroupSize(25),
  /** {@code WorkgroupId}. */
  WorkgroupId(26),
  /** {@code LocalInvocationId}. */
  LocalInvocationId(27),
  /** {@code GlobalInvocationId}. */
  GlobalInvocationId(28),
  /** {@code LocalInvocationIndex}. */
  LocalInvocationIndex(29),
  /** {@code WorkDim}. Capability: Kernel. */
  WorkDim(30),
  /** {@code GlobalSize}. Capability: Kernel. */
  GlobalSize(31),
  /** {@code EnqueuedWorkgroupSize}. Capability: Kernel. */
  EnqueuedWorkgroupSize(32),
  /** {@code GlobalOffset}. Capability: Kernel. */
  GlobalOffset(33),
  /** {@code GlobalLinearId}. Capability: Kernel. */
  GlobalLinearId(34),
  /** {@code SubgroupSize}. Capability: Kernel or GroupNonUniform or SubgroupBallotKHR. */
  SubgroupSize(36),
  /** {@code SubgroupMaxSize}. Capability: Kernel. */
  SubgroupMaxSize(37),
  /** {@code NumSubgroups}. Capability: Kernel or GroupNonUniform. */
  NumSubgroups(38),
  /** {@code NumEnqueuedSubgroups}. Capability: Kernel. */
  NumEnqueuedSubgroups(39),
  /** {@code SubgroupId}. Capability: Kernel or GroupNonUniform. */
  SubgroupId(40),
  /** {@code SubgroupLocalInvocationId}. Capability: Kernel or GroupNonUniform or SubgroupBallotKHR. */
  SubgroupLocalInvocationId(41),
  /** {@code VertexIndex}. Capability: Shader. */
  VertexIndex(42),
  /** {@code InstanceIndex}. Capability: Shader. */
  InstanceIndex(43),
  /** {@code CoreIDARM}. Capability: CoreBuiltinsARM. */
  CoreIDARM(4160),
  /** {@code CoreCountARM}. Capability: CoreBuiltinsARM. */
  CoreCountARM(4161),
  /** {@code CoreMaxIDARM}. Capability: CoreBuiltinsARM. */
  CoreMaxIDARM(4162),
  /** {@code WarpIDARM}. Capability: CoreBuiltinsARM. */
  WarpIDARM(4163),
  /** {@code WarpMaxIDARM}. Capability: CoreBuiltinsARM. */
  WarpMaxIDARM(4164),
  /** {@code SubgroupEqMask}. Capability: SubgroupBallotKHR or GroupNonUniformBallot. Core since SPIR-V 1.3. Extension: SPV_KHR_shader_ballot. */
  SubgroupEqMask(4416),
  /** {@code SubgroupGeMask}. Capability: SubgroupBallotKHR or GroupNonUniformBallot. Core since SPIR-V 1.3. Extension: SPV_KHR_shader_ballot. */
  SubgroupGeMask(4417),
  /** {@code SubgroupGtMask}. Capability: SubgroupBallotKHR or GroupNonUniformBallot. Core since SPIR-V 1.3. Extension: SPV_KHR_shader_ballot. */
  SubgroupGtMask(4418),
  /** {@code SubgroupLeMask}. Capability: SubgroupBallotKHR or GroupNonUniformBallot. Core since SPIR-V 1.3. Extension: SPV_KHR_shader_ballot. */
  SubgroupLeMask(4419),
  /** {@code SubgroupLtMask}. Capability: SubgroupBallotKHR or GroupNonUniformBallot. Core since SPIR-V 1.3. Extension: SPV_KHR_shader_ballot. */
  SubgroupLtMask(4420),
  /** {@code BaseVertex}. Capability: DrawParameters. Core since SPIR-V 1.3. Extension: SPV_KHR_shader_draw_parameters. */
  BaseVertex(4424),
  /** {@code BaseInstance}. Capability: DrawParameters. Core since SPIR-V 1.3. Extension: SPV_KHR_shader_draw_parameters. */
  BaseInstance(4425),
  /** {@code DrawIndex}. Capability: DrawParameters or MeshShadingNV or MeshShadingEXT. Core since SPIR-V 1.3. Extension: SPV_KHR_shader_draw_parameters or SPV_NV_mesh_shader or SPV_EXT_mesh_shader. */
  DrawIndex(4426),
  /** {@code PrimitiveShadingRateKHR}. Capability: FragmentShadingRateKHR. Extension: SPV_KHR_fragment_shading_rate. */
  PrimitiveShadingRateKHR(4432),
  /** {@code DeviceIndex}. Capability: DeviceGroup. Core since SPIR-V 1.3. Extension: SPV_KHR_device_group. */
  DeviceIndex(4438),
  /** {@code ViewIndex}. Capability: MultiView. Core since SPIR-V 1.3. Extension: SPV_KHR_multiview. */
  ViewIndex(4440),
  /** {@code ShadingRateKHR}. Capability: FragmentShadingRateKHR. Extension: SPV_KHR_fragment_shading_rate. */
  ShadingRateKHR(4444),
  /** {@code TileOffsetQCOM}. Capability: TileShadingQCOM. */
  TileOffsetQCOM(4492),
  /** {@code TileDimensionQCOM}. Capability: TileShadingQCOM. */
  TileDimensionQCOM(4493),
  /** {@code TileApronSizeQCOM}. Capability: TileShadingQCOM. */
  TileApronSizeQCOM(4494),
  /** {@code BaryCoordNoPerspAMD}. Extension: SPV_AMD_shader_explicit_vertex_parameter. */
  BaryCoordNoPerspAMD(4992),
  /** {@code BaryCoordNoPerspCentroidAMD}. Extension: SPV_AMD_shader_explicit_vertex_parameter. */
  BaryCoordNoPerspCentroidAMD(4993),
  /** {@code BaryCoordNoPerspSampleAMD}. Extension: SPV_AMD_shader_explicit_vertex_parameter. */
  BaryCoordNoPerspSampleAMD(4994),
  /** {@code BaryCoordSmoothAMD}. Extension: SPV_AMD_shader_explicit_vertex_parameter. */
  BaryCoordSmoothAMD(4995),
  /** {@code BaryCoordSmoothCentroidAMD}. Extension: SPV_AMD_shader_explicit_vertex_parameter. */
  BaryCoordSmoothCentroidAMD(4996),
  /** {@code BaryCoordSmoothSampleAMD}. Extension: SPV_AMD_shader_explicit_vertex_parameter. */
  BaryCoordSmoothSampleAMD(4997),
  /** {@code BaryCoordPullModelAMD}. Extension: SPV_AMD_shader_explicit_vertex_parameter. */
  BaryCoordPullModelAMD(4998),
  /** {@code FragStencilRefEXT}. Capability: StencilExportEXT. Extension: SPV_EXT_shader_stencil_export. */
  FragStencilRefEXT(5014),
  /** {@code RemainingRecursionLevelsAMDX}. Capability: ShaderEnqueueAMDX. */
  RemainingRecursionLevelsAMDX(5021),
  /** {@code ShaderIndexAMDX}. Capability: ShaderEnqueueAMDX. */
  ShaderIndexAMDX(5073),
  /** {@code SamplerHeapEXT}. Capability: DescriptorHeapEXT. */
  SamplerHeapEXT(5122),
  /** {@code ResourceHeapEXT}. Capability: DescriptorHeapEXT. */
  ResourceHeapEXT(5123),
  /** {@code ViewportMaskNV}. Capability: ShaderViewportMaskNV or MeshShadingNV. Extension: SPV_NV_viewport_array2 or SPV_NV_mesh_shader. */
  ViewportMaskNV(5253),
  /** {@code SecondaryPositionNV}. Capability: ShaderStereoViewNV. Extension: SPV_NV_stereo_view_rendering. */
  SecondaryPositionNV(5257),
  /** {@code SecondaryViewportMaskNV}. Capability: ShaderStereoViewNV. Extension: SPV_NV_stereo_view_rendering. */
  SecondaryViewportMaskNV(5258),
  /** {@code PositionPerViewNV}. Capability: PerViewAttributesNV or MeshShadingNV. Extension: SPV_NVX_multiview_per_view_attributes or SPV_NV_mesh_shader. */
  PositionPerViewNV(5261),
  /** {@code ViewportMaskPerViewNV}. Capability: PerViewAttributesNV or MeshShadingNV. Extension: SPV_NVX_multiview_per_view_attributes or SPV_NV_mesh_shader. */
  ViewportMaskPerViewNV(5262),
  /** {@code FullyCoveredEXT}. Capability: FragmentFullyCoveredEXT. Extension: SPV_EXT_fragment_fully_covered. */
  FullyCoveredEXT(5264),
  /** {@code TaskCountNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  TaskCountNV(5274),
  /** {@code PrimitiveCountNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  PrimitiveCountNV(5275),
  /** {@code PrimitiveIndicesNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  PrimitiveIndicesNV(5276),
  /** {@code ClipDistancePerViewNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  ClipDistancePerViewNV(5277),
  /** {@code CullDistancePerViewNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  CullDistancePerViewNV(5278),
  /** {@code LayerPerViewNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  LayerPerViewNV(5279),
  /** {@code MeshViewCountNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  MeshViewCountNV(5280),
  /** {@code MeshViewIndicesNV}. Capability: MeshShadingNV. Extension: SPV_NV_mesh_shader. */
  MeshViewIndicesNV(5281),
  /** {@code BaryCoordKHR}. Capability: FragmentBarycentricKHR. Extension: SPV_NV_fragment_shader_barycentric or SPV_KHR_fragment_shader_barycentric. */
  BaryCoordKHR(5286),
  /** {@code BaryCoordNoPerspKHR}. Capability: FragmentBarycentricKHR. Extension: SPV_NV_fragment_shader_barycentric or SPV_KHR_fragment_shader_barycentric. */
  BaryCoordNoPerspKHR(5287),
  /** {@code FragSizeEXT}. Capability: FragmentDensityEXT. Extension: SPV_EXT_fragment_invocation_density or SPV_NV_shading_rate. */
  FragSizeEXT(5292),
  /** {@code FragInvocationCountEXT}. Capability: FragmentDensityEXT. Extension: SPV_EXT_fragment_invocation_density or SPV_NV_shading_rate. */
  FragInvocationCountEXT(5293),
  /** {@code PrimitivePointIndicesEXT}. Capability: MeshShadingEXT. Extension: SPV_EXT_mesh_shader. */
  PrimitivePointIndicesEXT(5294),
  /** {@code PrimitiveLineIndicesEXT}. Capability: MeshShadingEXT. Extension: SPV_EXT_mesh_shader. */
  PrimitiveLineIndicesEXT(5295),
  /** {@code PrimitiveTriangleIndicesEXT}. Capability: MeshShadingEXT. Extension: SPV_EXT_mesh_shader. */
  PrimitiveTriangleIndicesEXT(5296),
  /** {@code CullPrimitiveEXT}. Capability: MeshShadingEXT. Extension: SPV_EXT_mesh_shader. */
  CullPrimitiveEXT(5299),
  /** {@code LaunchIdKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  LaunchIdKHR(5319),
  /** {@code LaunchSizeKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  LaunchSizeKHR(5320),
  /** {@code WorldRayOriginKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  WorldRayOriginKHR(5321),
  /** {@code WorldRayDirectionKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  WorldRayDirectionKHR(5322),
  /** {@code ObjectRayOriginKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  ObjectRayOriginKHR(5323),
  /** {@code ObjectRayDirectionKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  ObjectRayDirectionKHR(5324),
  /** {@code RayTminKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  RayTminKHR(5325),
  /** {@code RayTmaxKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  RayTmaxKHR(5326),
  /** {@code InstanceCustomIndexKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  InstanceCustomIndexKHR(5327),
  /** {@code ObjectToWorldKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  ObjectToWorldKHR(5330),
  /** {@code WorldToObjectKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  WorldToObjectKHR(5331),
  /** {@code HitTNV}. Capability: RayTracingNV. Extension: SPV_NV_ray_tracing. */
  HitTNV(5332),
  /** {@code HitKindKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  HitKindKHR(5333),
  /** {@code CurrentRayTimeNV}. Capability: RayTracingMotionBlurNV. Extension: SPV_NV_ray_tracing_motion_blur. */
  CurrentRayTimeNV(5334),
  /** {@code HitTriangleVertexPositionsKHR}. Capability: RayTracingPositionFetchKHR. */
  HitTriangleVertexPositionsKHR(5335),
  /** {@code HitMicroTriangleVertexPositionsNV}. Capability: RayTracingDisplacementMicromapNV. */
  HitMicroTriangleVertexPositionsNV(5337),
  /** {@code HitMicroTriangleVertexBarycentricsNV}. Capability: RayTracingDisplacementMicromapNV. */
  HitMicroTriangleVertexBarycentricsNV(5344),
  /** {@code IncomingRayFlagsKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  IncomingRayFlagsKHR(5351),
  /** {@code RayGeometryIndexKHR}. Capability: RayTracingKHR. Extension: SPV_KHR_ray_tracing. */
  RayGeometryIndexKHR(5352),
  /** {@code HitIsSphereNV}. Capability: RayTracingSpheresGeometryNV. Extension: SPV_NV_linear_swept_spheres. */
  HitIsSphereNV(5359),
  /** {@code HitIsLSSNV}. Capability: RayTracingLinearSweptSpheresGeometryNV. Extension: SPV_NV_linear_swept_spheres. */
  HitIsLSSNV(5360),
  /** {@code HitSpherePositionNV}. Capability: RayTracingSpheresGeometryNV. Extension: SPV_NV_linear_swept_spheres. */
  HitSpherePositionNV(5361),
  /** {@code WarpsPerSMNV}. Capability: ShaderSMBuiltinsNV. Extension: SPV_NV_shader_sm_builtins. */
  WarpsPerSMNV(5374),
  /** {@code SMCountNV}. Capability: ShaderSMBuiltinsNV. Extension: SPV_NV_shader_sm_builtins. */
  SMCountNV(5375),
  /** {@code WarpIDNV}. Capability: ShaderSMBuiltinsNV. Extension: SPV_NV_shader_sm_builtins. */
  WarpIDNV(5376),
  /** {@code SMIDNV}. Capability: ShaderSMBuiltinsNV. Extension: SPV_NV_shader_sm_builtins. */
  SMIDNV(5377),
  /** {@code HitLSSPositionsNV}. Capability: RayTracingLinearSweptSpheresGeometryNV. Extension: SPV_NV_linear_swept_spheres. */
  HitLSSPositionsNV(5396),
  /** {@code HitKindFrontFacingMicroTriangleNV}. Capability: RayTracingDisplacementMicromapNV. */
  HitKindFrontFacingMicroTriangleNV(5405),
  /** {@code HitKindBackFacingMicroTriangleNV}. Capability: RayTracingDisplacementMicromapNV. */
  HitKindBackFacingMicroTriangleNV(5406),
  /** {@code HitSphereRadiusNV}. Capability: RayTracingSpheresGeometryNV. Extension: SPV_NV_linear_swept_spheres. */
  HitSphereRadiusNV(5420),
  /** {@code HitLSSRadiiNV}. Capability: RayTracingLinearSweptSpheresGeometryNV. Extension: SPV_NV_linear_swept_spheres. */
  HitLSSRadiiNV(5421),
  /** {@code ClusterIDNV}. Capability: RayTracingClusterAccelerationStructureNV. Extension: SPV_NV_cluster_acceleration_structure. */
  ClusterIDNV(5436),
  /** {@code CullMaskKHR}. Capability: RayCullMaskKHR. Extension: SPV_KHR_ray_cull_mask. */
  CullMaskKHR(6021),
  ;

  private static final BuiltIn[] ALL = values();

  private final int value;

  BuiltIn(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<BuiltIn> fromValue(int value) {
    int row = Grammar.kind(47).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<BuiltIn> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(47).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.BuiltIn;
  }
}
