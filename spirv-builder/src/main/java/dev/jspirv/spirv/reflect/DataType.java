package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.grammar.Dim;
import dev.jspirv.spirv.grammar.ImageFormat;
import java.util.List;
import java.util.Optional;

/**
 * A type with its layout in memory. Offsets and strides are in bytes and come from the module's
 * decorations; a type that has none is laid out by the std430 rules.
 */
public sealed interface DataType {
  /**
   * The bytes from the start of a value to the end of its last scalar. Trailing padding, run-time
   * arrays and opaque types count as nothing.
   */
  long size();

  /** A short name such as {@code u32}, {@code f32x4} or {@code Particle[]}. */
  default String describe() {
    return TypeNames.of(this);
  }

  /**
   * A number or a truth value.
   *
   * @param kind how the bits are read
   * @param bits the width; 32 for a bool
   */
  record Scalar(Kind kind, int bits) implements DataType {
    /** How the bits of a scalar are read. */
    public enum Kind {
      /** A truth value. */
      BOOL,
      /** A two's complement integer. */
      SIGNED,
      /** An unsigned integer. */
      UNSIGNED,
      /** A floating-point number of IEEE 754. */
      FLOAT,
      /** A bfloat16: the upper half of a 32-bit float. */
      BFLOAT,
      /** An 8-bit float with 4 bits of exponent and 3 of fraction. */
      FLOAT_E4M3,
      /** An 8-bit float with 5 bits of exponent and 2 of fraction. */
      FLOAT_E5M2
    }

    @Override
    public long size() {
      return (bits + 7L) / 8;
    }
  }

  /**
   * Scalars side by side.
   *
   * @param component the type of each
   * @param count how many there are
   */
  record Vector(Scalar component, int count) implements DataType {
    @Override
    public long size() {
      return component.size() * count;
    }
  }

  /**
   * Column vectors.
   *
   * @param column the type of a column
   * @param columns how many columns there are
   * @param stride the distance between columns, or between rows if {@code rowMajor}
   * @param rowMajor whether the scalars of a row, not of a column, are adjacent
   */
  record Matrix(Vector column, int columns, int stride, boolean rowMajor) implements DataType {
    @Override
    public long size() {
      return rowMajor
          ? stride * (column.count() - 1L) + columns * column.component().size()
          : stride * (columns - 1L) + column.size();
    }
  }

  /**
   * An array whose length is fixed once the module is specialized.
   *
   * @param element the type of an element
   * @param length how many elements there are
   * @param stride the distance between elements
   */
  record Array(DataType element, long length, long stride) implements DataType {
    @Override
    public long size() {
      return length == 0 ? 0 : stride * (length - 1) + element.size();
    }
  }

  /**
   * An array that fills the rest of its buffer.
   *
   * @param element the type of an element
   * @param stride the distance between elements
   */
  record RuntimeArray(DataType element, long stride) implements DataType {
    @Override
    public long size() {
      return 0;
    }
  }

  /**
   * Members at offsets.
   *
   * @param name the debug name, or empty
   * @param members in the order of their declaration
   * @param size where the last member ends; a run-time array ends where it starts
   */
  record Struct(String name, List<Member> members, long size) implements DataType {
    /** Copies the list. */
    public Struct {
      members = List.copyOf(members);
    }

    /** The member of this name. */
    public Optional<Member> member(String memberName) {
      return members.stream().filter(member -> member.name().equals(memberName)).findFirst();
    }
  }

  /**
   * A member of a struct.
   *
   * @param name the debug name, or empty
   * @param offset the distance from the start of the struct
   * @param type what it holds
   */
  record Member(String name, long offset, DataType type) {}

  /**
   * An image or texel buffer, with or without a sampler: the binding's kind tells which.
   *
   * @param texel the type of one component of a texel, as the shader sees it
   * @param dim the dimensions
   * @param arrayed whether it has layers
   * @param multisampled whether a texel has several samples
   * @param format the format that the shader requires, or unknown
   */
  record Image(Scalar texel, Dim dim, boolean arrayed, boolean multisampled, ImageFormat format)
      implements DataType {
    @Override
    public long size() {
      return 0;
    }
  }

  /**
   * A type with no inner layout: a sampler, a buffer address, an acceleration structure.
   *
   * @param name what it is
   * @param size 8 for an address, otherwise 0
   */
  record Opaque(String name, long size) implements DataType {}
}
