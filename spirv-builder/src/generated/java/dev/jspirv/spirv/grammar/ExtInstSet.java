// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instruction sets. */
public enum ExtInstSet {
  /** The set {@code GLSL.std.450}. */
  GlslStd450,
  /** The set {@code OpenCL.std}. */
  OpenClStd,
  /** The set {@code DebugInfo}. */
  DebugInfo,
  /** The set {@code OpenCL.DebugInfo.100}. */
  OpenClDebugInfo,
  /** The set {@code NonSemantic.Shader.DebugInfo.100}. */
  ShaderDebugInfo,
  /** The set {@code NonSemantic.ClspvReflection.7}. */
  ClspvReflection,
  /** The set {@code NonSemantic.VkspReflection.4}. */
  VkspReflection,
  /** The set {@code NonSemantic.DebugPrintf}. */
  DebugPrintf,
  /** The set {@code NonSemantic.DebugBreak}. */
  DebugBreak,
  /** The set {@code SPV_AMD_gcn_shader}. */
  AmdGcnShader,
  /** The set {@code SPV_AMD_shader_ballot}. */
  AmdShaderBallot,
  /** The set {@code SPV_AMD_shader_explicit_vertex_parameter}. */
  AmdExplicitVertexParameter,
  /** The set {@code SPV_AMD_shader_trinary_minmax}. */
  AmdTrinaryMinMax,
  /** The set {@code TOSA.001000.1}. */
  Tosa,
  /** The set {@code Arm.MotionEngine.100}. */
  ArmMotionEngine,
  ;

  /** Finds the set that an OpExtInstImport names, whichever version it asks for. */
  public static Optional<ExtInstSet> fromImportName(String name) {
    int set = Grammar.setNamed(name);
    return set < 0 ? Optional.empty() : Optional.of(values()[set]);
  }

  /** The name that the builder imports this set by. */
  public String importName() {
    return Grammar.importName(ordinal());
  }
}
