// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind ImageOperands. */
public enum ImageOperands implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code Bias IdRef}. Capability: Shader. */
  Bias(1),
  /** {@code Lod IdRef}. */
  Lod(2),
  /** {@code Grad IdRef IdRef}. */
  Grad(4),
  /** {@code ConstOffset IdRef}. */
  ConstOffset(8),
  /** {@code Offset IdRef}. Capability: ImageGatherExtended. */
  Offset(16),
  /** {@code ConstOffsets IdRef}. Capability: ImageGatherExtended. */
  ConstOffsets(32),
  /** {@code Sample IdRef}. */
  Sample(64),
  /** {@code MinLod IdRef}. Capability: MinLod. */
  MinLod(128),
  /** {@code MakeTexelAvailable IdScope}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  MakeTexelAvailable(256),
  /** {@code MakeTexelVisible IdScope}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  MakeTexelVisible(512),
  /** {@code NonPrivateTexel}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  NonPrivateTexel(1024),
  /** {@code VolatileTexel}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  VolatileTexel(2048),
  /** {@code SignExtend}. Core since SPIR-V 1.4. */
  SignExtend(4096),
  /** {@code ZeroExtend}. Core since SPIR-V 1.4. */
  ZeroExtend(8192),
  /** {@code Nontemporal}. Core since SPIR-V 1.6. */
  Nontemporal(16384),
  /** {@code Offsets IdRef}. */
  Offsets(65536),
  ;

  private static final ImageOperands[] ALL = values();

  private final int value;

  ImageOperands(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ImageOperands> fromValue(int value) {
    int row = Grammar.kind(14).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ImageOperands> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(14).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<ImageOperands> fromMask(int mask) {
    Set<ImageOperands> bits = EnumSet.noneOf(ImageOperands.class);
    for (ImageOperands bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.ImageOperands;
  }
}
