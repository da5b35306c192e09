// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The extended instructions of {@code NonSemantic.ClspvReflection.7}. */
public enum ClspvReflection implements ExtInstruction {
  /** {@code Kernel IdRef IdRef IdRef? IdRef? IdRef?}. */
  Kernel(1),
  /** {@code ArgumentInfo IdRef IdRef? IdRef? IdRef? IdRef?}. */
  ArgumentInfo(2),
  /** {@code ArgumentStorageBuffer IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentStorageBuffer(3),
  /** {@code ArgumentUniform IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentUniform(4),
  /** {@code ArgumentPodStorageBuffer IdRef IdRef IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentPodStorageBuffer(5),
  /** {@code ArgumentPodUniform IdRef IdRef IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentPodUniform(6),
  /** {@code ArgumentPodPushConstant IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentPodPushConstant(7),
  /** {@code ArgumentSampledImage IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentSampledImage(8),
  /** {@code ArgumentStorageImage IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentStorageImage(9),
  /** {@code ArgumentSampler IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentSampler(10),
  /** {@code ArgumentWorkgroup IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentWorkgroup(11),
  /** {@code SpecConstantWorkgroupSize IdRef IdRef IdRef}. */
  SpecConstantWorkgroupSize(12),
  /** {@code SpecConstantGlobalOffset IdRef IdRef IdRef}. */
  SpecConstantGlobalOffset(13),
  /** {@code SpecConstantWorkDim IdRef}. */
  SpecConstantWorkDim(14),
  /** {@code PushConstantGlobalOffset IdRef IdRef}. */
  PushConstantGlobalOffset(15),
  /** {@code PushConstantEnqueuedLocalSize IdRef IdRef}. */
  PushConstantEnqueuedLocalSize(16),
  /** {@code PushConstantGlobalSize IdRef IdRef}. */
  PushConstantGlobalSize(17),
  /** {@code PushConstantRegionOffset IdRef IdRef}. */
  PushConstantRegionOffset(18),
  /** {@code PushConstantNumWorkgroups IdRef IdRef}. */
  PushConstantNumWorkgroups(19),
  /** {@code PushConstantRegionGroupOffset IdRef IdRef}. */
  PushConstantRegionGroupOffset(20),
  /** {@code ConstantDataStorageBuffer IdRef IdRef IdRef}. */
  ConstantDataStorageBuffer(21),
  /** {@code ConstantDataUniform IdRef IdRef IdRef}. */
  ConstantDataUniform(22),
  /** {@code LiteralSampler IdRef IdRef IdRef}. */
  LiteralSampler(23),
  /** {@code PropertyRequiredWorkgroupSize IdRef IdRef IdRef IdRef}. */
  PropertyRequiredWorkgroupSize(24),
  /** {@code SpecConstantSubgroupMaxSize IdRef}. */
  SpecConstantSubgroupMaxSize(25),
  /** {@code ArgumentPointerPushConstant IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentPointerPushConstant(26),
  /** {@code ArgumentPointerUniform IdRef IdRef IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentPointerUniform(27),
  /** {@code ProgramScopeVariablesStorageBuffer IdRef IdRef IdRef}. */
  ProgramScopeVariablesStorageBuffer(28),
  /** {@code ProgramScopeVariablePointerRelocation IdRef IdRef IdRef}. */
  ProgramScopeVariablePointerRelocation(29),
  /** {@code ImageArgumentInfoChannelOrderPushConstant IdRef IdRef IdRef IdRef}. */
  ImageArgumentInfoChannelOrderPushConstant(30),
  /** {@code ImageArgumentInfoChannelDataTypePushConstant IdRef IdRef IdRef IdRef}. */
  ImageArgumentInfoChannelDataTypePushConstant(31),
  /** {@code ImageArgumentInfoChannelOrderUniform IdRef IdRef IdRef IdRef IdRef IdRef}. */
  ImageArgumentInfoChannelOrderUniform(32),
  /** {@code ImageArgumentInfoChannelDataTypeUniform IdRef IdRef IdRef IdRef IdRef IdRef}. */
  ImageArgumentInfoChannelDataTypeUniform(33),
  /** {@code ArgumentStorageTexelBuffer IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentStorageTexelBuffer(34),
  /** {@code ArgumentUniformTexelBuffer IdRef IdRef IdRef IdRef IdRef?}. */
  ArgumentUniformTexelBuffer(35),
  /** {@code ConstantDataPointerPushConstant IdRef IdRef IdRef}. */
  ConstantDataPointerPushConstant(36),
  /** {@code ProgramScopeVariablePointerPushConstant IdRef IdRef IdRef}. */
  ProgramScopeVariablePointerPushConstant(37),
  /** {@code PrintfInfo IdRef IdRef IdRef*}. */
  PrintfInfo(38),
  /** {@code PrintfBufferStorageBuffer IdRef IdRef IdRef}. */
  PrintfBufferStorageBuffer(39),
  /** {@code PrintfBufferPointerPushConstant IdRef IdRef IdRef}. */
  PrintfBufferPointerPushConstant(40),
  /** {@code NormalizedSamplerMaskPushConstant IdRef IdRef IdRef IdRef}. */
  NormalizedSamplerMaskPushConstant(41),
  /** {@code WorkgroupVariableSize IdRef IdRef}. */
  WorkgroupVariableSize(42),
  ;

  private static final ClspvReflection[] ALL = values();

  private final int value;

  ClspvReflection(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ClspvReflection> fromValue(int value) {
    int row = Grammar.set(5).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ClspvReflection> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(5).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.ClspvReflection;
  }

  /** The bits of the operand kind KernelPropertyFlags. */
  public enum KernelPropertyFlags implements Enumerant {
    /** {@code None}. */
    None(0),
    /** {@code MayUsePrintf}. */
    MayUsePrintf(1),
    ;

    private static final KernelPropertyFlags[] ALL = values();

    private final int value;

    KernelPropertyFlags(int value) {
      this.value = value;
    }

    /** Finds the constant with this number, if the grammar has one. */
    public static Optional<KernelPropertyFlags> fromValue(int value) {
      int row = Grammar.kind(89).rowOf(value);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    /** Finds the constant that assembly text spells this way, aliases included. */
    public static Optional<KernelPropertyFlags> fromSpelling(java.lang.String spelling) {
      int row = Grammar.kind(89).rowOf(spelling);
      return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
    }

    @Override
    public int value() {
      return value;
    }

    /** The known bits that are set in a mask word. */
    public static Set<KernelPropertyFlags> fromMask(int mask) {
      Set<KernelPropertyFlags> bits = EnumSet.noneOf(KernelPropertyFlags.class);
      for (KernelPropertyFlags bit : ALL) {
        if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
      }
      return bits;
    }

    @Override
    public OperandKind kind() {
      return OperandKind.ClspvReflectionKernelPropertyFlags;
    }
  }
}
