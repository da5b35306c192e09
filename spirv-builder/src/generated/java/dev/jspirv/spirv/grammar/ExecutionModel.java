// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind ExecutionModel. */
public enum ExecutionModel implements Enumerant {
  /** {@code Vertex}. Capability: Shader. */
  Vertex(0),
  /** {@code TessellationControl}. Capability: Tessellation. */
  TessellationControl(1),
  /** {@code TessellationEvaluation}. Capability: Tessellation. */
  TessellationEvaluation(2),
  /** {@code Geometry}. Capability: Geometry. */
  Geometry(3),
  /** {@code Fragment}. Capability: Shader. */
  Fragment(4),
  /** {@code GLCompute}. Capability: Shader. */
  GLCompute(5),
  /** {@code Kernel}. Capability: Kernel. */
  Kernel(6),
  /** {@code TaskNV}. Capability: MeshShadingNV. */
  TaskNV(5267),
  /** {@code MeshNV}. Capability: MeshShadingNV. */
  MeshNV(5268),
  /** {@code RayGenerationKHR}. Capability: RayTracingNV or RayTracingKHR. */
  RayGenerationKHR(5313),
  /** {@code IntersectionKHR}. Capability: RayTracingNV or RayTracingKHR. */
  IntersectionKHR(5314),
  /** {@code AnyHitKHR}. Capability: RayTracingNV or RayTracingKHR. */
  AnyHitKHR(5315),
  /** {@code ClosestHitKHR}. Capability: RayTracingNV or RayTracingKHR. */
  ClosestHitKHR(5316),
  /** {@code MissKHR}. Capability: RayTracingNV or RayTracingKHR. */
  MissKHR(5317),
  /** {@code CallableKHR}. Capability: RayTracingNV or RayTracingKHR. */
  CallableKHR(5318),
  /** {@code TaskEXT}. Capability: MeshShadingEXT. */
  TaskEXT(5364),
  /** {@code MeshEXT}. Capability: MeshShadingEXT. */
  MeshEXT(5365),
  ;

  private static final ExecutionModel[] ALL = values();

  private final int value;

  ExecutionModel(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ExecutionModel> fromValue(int value) {
    int row = Grammar.kind(26).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ExecutionModel> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(26).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.ExecutionModel;
  }
}
