// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code Arm.MotionEngine.100}. */
public enum ArmMotionEngine implements ExtInstruction {
  /** {@code MIN_SAD IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  MIN_SAD(0),
  /** {@code MIN_SAD_COST IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  MIN_SAD_COST(1),
  /** {@code RAW_SAD IdRef IdRef IdRef IdRef IdRef IdRef IdRef IdRef}. */
  RAW_SAD(2),
  ;

  private static final ArmMotionEngine[] ALL = values();

  private final int value;

  ArmMotionEngine(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ArmMotionEngine> fromValue(int value) {
    int row = Grammar.set(14).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ArmMotionEngine> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(14).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.ArmMotionEngine;
  }
}
