package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.internal.rules.ScalarFormat;
import java.util.Locale;

/** The type of the elements of a cooperative matrix. Later releases may add constants. */
public enum MatrixComponent {
  /** A 16-bit float of IEEE 754. */
  F16,
  /** A bfloat16: the upper half of a 32-bit float. */
  BF16,
  /** A 32-bit float. */
  F32,
  /** A 64-bit float. */
  F64,
  /** A signed 8-bit integer. */
  I8,
  /** A signed 16-bit integer. */
  I16,
  /** A signed 32-bit integer. */
  I32,
  /** A signed 64-bit integer. */
  I64,
  /** An unsigned 8-bit integer. */
  U8,
  /** An unsigned 16-bit integer. */
  U16,
  /** An unsigned 32-bit integer. */
  U32,
  /** An unsigned 64-bit integer. */
  U64;

  private final ScalarFormat format = ScalarFormat.valueOf(name());

  /** The width in memory. */
  public int bits() {
    return format.bits();
  }

  /** Whether this is a float, of any encoding. */
  public boolean isFloat() {
    return format.isFloat();
  }

  /** The short name, such as {@code f16}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
