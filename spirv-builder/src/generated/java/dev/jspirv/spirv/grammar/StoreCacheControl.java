// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind StoreCacheControl. */
public enum StoreCacheControl implements Enumerant {
  /** {@code UncachedINTEL}. Capability: CacheControlsINTEL. */
  UncachedINTEL(0),
  /** {@code WriteThroughINTEL}. Capability: CacheControlsINTEL. */
  WriteThroughINTEL(1),
  /** {@code WriteBackINTEL}. Capability: CacheControlsINTEL. */
  WriteBackINTEL(2),
  /** {@code StreamingINTEL}. Capability: CacheControlsINTEL. */
  StreamingINTEL(3),
  ;

  private static final StoreCacheControl[] ALL = values();

  private final int value;

  StoreCacheControl(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<StoreCacheControl> fromValue(int value) {
    int row = Grammar.kind(64).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<StoreCacheControl> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(64).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.StoreCacheControl;
  }
}
