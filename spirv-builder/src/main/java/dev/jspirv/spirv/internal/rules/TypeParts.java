package dev.jspirv.spirv.internal.rules;

import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;

/** Takes a laid-out type apart: into members, elements, components, or a matrix's columns. */
public final class TypeParts {
  private static final Scalar ADDRESS = ScalarFormat.U64.type();

  private TypeParts() {}

  /** What is told each scalar's place. */
  public interface ScalarVisitor {
    void visit(int offset, Scalar type);
  }

  /** The number of parts, or -1 for a type without a fixed number of them. */
  public static int count(DataType type) {
    return switch (type) {
      case DataType.Vector vector -> vector.count();
      case DataType.Matrix matrix -> matrix.columns();
      case DataType.Array array -> (int) Math.min(array.length(), Integer.MAX_VALUE);
      case DataType.Struct struct -> struct.members().size();
      default -> -1;
    };
  }

  /** The type of a part. A column of a row-major matrix is an array, since it has gaps. */
  public static DataType part(DataType type, int index) {
    return switch (type) {
      case DataType.Vector vector -> vector.component();
      case DataType.Matrix m when m.rowMajor() ->
          new DataType.Array(m.column().component(), m.column().count(), m.stride());
      case DataType.Matrix matrix -> matrix.column();
      case DataType.Array array -> array.element();
      case DataType.RuntimeArray array -> array.element();
      case DataType.Struct struct -> struct.members().get(index).type();
      default -> throw noParts(type);
    };
  }

  /** The distance of a part from the start of the whole. */
  public static long offset(DataType type, int index) {
    return switch (type) {
      case DataType.Vector vector -> index * vector.component().size();
      case DataType.Matrix m -> index * (m.rowMajor() ? m.column().component().size() : m.stride());
      case DataType.Array array -> index * array.stride();
      case DataType.RuntimeArray array -> index * array.stride();
      case DataType.Struct struct -> struct.members().get(index).offset();
      default -> throw noParts(type);
    };
  }

  /** Visits, in order, the scalars outside any run-time array. An address counts as a u64. */
  public static void forEachScalar(DataType type, ScalarVisitor visitor) {
    forEachScalar(type, 0, visitor);
  }

  private static void forEachScalar(DataType type, long at, ScalarVisitor visitor) {
    if (type instanceof Scalar scalar) {
      visitor.visit(Math.toIntExact(at), scalar);
    } else if (type instanceof DataType.Opaque opaque) {
      if (opaque.size() > 0) visitor.visit(Math.toIntExact(at), ADDRESS);
    } else {
      int count = count(type);
      for (int i = 0; i < count; i++) forEachScalar(part(type, i), at + offset(type, i), visitor);
    }
  }

  private static IllegalArgumentException noParts(DataType type) {
    return new IllegalArgumentException(type.describe() + " has no parts");
  }
}
