// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind LoadCacheControl. */
public enum LoadCacheControl implements Enumerant {
  /** {@code UncachedINTEL}. Capability: CacheControlsINTEL. */
  UncachedINTEL(0),
  /** {@code CachedINTEL}. Capability: CacheControlsINTEL. */
  CachedINTEL(1),
  /** {@code StreamingINTEL}. Capability: CacheControlsINTEL. */
  StreamingINTEL(2),
  /** {@code InvalidateAfterReadINTEL}. Capability: CacheControlsINTEL. */
  InvalidateAfterReadINTEL(3),
  /** {@code ConstCachedINTEL}. Capability: CacheControlsINTEL. */
  ConstCachedINTEL(4),
  ;

  private static final LoadCacheControl[] ALL = values();

  private final int value;

  LoadCacheControl(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<LoadCacheControl> fromValue(int value) {
    int row = Grammar.kind(63).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<LoadCacheControl> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(63).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.LoadCacheControl;
  }
}
