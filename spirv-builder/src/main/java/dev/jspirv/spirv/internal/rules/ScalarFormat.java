package dev.jspirv.spirv.internal.rules;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.FPEncoding;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.FloatLiteralFormat;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar.Kind;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The scalar types of Vulkan, one row each: how its bits are read, and the capability that
 * computing with it needs. Bits are held zero-extended in a long.
 */
public enum ScalarFormat {
  BOOL(Kind.BOOL, 32, null),
  I8(Kind.SIGNED, 8, Capability.Int8),
  I16(Kind.SIGNED, 16, Capability.Int16),
  I32(Kind.SIGNED, 32, null),
  I64(Kind.SIGNED, 64, Capability.Int64),
  U8(Kind.UNSIGNED, 8, Capability.Int8),
  U16(Kind.UNSIGNED, 16, Capability.Int16),
  U32(Kind.UNSIGNED, 32, null),
  U64(Kind.UNSIGNED, 64, Capability.Int64),
  F16(Kind.FLOAT, FloatLiteralFormat.HALF, Capability.Float16),
  F32(Kind.FLOAT, FloatLiteralFormat.SINGLE, null),
  F64(Kind.FLOAT, FloatLiteralFormat.DOUBLE, Capability.Float64),
  BF16(Kind.BFLOAT, FloatLiteralFormat.BFLOAT16, Capability.BFloat16TypeKHR),
  F8E4M3(Kind.FLOAT_E4M3, FloatLiteralFormat.E4M3, Capability.Float8EXT),
  F8E5M2(Kind.FLOAT_E5M2, FloatLiteralFormat.E5M2, Capability.Float8EXT);

  private static final ScalarFormat[] ALL = values();

  private final Kind kind;
  private final int bits;
  private final @Nullable FloatLiteralFormat floatFormat;
  private final @Nullable Capability capability;

  ScalarFormat(Kind kind, int bits, @Nullable Capability capability) {
    this.kind = kind;
    this.bits = bits;
    this.floatFormat = null;
    this.capability = capability;
  }

  ScalarFormat(Kind kind, FloatLiteralFormat floatFormat, @Nullable Capability capability) {
    this.kind = kind;
    this.bits = floatFormat.bits();
    this.floatFormat = floatFormat;
    this.capability = capability;
  }

  /** The format of a reflected type. A module can declare widths that Vulkan does not have. */
  public static Optional<ScalarFormat> of(DataType.Scalar type) {
    for (ScalarFormat format : ALL) {
      if (format.kind == type.kind() && format.bits == type.bits()) return Optional.of(format);
    }
    return Optional.empty();
  }

  /** The float that an {@code OpTypeFloat} with an FPEncoding operand declares. */
  public static Optional<ScalarFormat> ofEncoded(int bits, int encoding) {
    for (ScalarFormat format : ALL) {
      if (format.bits == bits
          && format.floatFormat != null
          && format.floatFormat.encoding == encoding) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  /** Whether a reflected type is a float, of any encoding. */
  public static boolean isFloat(DataType.Scalar type) {
    return type.kind() != Kind.BOOL && type.kind() != Kind.SIGNED && type.kind() != Kind.UNSIGNED;
  }

  /** How a Java primitive lies in memory: a boolean as a u32, and an enum as its ordinal. */
  public static ScalarFormat ofJava(Class<?> type) {
    if (type == int.class || type.isEnum()) return I32;
    if (type == float.class) return F32;
    if (type == long.class) return I64;
    if (type == double.class) return F64;
    if (type == boolean.class) return U32;
    if (type == short.class) return I16;
    if (type == char.class) return U16;
    if (type == byte.class) return I8;
    throw new IllegalArgumentException(type.getName() + " is not a primitive or an enum");
  }

  /** This format as reflection gives it. */
  public DataType.Scalar type() {
    return new DataType.Scalar(kind, bits);
  }

  /** The width in memory, where a bool is a u32. */
  public int bits() {
    return bits;
  }

  public boolean isFloat() {
    return floatFormat != null;
  }

  public boolean isSigned() {
    return kind == Kind.SIGNED;
  }

  public boolean isUnsigned() {
    return kind == Kind.UNSIGNED;
  }

  public boolean isInteger() {
    return isSigned() || isUnsigned();
  }

  /** Declares the type, without its capability. */
  public Id declare(ModuleBuilder out) {
    if (floatFormat == null) {
      return this == BOOL ? out.typeBool() : out.typeInt(bits, isSigned() ? 1 : 0);
    }
    if (floatFormat.encoding == FloatLiteralFormat.IEEE) return out.typeFloat(bits);
    return out.typeFloat(bits, FPEncoding.fromValue(floatFormat.encoding).orElseThrow());
  }

  /** What a module declares to compute with this type. */
  public Optional<Capability> arithmeticCapability() {
    return Optional.ofNullable(capability);
  }

  /**
   * What a module declares to keep this type in a buffer or in push constants. Only 8-bit and
   * 16-bit types need one. It allows loads, stores and conversions without {@link
   * #arithmeticCapability}.
   */
  public Optional<Capability> storageCapability(StorageClass storage) {
    if (bits > Short.SIZE) return Optional.empty();
    boolean bytes = bits == Byte.SIZE;
    return Optional.ofNullable(
        switch (storage) {
          case PushConstant ->
              bytes ? Capability.StoragePushConstant8 : Capability.StoragePushConstant16;
          case Uniform ->
              bytes
                  ? Capability.UniformAndStorageBuffer8BitAccess
                  : Capability.UniformAndStorageBuffer16BitAccess;
          case StorageBuffer, PhysicalStorageBuffer ->
              bytes ? Capability.StorageBuffer8BitAccess : Capability.StorageBuffer16BitAccess;
          default -> null;
        });
  }

  /** The number that the bits stand for. A 64-bit integer is rounded to the nearest double. */
  public double toDouble(long value) {
    if (floatFormat != null) return floatFormat.decode(value);
    if (isSigned()) return (double) ScalarBits.signExtend(value, bits);
    // Halving keeps the lost bit as a sticky bit, so that the conversion rounds once.
    return value >= 0 ? (double) value : 2.0 * (double) ((value >>> 1) | (value & 1));
  }

  /** The bits of the float of this format that is nearest to a number, ties to even. */
  public long fromDouble(double value) {
    if (floatFormat == null) throw new IllegalStateException(this + " is not a float");
    return floatFormat.encode(value);
  }

  /** The short name, such as {@code u32}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
