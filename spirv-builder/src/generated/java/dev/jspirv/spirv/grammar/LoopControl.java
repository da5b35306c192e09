// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind LoopControl. */
public enum LoopControl implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code Unroll}. */
  Unroll(1),
  /** {@code DontUnroll}. */
  DontUnroll(2),
  /** {@code DependencyInfinite}. Core since SPIR-V 1.1. */
  DependencyInfinite(4),
  /** {@code DependencyLength LiteralInteger}. Core since SPIR-V 1.1. */
  DependencyLength(8),
  /** {@code MinIterations LiteralInteger}. Core since SPIR-V 1.4. */
  MinIterations(16),
  /** {@code MaxIterations LiteralInteger}. Core since SPIR-V 1.4. */
  MaxIterations(32),
  /** {@code IterationMultiple LiteralInteger}. Core since SPIR-V 1.4. */
  IterationMultiple(64),
  /** {@code PeelCount LiteralInteger}. Core since SPIR-V 1.4. */
  PeelCount(128),
  /** {@code PartialCount LiteralInteger}. Core since SPIR-V 1.4. */
  PartialCount(256),
  /** {@code InitiationIntervalALTERA LiteralInteger}. Capability: FPGALoopControlsALTERA. */
  InitiationIntervalALTERA(65536),
  /** {@code MaxConcurrencyALTERA LiteralInteger}. Capability: FPGALoopControlsALTERA. */
  MaxConcurrencyALTERA(131072),
  /** {@code DependencyArrayALTERA LiteralInteger}. Capability: FPGALoopControlsALTERA. */
  DependencyArrayALTERA(262144),
  /** {@code PipelineEnableALTERA LiteralInteger}. Capability: FPGALoopControlsALTERA. */
  PipelineEnableALTERA(524288),
  /** {@code LoopCoalesceALTERA LiteralInteger}. Capability: FPGALoopControlsALTERA. */
  LoopCoalesceALTERA(1048576),
  /** {@code MaxInterleavingALTERA LiteralInteger}. Capability: FPGALoopControlsALTERA. */
  MaxInterleavingALTERA(2097152),
  /** {@code SpeculatedIterationsALTERA LiteralInteger}. Capability: FPGALoopControlsALTERA. */
  SpeculatedIterationsALTERA(4194304),
  /** {@code NoFusionALTERA}. Capability: FPGALoopControlsALTERA. */
  NoFusionALTERA(8388608),
  /** {@code LoopCountALTERA LiteralInteger}. Capability: FPGALoopControlsALTERA. */
  LoopCountALTERA(16777216),
  /** {@code MaxReinvocationDelayALTERA LiteralInteger}. Capability: FPGALoopControlsALTERA. */
  MaxReinvocationDelayALTERA(33554432),
  ;

  private static final LoopControl[] ALL = values();

  private final int value;

  LoopControl(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<LoopControl> fromValue(int value) {
    int row = Grammar.kind(17).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<LoopControl> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(17).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<LoopControl> fromMask(int mask) {
    Set<LoopControl> bits = EnumSet.noneOf(LoopControl.class);
    for (LoopControl bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.LoopControl;
  }
}
