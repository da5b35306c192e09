// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code NonSemantic.DebugBreak}. */
public enum DebugBreak implements ExtInstruction {
  /** {@code DebugBreak}. */
  DebugBreak(1),
  ;

  private static final DebugBreak[] ALL = values();

  private final int value;

  DebugBreak(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<DebugBreak> fromValue(int value) {
    int row = Grammar.set(8).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<DebugBreak> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(8).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.DebugBreak;
  }
}
