// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code NonSemantic.VkspReflection.4}. */
public enum VkspReflection implements ExtInstruction {
  /** {@code Configuration IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  Configuration(1),
  /** {@code StartCounter IdRef}. */
  StartCounter(2),
  /** {@code StopCounter IdRef}. */
  StopCounter(3),
  /** {@code PushConstants IdRef IdRef IdRef IdRef}. */
  PushConstants(4),
  /** {@code SpecializationMapEntry IdRef IdRef IdRef}. */
  SpecializationMapEntry(5),
  /** {@code DescriptorSetBuffer IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  DescriptorSetBuffer(6),
  /** {@code DescriptorSetImage IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  DescriptorSetImage(7),
  /** {@code DescriptorSetSampler IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  DescriptorSetSampler(8),
  ;

  private static final VkspReflection[] ALL = values();

  private final int value;

  VkspReflection(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<VkspReflection> fromValue(int value) {
    int row = Grammar.set(6).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<VkspReflection> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(6).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.VkspReflection;
  }
}
