package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import java.util.List;
import java.util.function.Supplier;

/** A type of the module. A value of it is a list of slots, one for each scalar. */
sealed interface DecodedType {
  /** The number of slots. It saturates, far above what a program may use. */
  default long slots() {
    return 1;
  }

  /** The scalar that a scalar, a vector or a matrix is made of. */
  default Scalar scalar() {
    return switch (this) {
      case Scalar scalar -> scalar;
      case Repeated repeated -> repeated.element().scalar();
      default -> new Scalar(false, Long.SIZE);
    };
  }

  /** The width of that scalar; 1 for a bool, and 64 for a pointer. */
  default int bits() {
    return scalar().bits();
  }

  default IeeeFormat precision() {
    return scalar().isBFloat() ? IeeeFormat.BFLOAT : IeeeFormat.of(bits());
  }

  /** Void, or the type of a function. */
  record Nothing() implements DecodedType {
    @Override
    public long slots() {
      return 0;
    }
  }

  /** A bool, an integer or a float. */
  record Scalar(boolean isFloat, int width, boolean isBFloat) implements DecodedType {
    Scalar(boolean isFloat, int width) {
      this(isFloat, width, false);
    }

    @Override
    public int bits() {
      return width;
    }
  }

  /** The sorts of type whose parts are all alike. */
  enum Kind {
    VECTOR,
    MATRIX,
    /** The elements of a cooperative matrix that one lane holds. */
    FRAGMENT,
    ARRAY
  }

  /** A vector, a matrix or an array. The length is -1 if it is open, and the stride 0 if unset. */
  record Repeated(Kind kind, DecodedType element, long length, long stride, long slots)
      implements DecodedType {}

  /** A struct; {@code name} may be empty. */
  record Struct(String name, List<Member> members, boolean isBlock, long slots)
      implements DecodedType {}

  /** A member of a struct. Without an explicit layout its offset is -1. */
  record Member(String name, DecodedType type, long offset, int matrixStride, boolean rowMajor) {}

  /** A pointer; {@code stride} is 0 if unset. What an address points to may be declared later. */
  record Pointer(StorageClass storage, Supplier<DecodedType> pointee, long stride)
      implements DecodedType {
    DecodedType target() {
      return pointee.get();
    }
  }

  /** An image or a texel buffer, whose texels have {@code dimensions} coordinates and any layer. */
  record Image(int dimensions, boolean layered, boolean cube) implements DecodedType {}

  /** A sampler. */
  record Sampler() implements DecodedType {}

  /** An image and then its sampler. */
  record SampledImage(Image image) implements DecodedType {
    @Override
    public long slots() {
      return 2;
    }
  }
}
