// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind RayFlags. */
public enum RayFlags implements Enumerant {
  /** {@code NoneKHR}. Capability: RayQueryKHR or RayTracingKHR. */
  NoneKHR(0),
  /** {@code OpaqueKHR}. Capability: RayQueryKHR or RayTracingKHR. */
  OpaqueKHR(1),
  /** {@code NoOpaqueKHR}. Capability: RayQueryKHR or RayTracingKHR. */
  NoOpaqueKHR(2),
  /** {@code TerminateOnFirstHitKHR}. Capability: RayQueryKHR or RayTracingKHR. */
  TerminateOnFirstHitKHR(4),
  /** {@code SkipClosestHitShaderKHR}. Capability: RayQueryKHR or RayTracingKHR. */
  SkipClosestHitShaderKHR(8),
  /** {@code CullBackFacingTrianglesKHR}. Capability: RayQueryKHR or RayTracingKHR. */
  CullBackFacingTrianglesKHR(16),
  /** {@code CullFrontFacingTrianglesKHR}. Capability: RayQueryKHR or RayTracingKHR. */
  CullFrontFacingTrianglesKHR(32),
  /** {@code CullOpaqueKHR}. Capability: RayQueryKHR or RayTracingKHR. */
  CullOpaqueKHR(64),
  /** {@code CullNoOpaqueKHR}. Capability: RayQueryKHR or RayTracingKHR. */
  CullNoOpaqueKHR(128),
  /** {@code SkipTrianglesKHR}. Capability: RayTraversalPrimitiveCullingKHR. */
  SkipTrianglesKHR(256),
  /** {@code SkipAABBsKHR}. Capability: RayTraversalPrimitiveCullingKHR. */
  SkipAABBsKHR(512),
  /** {@code ForceOpacityMicromap2StateEXT}. Capability: RayTracingOpacityMicromapEXT. */
  ForceOpacityMicromap2StateEXT(1024),
  ;

  private static final RayFlags[] ALL = values();

  private final int value;

  RayFlags(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<RayFlags> fromValue(int value) {
    int row = Grammar.kind(22).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<RayFlags> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(22).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<RayFlags> fromMask(int mask) {
    Set<RayFlags> bits = EnumSet.noneOf(RayFlags.class);
    for (RayFlags bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.RayFlags;
  }
}
