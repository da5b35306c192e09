// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind MemoryModel. */
public enum MemoryModel implements Enumerant {
  /** {@code Simple}. Capability: Shader. */
  Simple(0),
  /** {@code GLSL450}. Capability: Shader. */
  GLSL450(1),
  /** {@code OpenCL}. Capability: Kernel. */
  OpenCL(2),
  /** {@code Vulkan}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  Vulkan(3),
  ;

  private static final MemoryModel[] ALL = values();

  private final int value;

  MemoryModel(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<MemoryModel> fromValue(int value) {
    int row = Grammar.kind(28).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<MemoryModel> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(28).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.MemoryModel;
  }
}
