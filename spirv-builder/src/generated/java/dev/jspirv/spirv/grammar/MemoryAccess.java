// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind MemoryAccess. */
public enum MemoryAccess implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code Volatile}. */
  Volatile(1),
  /** {@code Aligned LiteralInteger}. */
  Aligned(2),
  /** {@code Nontemporal}. */
  Nontemporal(4),
  /** {@code MakePointerAvailable IdScope}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  MakePointerAvailable(8),
  /** {@code MakePointerVisible IdScope}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  MakePointerVisible(16),
  /** {@code NonPrivatePointer}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  NonPrivatePointer(32),
  /** {@code AliasScopeINTELMask IdRef}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing. */
  AliasScopeINTELMask(65536),
  /** {@code NoAliasINTELMask IdRef}. Capability: MemoryAccessAliasingINTEL. Extension: SPV_INTEL_memory_access_aliasing. */
  NoAliasINTELMask(131072),
  ;

  private static final MemoryAccess[] ALL = values();

  private final int value;

  MemoryAccess(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<MemoryAccess> fromValue(int value) {
    int row = Grammar.kind(20).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<MemoryAccess> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(20).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<MemoryAccess> fromMask(int mask) {
    Set<MemoryAccess> bits = EnumSet.noneOf(MemoryAccess.class);
    for (MemoryAccess bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.MemoryAccess;
  }
}
