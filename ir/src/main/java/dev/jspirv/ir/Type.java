package dev.jspirv.ir;

import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * The type of a value, or of what a {@link Pointer} points to. Types are immutable, compare by
 * structure and may be shared between modules and threads. They know nothing of pointers or layout.
 *
 * <p>Later releases may add cases, so give a {@code switch} over one a {@code default}.
 */
public sealed interface Type {
  /** True or false; a u32 in memory that the host sees. */
  Scalar BOOL = Scalar.BOOL;

  /** A signed 8-bit integer. */
  Scalar I8 = Scalar.I8;

  /** A signed 16-bit integer. */
  Scalar I16 = Scalar.I16;

  /** A signed 32-bit integer. */
  Scalar I32 = Scalar.I32;

  /** A signed 64-bit integer. */
  Scalar I64 = Scalar.I64;

  /** An unsigned 8-bit integer. */
  Scalar U8 = Scalar.U8;

  /** An unsigned 16-bit integer. */
  Scalar U16 = Scalar.U16;

  /** An unsigned 32-bit integer. */
  Scalar U32 = Scalar.U32;

  /** An unsigned 64-bit integer. */
  Scalar U64 = Scalar.U64;

  /** A 16-bit float. */
  Scalar F16 = Scalar.F16;

  /**
   * A bfloat16: the upper half of an f32. Operations on it, and conversions to and from other
   * types, go through f32, and round to nearest.
   */
  Scalar BF16 = Scalar.BF16;

  /** A 32-bit float. */
  Scalar F32 = Scalar.F32;

  /** A 64-bit float. */
  Scalar F64 = Scalar.F64;

  /** A vector of 2 to 4 components. */
  static Vector vector(Scalar component, int count) {
    return new Vector(component, count);
  }

  /** A column-major matrix of floats, with 2 to 4 columns and rows. */
  static Matrix matrix(Scalar component, int columns, int rows) {
    return new Matrix(new Vector(component, rows), columns);
  }

  /** An array of at least one element. */
  static Array array(Type element, int length) {
    return new Array(element, length);
  }

  /** An array whose length the host chooses. */
  static RuntimeArray runtimeArray(Type element) {
    return new RuntimeArray(element);
  }

  /** A struct of at least one field. */
  static Struct struct(String name, Field... fields) {
    return new Struct(name, List.of(fields));
  }

  /** A struct of at least one field. */
  static Struct struct(String name, List<Field> fields) {
    return new Struct(name, List.copyOf(fields));
  }

  /** A field for {@link #struct}. */
  static Field field(String name, Type type) {
    return new Field(name, type);
  }

  /** A bool, an integer or a float. */
  enum Scalar implements Type {
    /** See {@link Type#BOOL}. */
    BOOL,
    /** See {@link Type#I8}. */
    I8,
    /** See {@link Type#I16}. */
    I16,
    /** See {@link Type#I32}. */
    I32,
    /** See {@link Type#I64}. */
    I64,
    /** See {@link Type#U8}. */
    U8,
    /** See {@link Type#U16}. */
    U16,
    /** See {@link Type#U32}. */
    U32,
    /** See {@link Type#U64}. */
    U64,
    /** See {@link Type#F16}. */
    F16,
    /** See {@link Type#BF16}. */
    BF16,
    /** See {@link Type#F32}. */
    F32,
    /** See {@link Type#F64}. */
    F64;

    private final ScalarFormat format = ScalarFormat.valueOf(name());

    /** The width in memory. */
    public int bits() {
      return format.bits();
    }

    /** Whether this is a signed integer. */
    public boolean isSigned() {
      return format.isSigned();
    }

    /** Whether this is an unsigned integer. */
    public boolean isUnsigned() {
      return format.isUnsigned();
    }

    /** Whether this is an integer of either kind. */
    public boolean isInteger() {
      return format.isInteger();
    }

    /** Whether this is a float. */
    public boolean isFloat() {
      return format.isFloat();
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A vector of {@code count} components. */
  record Vector(Scalar component, int count) implements Type {
    /** Refuses a count outside 2 to 4. */
    public Vector {
      Objects.requireNonNull(component, "component");
      if (count < 2 || count > 4) throw Refusals.expected("vector", "2 to 4 components", count);
    }

    // By hand, here and below: a record's own methods are slow to start, and until they are
    // compiled.
    @Override
    public boolean equals(Object other) {
      return other instanceof Vector that && component == that.component && count == that.count;
    }

    @Override
    public int hashCode() {
      return 5 * component.hashCode() + count;
    }

    @Override
    public String toString() {
      return "vec" + count + "<" + component + ">";
    }
  }

  /** A matrix of {@code columns} column vectors. */
  record Matrix(Vector column, int columns) implements Type {
    /** Refuses components that are not floats, and a column count outside 2 to 4. */
    public Matrix {
      if (!column.component().isFloat() || column.component() == BF16) {
        throw Refusals.expected(
            "matrix",
            column.component().isFloat() ? "f16, f32 or f64 components" : "float components",
            column.component());
      }
      if (columns < 2 || columns > 4) throw Refusals.expected("matrix", "2 to 4 columns", columns);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Matrix that && columns == that.columns && column.equals(that.column);
    }

    @Override
    public int hashCode() {
      return 31 * column.hashCode() - columns;
    }

    /** The size of a column. */
    public int rows() {
      return column.count();
    }

    @Override
    public String toString() {
      return "mat" + columns + "x" + rows() + "<" + column.component() + ">";
    }
  }

  /**
   * A matrix whose elements are spread over the invocations of a subgroup; see {@link Matrices}. It
   * can be a value, or lie in a function's or a private variable.
   */
  record CooperativeMatrix(Scalar component, Extent rows, Extent columns, Use use) implements Type {
    /** Its place in {@code a * b + c}. */
    public enum Use {
      /** The left factor, of m rows and k columns. */
      LEFT,
      /** The right factor, of k rows and n columns. */
      RIGHT,
      /** The addend and the result, of m rows and n columns. */
      ACCUMULATOR
    }

    /**
     * A number of rows or columns.
     *
     * @param size the number, or its default
     * @param specId the id of the specialization constant that gives it, if one does
     */
    public record Extent(int size, OptionalInt specId) {
      /** Refuses a size below 1. */
      public Extent {
        if (size < 1) {
          throw Refusals.expected("cooperative matrix", "at least 1 row and column", size);
        }
      }

      @Override
      public String toString() {
        return specId.isPresent() ? "spec" + specId.getAsInt() : String.valueOf(size);
      }
    }

    /** Refuses bools. */
    public CooperativeMatrix {
      if (component == BOOL) throw Refusals.expected("cooperative matrix", "numbers", component);
    }

    /** The same shape and use, of other elements. */
    public CooperativeMatrix of(Scalar other) {
      return new CooperativeMatrix(other, rows, columns, use);
    }

    @Override
    public String toString() {
      return use.name().toLowerCase(Locale.ROOT)
          + "<"
          + component
          + ", "
          + rows
          + ", "
          + columns
          + ">";
    }
  }

  /** An array of fixed length. */
  record Array(Type element, int length) implements Type {
    /** Refuses an empty array, and elements that have no size. */
    public Array {
      if (length < 1) throw Refusals.expected("array", "a length of at least 1", length);
      Types.requirePart("array", element);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Array that && length == that.length && element.equals(that.element);
    }

    @Override
    public int hashCode() {
      return 31 * element.hashCode() + length;
    }

    @Override
    public String toString() {
      return "array<" + element + ", " + length + ">";
    }
  }

  /**
   * An array whose length is not known while building: a whole storage buffer, the last field of
   * one, or a workgroup array sized by a specialization constant. It is never a value.
   */
  record RuntimeArray(Type element) implements Type {
    /** Refuses elements that have no size. */
    public RuntimeArray {
      Types.requirePart("runtime array", element);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof RuntimeArray that && element.equals(that.element);
    }

    @Override
    public int hashCode() {
      return 31 * element.hashCode();
    }

    @Override
    public String toString() {
      return "array<" + element + ">";
    }
  }

  /** A named member of a struct. */
  record Field(String name, Type type) {
    /** Refuses a name that SPIR-V cannot hold. */
    public Field {
      Limits.requireText("field name", name);
      Objects.requireNonNull(type, "type");
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Field that && name.equals(that.name) && type.equals(that.type);
    }

    @Override
    public int hashCode() {
      return 31 * name.hashCode() + type.hashCode();
    }
  }

  /** Named fields in order. Only the last may be a runtime array. */
  final class Struct implements Type {
    private final String name;
    private final List<Field> fields;
    private final Map<String, Integer> positions = new HashMap<>();
    private final int depth;
    private final int hash;

    private Struct(String name, List<Field> fields) {
      this.name = Limits.requireText("struct name", name);
      this.fields = fields;
      String what = "struct ".concat(name);
      if (fields.isEmpty()) throw Refusals.expected(what, "at least one field", "none");
      Limits.require(fields.size(), Limits.STRUCT_FIELDS, "fields in a struct");
      int deepest = 0;
      for (Field field : fields) {
        int position = positions.size();
        if (positions.put(field.name(), position) != null) {
          throw Refusals.expected(what, "distinct field names", "'" + field.name() + "' twice");
        }
        boolean openEnd = position == fields.size() - 1 && field.type() instanceof RuntimeArray;
        if (!openEnd) Types.requirePart(what, field.type());
        deepest = Math.max(deepest, Types.depth(field.type()));
      }
      depth = Limits.require(deepest + 1, Limits.TYPE_DEPTH, "levels of nesting in a type");
      hash = 31 * name.hashCode() + fields.hashCode();
    }

    /** The name, which is part of the struct's identity. */
    public String name() {
      return name;
    }

    /** The fields in order. */
    public List<Field> fields() {
      return fields;
    }

    /** The position of a field; refuses an unknown name. */
    public int indexOf(String field) {
      Integer position = positions.get(field);
      if (position != null) return position;
      List<String> names = fields.stream().limit(20).map(Field::name).toList();
      throw Refusals.expected("field of " + name, "one of " + names, "'" + field + "'");
    }

    /** How many indexing steps the deepest scalar takes to reach. */
    public int depth() {
      return depth;
    }

    @Override
    public boolean equals(Object other) {
      return this == other
          || (other instanceof Struct that
              && hash == that.hash
              && name.equals(that.name)
              && fields.equals(that.fields));
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public String toString() {
      return "struct " + name;
    }
  }

  /** The shape of an image. */
  enum Dimension {
    /** A row of texels. */
    D1(1),
    /** A rectangle. */
    D2(2),
    /** A box. */
    D3(3),
    /** Layers of rectangles; the third coordinate is the layer. */
    D2_ARRAY(3),
    /** Six squares around a point, which are sampled by a direction. */
    CUBE(3);

    private final int coordinates;

    Dimension(int coordinates) {
      this.coordinates = coordinates;
    }

    /** How many numbers address a texel. */
    public int coordinates() {
      return coordinates;
    }
  }

  /** An image that is read and written texel by texel. */
  record StorageImage(Dimension dimension, TexelFormat format) implements Type {
    /** Refuses a format that SPIR-V cannot name, and a cube. */
    public StorageImage {
      if (dimension == Dimension.CUBE) {
        throw Refusals.expected("storage image", "D2_ARRAY for a cube's six faces", dimension);
      }
      if (!format.isStorable()) {
        throw Refusals.expected("storage image", "a format that SPIR-V can name", format);
      }
    }

    /** The type of a texel's four components as kernels see them: f32, i32 or u32. */
    public Scalar component() {
      if (!format.isInteger()) return Scalar.F32;
      return format.encoding() == TexelFormat.Encoding.SINT ? Scalar.I32 : Scalar.U32;
    }
  }

  /** A read-only image that is fetched from, or sampled through a {@link Sampler}. */
  record SampledImage(Dimension dimension, Scalar component) implements Type {
    /** Refuses components other than f32, i32 and u32. */
    public SampledImage {
      if (component == BOOL || component.bits() != 32) {
        throw Refusals.expected("sampled image", "f32, i32 or u32 components", component);
      }
    }
  }

  /** A sampled image and its sampler in one binding. */
  record CombinedImageSampler(SampledImage image) implements Type {}

  /** The filtering and addressing rules, which the host chooses. */
  record Sampler() implements Type {}

  /**
   * A type that {@link RawSpirv#type} has declared under this name. Its values have no parts and no
   * layout, so they can be held in variables and passed around, but not lie in a buffer.
   */
  record Raw(String name) implements Type {
    @Override
    public String toString() {
      return name;
    }
  }
}
