// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;

/** The kinds of operand in the grammar. */
public enum OperandKind {
  /** The kind IdResultType. */
  IdResultType,
  /** The kind IdResult. */
  IdResult,
  /** The kind IdRef. */
  IdRef,
  /** The kind IdScope. */
  IdScope,
  /** The kind IdMemorySemantics. */
  IdMemorySemantics,
  /** The kind LiteralInteger. */
  LiteralInteger,
  /** The kind LiteralString. */
  LiteralString,
  /** The kind LiteralFloat. */
  LiteralFloat,
  /** The kind LiteralContextDependentNumber. */
  LiteralContextDependentNumber,
  /** The kind LiteralExtInstInteger. */
  LiteralExtInstInteger,
  /** The kind LiteralSpecConstantOpInteger. */
  LiteralSpecConstantOpInteger,
  /** The kind PairLiteralIntegerIdRef. */
  PairLiteralIntegerIdRef,
  /** The kind PairIdRefLiteralInteger. */
  PairIdRefLiteralInteger,
  /** The kind PairIdRefIdRef. */
  PairIdRefIdRef,
  /** The kind ImageOperands. */
  ImageOperands,
  /** The kind FPFastMathMode. */
  FPFastMathMode,
  /** The kind SelectionControl. */
  SelectionControl,
  /** The kind LoopControl. */
  LoopControl,
  /** The kind FunctionControl. */
  FunctionControl,
  /** The kind MemorySemantics. */
  MemorySemantics,
  /** The kind MemoryAccess. */
  MemoryAccess,
  /** The kind KernelProfilingInfo. */
  KernelProfilingInfo,
  /** The kind RayFlags. */
  RayFlags,
  /** The kind FragmentShadingRate. */
  FragmentShadingRate,
  /** The kind RawAccessChainOperands. */
  RawAccessChainOperands,
  /** The kind SourceLanguage. */
  SourceLanguage,
  /** The kind ExecutionModel. */
  ExecutionModel,
  /** The kind AddressingModel. */
  AddressingModel,
  /** The kind MemoryModel. */
  MemoryModel,
  /** The kind ExecutionMode. */
  ExecutionMode,
  /** The kind StorageClass. */
  StorageClass,
  /** The kind Dim. */
  Dim,
  /** The kind SamplerAddressingMode. */
  SamplerAddressingMode,
  /** The kind SamplerFilterMode. */
  SamplerFilterMode,
  /** The kind ImageFormat. */
  ImageFormat,
  /** The kind ImageChannelOrder. */
  ImageChannelOrder,
  /** The kind ImageChannelDataType. */
  ImageChannelDataType,
  /** The kind FPRoundingMode. */
  FPRoundingMode,
  /** The kind FPDenormMode. */
  FPDenormMode,
  /** The kind QuantizationModes. */
  QuantizationModes,
  /** The kind FPOperationMode. */
  FPOperationMode,
  /** The kind OverflowModes. */
  OverflowModes,
  /** The kind LinkageType. */
  LinkageType,
  /** The kind AccessQualifier. */
  AccessQualifier,
  /** The kind HostAccessQualifier. */
  HostAccessQualifier,
  /** The kind FunctionParameterAttribute. */
  FunctionParameterAttribute,
  /** The kind Decoration. */
  Decoration,
  /** The kind BuiltIn. */
  BuiltIn,
  /** The kind Scope. */
  Scope,
  /** The kind GroupOperation. */
  GroupOperation,
  /** The kind KernelEnqueueFlags. */
  KernelEnqueueFlags,
  /** The kind Capability. */
  Capability,
  /** The kind RayQueryIntersection. */
  RayQueryIntersection,
  /** The kind RayQueryCommittedIntersectionType. */
  RayQueryCommittedIntersectionType,
  /** The kind RayQueryCandidateIntersectionType. */
  RayQueryCandidateIntersectionType,
  /** The kind PackedVectorFormat. */
  PackedVectorFormat,
  /** The kind CooperativeMatrixOperands. */
  CooperativeMatrixOperands,
  /** The kind CooperativeMatrixLayout. */
  CooperativeMatrixLayout,
  /** The kind CooperativeMatrixUse. */
  CooperativeMatrixUse,
  /** The kind CooperativeMatrixReduce. */
  CooperativeMatrixReduce,
  /** The kind TensorClampMode. */
  TensorClampMode,
  /** The kind TensorAddressingOperands. */
  TensorAddressingOperands,
  /** The kind InitializationModeQualifier. */
  InitializationModeQualifier,
  /** The kind LoadCacheControl. */
  LoadCacheControl,
  /** The kind StoreCacheControl. */
  StoreCacheControl,
  /** The kind NamedMaximumNumberOfRegisters. */
  NamedMaximumNumberOfRegisters,
  /** The kind MatrixMultiplyAccumulateOperands. */
  MatrixMultiplyAccumulateOperands,
  /** The kind FPEncoding. */
  FPEncoding,
  /** The kind CooperativeVectorMatrixLayout. */
  CooperativeVectorMatrixLayout,
  /** The kind ComponentType. */
  ComponentType,
  /** The kind TensorOperands. */
  TensorOperands,
  /** The kind DebugInfoFlags of DebugInfo. */
  DebugInfoDebugInfoFlags,
  /** The kind DebugBaseTypeAttributeEncoding of DebugInfo. */
  DebugInfoDebugBaseTypeAttributeEncoding,
  /** The kind DebugCompositeType of DebugInfo. */
  DebugInfoDebugCompositeType,
  /** The kind DebugTypeQualifier of DebugInfo. */
  DebugInfoDebugTypeQualifier,
  /** The kind DebugOperation of DebugInfo. */
  DebugInfoDebugOperation,
  /** The kind DebugInfoFlags of OpenClDebugInfo. */
  OpenClDebugInfoDebugInfoFlags,
  /** The kind DebugBaseTypeAttributeEncoding of OpenClDebugInfo. */
  OpenClDebugInfoDebugBaseTypeAttributeEncoding,
  /** The kind DebugCompositeType of OpenClDebugInfo. */
  OpenClDebugInfoDebugCompositeType,
  /** The kind DebugTypeQualifier of OpenClDebugInfo. */
  OpenClDebugInfoDebugTypeQualifier,
  /** The kind DebugOperation of OpenClDebugInfo. */
  OpenClDebugInfoDebugOperation,
  /** The kind DebugImportedEntity of OpenClDebugInfo. */
  OpenClDebugInfoDebugImportedEntity,
  /** The kind DebugInfoFlags of ShaderDebugInfo. */
  ShaderDebugInfoDebugInfoFlags,
  /** The kind BuildIdentifierFlags of ShaderDebugInfo. */
  ShaderDebugInfoBuildIdentifierFlags,
  /** The kind DebugBaseTypeAttributeEncoding of ShaderDebugInfo. */
  ShaderDebugInfoDebugBaseTypeAttributeEncoding,
  /** The kind DebugCompositeType of ShaderDebugInfo. */
  ShaderDebugInfoDebugCompositeType,
  /** The kind DebugTypeQualifier of ShaderDebugInfo. */
  ShaderDebugInfoDebugTypeQualifier,
  /** The kind DebugOperation of ShaderDebugInfo. */
  ShaderDebugInfoDebugOperation,
  /** The kind DebugImportedEntity of ShaderDebugInfo. */
  ShaderDebugInfoDebugImportedEntity,
  /** The kind KernelPropertyFlags of ClspvReflection. */
  ClspvReflectionKernelPropertyFlags,
  ;

  /** Whether an operand of this kind is a set of bits. */
  public boolean isMask() {
    return Grammar.isMask(ordinal());
  }
}
