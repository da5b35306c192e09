// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind MemorySemantics. */
public enum MemorySemantics implements Enumerant {
  /** {@code Relaxed}. */
  Relaxed(0),
  /** {@code Acquire}. */
  Acquire(2),
  /** {@code Release}. */
  Release(4),
  /** {@code AcquireRelease}. */
  AcquireRelease(8),
  /** {@code SequentiallyConsistent}. */
  SequentiallyConsistent(16),
  /** {@code UniformMemory}. Capability: Shader. */
  UniformMemory(64),
  /** {@code SubgroupMemory}. */
  SubgroupMemory(128),
  /** {@code WorkgroupMemory}. */
  WorkgroupMemory(256),
  /** {@code CrossWorkgroupMemory}. */
  CrossWorkgroupMemory(512),
  /** {@code AtomicCounterMemory}. Capability: AtomicStorage. */
  AtomicCounterMemory(1024),
  /** {@code ImageMemory}. */
  ImageMemory(2048),
  /** {@code OutputMemory}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  OutputMemory(4096),
  /** {@code MakeAvailable}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  MakeAvailable(8192),
  /** {@code MakeVisible}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  MakeVisible(16384),
  /** {@code Volatile}. Capability: VulkanMemoryModel. Core since SPIR-V 1.5. Extension: SPV_KHR_vulkan_memory_model. */
  Volatile(32768),
  ;

  private static final MemorySemantics[] ALL = values();

  private final int value;

  MemorySemantics(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<MemorySemantics> fromValue(int value) {
    int row = Grammar.kind(19).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<MemorySemantics> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(19).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<MemorySemantics> fromMask(int mask) {
    Set<MemorySemantics> bits = EnumSet.noneOf(MemorySemantics.class);
    for (MemorySemantics bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.MemorySemantics;
  }
}
