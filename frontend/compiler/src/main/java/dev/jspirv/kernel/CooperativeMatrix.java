package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.spirv.reflect.MatrixComponent;
import java.util.Arrays;

/**
 * A small matrix that the lanes of a subgroup hold between them, and multiply on tensor cores.
 *
 * <pre>{@code
 * var a = CooperativeMatrix.left(F16, m, k);
 * var b = CooperativeMatrix.right(F16, k, n);
 * var sums = CooperativeMatrix.accumulator(F32, m, n);
 * a.load(left, 0, k, ROW_MAJOR);
 * b.load(right, 0, n, ROW_MAJOR);
 * sums.addProduct(a, b);
 * sums.store(out, 0, n, ROW_MAJOR);
 * }</pre>
 *
 * <p>Each device has its own shapes, so take the sizes as {@link Specialized} parameters. A matrix
 * is mutable, and starts as zeros. All lanes must call {@code load}, {@code store} and {@link
 * #addProduct} together, with the same arguments.
 *
 * <p>The array of a load or a store is a buffer or is {@link Shared}. The matrix starts at {@code
 * offset}, and {@code stride} leads from one row to the next, or one column by {@link
 * Order#COLUMN_MAJOR}. Both count elements, and must be multiples of 16 bytes, or of that row's or
 * column's size if it is less. A load may have a stride of 0, which repeats one row or column.
 */
public final class CooperativeMatrix {
  /** Which elements are adjacent in an array. */
  public enum Order {
    /** Those of a row. */
    ROW_MAJOR,
    /** Those of a column. */
    COLUMN_MAJOR
  }

  // The compiler makes objects of these fields itself, with a variable in place of the fragments.
  private final MatrixUse use;
  private final MatrixComponent component;
  private final int rows;
  private final int columns;
  private final MatrixFragment[] fragments;
  private final int index;

  private CooperativeMatrix(MatrixFragment[] fragments, int index) {
    this.use = fragments[index].use;
    this.component = fragments[index].component;
    this.rows = fragments[index].rows;
    this.columns = fragments[index].columns;
    this.fragments = fragments;
    this.index = index;
  }

  /** Returns a left factor of m rows and k columns. */
  public static CooperativeMatrix left(MatrixComponent component, int m, int k) {
    return create(MatrixUse.LEFT, component, m, k, 1)[0];
  }

  /** Returns a right factor of k rows and n columns. */
  public static CooperativeMatrix right(MatrixComponent component, int k, int n) {
    return create(MatrixUse.RIGHT, component, k, n, 1)[0];
  }

  /** Returns a matrix of m rows and n columns to which products can be added. */
  public static CooperativeMatrix accumulator(MatrixComponent component, int m, int n) {
    return create(MatrixUse.ACCUMULATOR, component, m, n, 1)[0];
  }

  /**
   * Returns a constant number of new matrices of this one's type. A loop can index them, and they
   * stay in registers if it is {@linkplain Hints#unroll unrolled}.
   */
  public CooperativeMatrix[] newArray(int count) {
    return create(use, component, rows, columns, count);
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /** Reads a matrix of the bits of {@code F16} or {@code BF16}. */
  public void load(short[] array, int offset, int stride, Order order) {
    read(array, offset, stride, order);
  }

  /** Reads a matrix of {@code F16}. */
  public void load(Half[] array, int offset, int stride, Order order) {
    read(array, offset, stride, order);
  }

  /** Reads a matrix of {@code BF16}. */
  public void load(BFloat[] array, int offset, int stride, Order order) {
    read(array, offset, stride, order);
  }

  /** Reads a matrix of {@code F32}. */
  public void load(float[] array, int offset, int stride, Order order) {
    read(array, offset, stride, order);
  }

  /** Reads a matrix of {@code I8} or {@code U8}. */
  public void load(byte[] array, int offset, int stride, Order order) {
    read(array, offset, stride, order);
  }

  /** Reads a matrix of {@code I32} or {@code U32}. */
  public void load(int[] array, int offset, int stride, Order order) {
    read(array, offset, stride, order);
  }

  /** Writes a matrix of the bits of {@code F16} or {@code BF16}. */
  public void store(short[] array, int offset, int stride, Order order) {
    write(array, offset, stride, order);
  }

  /** Writes a matrix of {@code F16}. */
  public void store(Half[] array, int offset, int stride, Order order) {
    write(array, offset, stride, order);
  }

  /** Writes a matrix of {@code BF16}. */
  public void store(BFloat[] array, int offset, int stride, Order order) {
    write(array, offset, stride, order);
  }

  /** Writes a matrix of {@code F32}. */
  public void store(float[] array, int offset, int stride, Order order) {
    write(array, offset, stride, order);
  }

  /** Writes a matrix of {@code I8} or {@code U8}. */
  public void store(byte[] array, int offset, int stride, Order order) {
    write(array, offset, stride, order);
  }

  /** Writes a matrix of {@code I32} or {@code U32}. */
  public void store(int[] array, int offset, int stride, Order order) {
    write(array, offset, stride, order);
  }

  /**
   * Adds the product of a left and a right factor to this accumulator. Integers wrap. The device
   * chooses the order and the precision in which floats are summed.
   */
  @Intrinsic
  public void addProduct(CooperativeMatrix left, CooperativeMatrix right) {
    own().addProduct(left.own(), right.own());
  }

  /**
   * Takes the elements of a matrix of the same shape and use, converted to this one's type. Floats
   * cannot become integers. The device chooses which way to round to {@code BF16}.
   */
  @Intrinsic
  public void copyFrom(CooperativeMatrix other) {
    own().copyFrom(other.own());
  }

  /** Sets every element of a matrix of floats. */
  @Intrinsic
  public void fill(float value) {
    for (int i = 0; i < length(); i++) set(i, value);
  }

  /** Sets every element. */
  @Intrinsic
  public void fill(int value) {
    for (int i = 0; i < length(); i++) set(i, value);
  }

  /**
   * Returns how many elements this lane holds. The device chooses which they are, but they are the
   * same in all matrices of one type.
   */
  @Intrinsic
  public int length() {
    return own().length();
  }

  /** Returns one of this lane's elements, as a float. */
  @Intrinsic
  public float get(int i) {
    return own().get(i);
  }

  /** Returns one of this lane's elements of a matrix of integers. */
  @Intrinsic
  public int getInt(int i) {
    return own().getInt(i);
  }

  /** Replaces one of this lane's elements of a matrix of floats, by the nearest number. */
  @Intrinsic
  public void set(int i, float value) {
    own().set(i, value);
  }

  /** Replaces one of this lane's elements. A narrow integer keeps the low bits. */
  @Intrinsic
  public void set(int i, int value) {
    own().set(i, value);
  }

  @Intrinsic
  private static CooperativeMatrix[] create(
      MatrixUse use, MatrixComponent component, int rows, int columns, int count) {
    MatrixFragment[] fragments = new MatrixFragment[count];
    Arrays.setAll(fragments, i -> new MatrixFragment(use, component, rows, columns));
    CooperativeMatrix[] matrices = new CooperativeMatrix[count];
    Arrays.setAll(matrices, i -> new CooperativeMatrix(fragments, i));
    return matrices;
  }

  @Intrinsic
  private void read(Object array, int offset, int stride, Order order) {
    own().read(array, offset, stride, order);
  }

  @Intrinsic
  private void write(Object array, int offset, int stride, Order order) {
    own().write(array, offset, stride, order);
  }

  private MatrixFragment own() {
    return fragments[index];
  }
}
