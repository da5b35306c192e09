package dev.jspirv.ir;

import dev.jspirv.ir.internal.type.LayoutCalculator;
import java.util.Arrays;
import java.util.List;

/**
 * The rules that place data in memory that the host sees. All figures are in bytes. A bool takes
 * four, and matrices are column-major.
 */
public enum Layout {
  /** The default for storage buffers and push constants. */
  STD430,
  /** The default for uniform buffers: arrays, matrix columns and structs align to 16. */
  STD140,
  /** Everything aligns to its scalars, as in C. It needs the feature scalarBlockLayout. */
  SCALAR;

  /** The size, with a struct's padding at the end. A runtime array counts as empty. */
  public int size(Type type) {
    return new LayoutCalculator(this).size(type);
  }

  /** The number that the offset of this type is a multiple of. */
  public int alignment(Type type) {
    return new LayoutCalculator(this).alignment(type);
  }

  /** The distance between the elements of an array of {@code element}. */
  public int arrayStride(Type element) {
    return new LayoutCalculator(this).stride(element);
  }

  /** The distance between the columns of a matrix. */
  public int matrixStride(Type.Matrix matrix) {
    return arrayStride(matrix.column());
  }

  /** The offset of each field, in order. */
  public List<Integer> offsets(Type.Struct struct) {
    return Arrays.stream(new LayoutCalculator(this).offsets(struct)).boxed().toList();
  }

  /** The offset of one field. */
  public int offset(Type.Struct struct, String field) {
    return new LayoutCalculator(this).offsets(struct)[struct.indexOf(field)];
  }
}
