// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind StorageClass. */
public enum StorageClass implements Enumerant {
  /** {@code UniformConstant}. */
  UniformConstant(0),
  /** {@code Input}. */
  Input(1),
  /** {@code Uniform}. Capability: Shader. */
  Uniform(2),
  /** {@code Output}. Capability: Shader. */
  Output(3),
  /** {@code Workgroup}. */
  Workgroup(4),
  /** {@code CrossWorkgroup}. */
  CrossWorkgroup(5),
  /** {@code Private}. Capability: Shader or VectorComputeINTEL. */
  Private(6),
  /** {@code Function}. */
  Function(7),
  /** {@code Generic}. Capability: GenericPointer. */
  Generic(8),
  /** {@code PushConstant}. Capability: Shader. */
  PushConstant(9),
  /** {@code AtomicCounter}. Capability: AtomicStorage. */
  AtomicCounter(10),
  /** {@code Image}. */
  Image(11),
  /** {@code StorageBuffer}. Capability: Shader. Core since SPIR-V 1.3. Extension: SPV_KHR_storage_buffer_storage_class or SPV_KHR_variable_pointers. */
  StorageBuffer(12),
  /** {@code TileImageEXT}. Capability: TileImageColorReadAccessEXT. */
  TileImageEXT(4172),
  /** {@code TileAttachmentQCOM}. Capability: TileShadingQCOM. */
  TileAttachmentQCOM(4491),
  /** {@code NodePayloadAMDX}. Capability: ShaderEnqueueAMDX. */
  NodePayloadAMDX(5068),
  /** {@code CallableDataKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  CallableDataKHR(5328),
  /** {@code IncomingCallableDataKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  IncomingCallableDataKHR(5329),
  /** {@code RayPayloadKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  RayPayloadKHR(5338),
  /** {@code HitAttributeKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  HitAttributeKHR(5339),
  /** {@code IncomingRayPayloadKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  IncomingRayPayloadKHR(5342),
  /** {@code ShaderRecordBufferKHR}. Capability: RayTracingNV or RayTracingKHR. Extension: SPV_NV_ray_tracing or SPV_KHR_ray_tracing. */
  ShaderRecordBufferKHR(5343),
  /** {@code PhysicalStorageBuffer}. Capability: PhysicalStorageBufferAddresses. Core since SPIR-V 1.5. Extension: SPV_EXT_physical_storage_buffer or SPV_KHR_physical_storage_buffer. */
  PhysicalStorageBuffer(5349),
  /** {@code HitObjectAttributeNV}. Capability: ShaderInvocationReorderNV. */
  HitObjectAttributeNV(5385),
  /** {@code TaskPayloadWorkgroupEXT}. Capability: MeshShadingEXT. Core since SPIR-V 1.4. Extension: SPV_EXT_mesh_shader. */
  TaskPayloadWorkgroupEXT(5402),
  /** {@code HitObjectAttributeEXT}. Capability: ShaderInvocationReorderEXT. */
  HitObjectAttributeEXT(5411),
  /** {@code CodeSectionINTEL}. Capability: FunctionPointersINTEL. Extension: SPV_INTEL_function_pointers. */
  CodeSectionINTEL(5605),
  /** {@code DeviceOnlyALTERA}. Capability: USMStorageClassesALTERA. */
  DeviceOnlyALTERA(5936),
  /** {@code HostOnlyALTERA}. Capability: USMStorageClassesALTERA. */
  HostOnlyALTERA(5937),
  ;

  private static final StorageClass[] ALL = values();

  private final int value;

  StorageClass(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<StorageClass> fromValue(int value) {
    int row = Grammar.kind(30).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<StorageClass> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(30).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.StorageClass;
  }
}
