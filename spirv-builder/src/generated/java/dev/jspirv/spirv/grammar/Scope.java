// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind Scope. */
public enum Scope implements Enumerant {
  /** {@code CrossDevice}. */
  CrossDevice(0),
  /** {@code Device}. */
  Device(1),
  /** {@code Workgroup}. */
  Workgroup(2),
  /** {@code Subgroup}. */
  Subgroup(3),
  /** {@code Invocation}. */
  Invocation(4),
  /** {@code QueueFamily}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. */
  QueueFamily(5),
  /** {@code ShaderCallKHR}. Capability: RayTracingKHR. */
  ShaderCallKHR(6),
  ;

  private static final Scope[] ALL = values();

  private final int value;

  Scope(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<Scope> fromValue(int value) {
    int row = Grammar.kind(48).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<Scope> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(48).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.Scope;
  }
}
