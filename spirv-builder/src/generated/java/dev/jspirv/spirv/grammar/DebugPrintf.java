// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code NonSemantic.DebugPrintf}. */
public enum DebugPrintf implements ExtInstruction {
  /** {@code DebugPrintf IdRef IdRef*}. */
  DebugPrintf(1),
  ;

  private static final DebugPrintf[] ALL = values();

  private final int value;

  DebugPrintf(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<DebugPrintf> fromValue(int value) {
    int row = Grammar.set(7).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<DebugPrintf> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(7).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.DebugPrintf;
  }
}
