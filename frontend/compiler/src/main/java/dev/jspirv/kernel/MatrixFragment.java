package dev.jspirv.kernel;

import dev.jspirv.kernel.CooperativeMatrix.Order;
import dev.jspirv.kernel.internal.Exchange;
import dev.jspirv.kernel.internal.Lane;
import dev.jspirv.spirv.reflect.MatrixComponent;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/**
 * The elements of a {@link CooperativeMatrix} that one lane holds on the JVM: a run of them, row by
 * row.
 */
final class MatrixFragment {
  private static final int ALIGNMENT_BITS = 128;

  final MatrixUse use;
  final MatrixComponent component;
  final int rows;
  final int columns;

  /** Floats as their bits; integers extended by their signedness. */
  private final int[] elements;

  private final int first;

  MatrixFragment(MatrixUse use, MatrixComponent component, int rows, int columns) {
    this.use = use;
    this.component = component;
    this.rows = rows;
    this.columns = columns;
    require(!arraysOf(component).isEmpty(), "a cooperative matrix cannot hold " + component);
    require(rows > 0 && columns > 0, "a cooperative matrix cannot be " + rows + "x" + columns);
    int count = Math.multiplyExact(rows, columns);
    int share = Math.ceilDiv(count, Lane.current().subgroupSize());
    first = Lane.current().lane() * share;
    elements = new int[Math.clamp(count - first, 0, share)];
  }

  private static List<Class<?>> arraysOf(MatrixComponent component) {
    return switch (component) {
      case F16 -> List.of(short[].class, Half[].class);
      case BF16 -> List.of(short[].class, BFloat[].class);
      case F32 -> List.of(float[].class);
      case I8, U8 -> List.of(byte[].class);
      case I32, U32 -> List.of(int[].class);
      default -> List.of();
    };
  }

  int length() {
    return elements.length;
  }

  float get(int i) {
    return toFloat(elements[i]);
  }

  private float toFloat(int bits) {
    return switch (component) {
      case F16 -> new Half((short) bits).toFloat();
      case BF16 -> new BFloat((short) bits).toFloat();
      case F32 -> Float.intBitsToFloat(bits);
      case U32 -> (float) Integer.toUnsignedLong(bits);
      default -> (float) bits;
    };
  }

  int getInt(int i) {
    require(!component.isFloat(), this + " holds no integers");
    return elements[i];
  }

  void set(int i, float value) {
    elements[i] =
        switch (component) {
          case F16 -> Half.of(value).bits();
          case BF16 -> BFloat.of(value).bits();
          case F32 -> Float.floatToRawIntBits(value);
          default -> throw new IllegalArgumentException(this + " holds no floats");
        };
  }

  void set(int i, int value) {
    switch (component) {
      case I8 -> elements[i] = (byte) value;
      case U8 -> elements[i] = value & 0xFF;
      case I32, U32 -> elements[i] = value;
      default -> set(i, (float) value);
    }
  }

  void copyFrom(MatrixFragment other) {
    require(
        use == other.use && rows == other.rows && columns == other.columns,
        "cannot copy " + other + " to " + this);
    for (int i = 0; i < elements.length; i++) {
      if (component == other.component) {
        elements[i] = other.elements[i];
      } else if (component.isFloat()) {
        set(i, other.get(i));
      } else {
        set(i, other.getInt(i));
      }
    }
  }

  void read(Object array, int offset, int stride, Order order) {
    IntUnaryOperator place = locate(array, offset, stride, order, 0);
    for (int i = 0; i < elements.length; i++) {
      switch (Array.get(array, place.applyAsInt(i))) {
        case Half half -> elements[i] = half.bits();
        case BFloat bfloat -> elements[i] = bfloat.bits();
        case Short bits -> elements[i] = bits;
        case Float single -> set(i, single);
        case Object integer -> set(i, ((Number) integer).intValue());
      }
    }
  }

  void write(Object array, int offset, int stride, Order order) {
    IntUnaryOperator place =
        locate(array, offset, stride, order, order == Order.ROW_MAJOR ? columns : rows);
    for (int i = 0; i < elements.length; i++) {
      int at = place.applyAsInt(i);
      switch (array) {
        case Half[] halves -> halves[at] = new Half((short) elements[i]);
        case BFloat[] bfloats -> bfloats[at] = new BFloat((short) elements[i]);
        case short[] bits -> bits[at] = (short) elements[i];
        case float[] singles -> singles[at] = get(i);
        case byte[] bytes -> bytes[at] = (byte) elements[i];
        default -> ((int[]) array)[at] = elements[i];
      }
    }
  }

  /** Checks an access, and gives the index in the array of each of this lane's elements. */
  private IntUnaryOperator locate(
      Object array, int offset, int stride, Order order, int leastStride) {
    require(
        arraysOf(component).contains(array.getClass()),
        this + " cannot lie in a " + array.getClass().getSimpleName());
    List<Object> access = List.of(array, offset, stride, order);
    require(
        access.equals(meet().shared(List.class, () -> access)),
        "the lanes of a subgroup disagree on where a matrix lies");
    boolean byRow = order == Order.ROW_MAJOR;
    int adjacent = byRow ? columns : rows;
    int unit = Math.min(adjacent, ALIGNMENT_BITS / component.bits());
    if (stride < leastStride || offset % unit != 0 || stride % unit != 0) {
      throw new IllegalArgumentException(
          "A matrix at offset "
              + offset
              + " with stride "
              + stride
              + " is misaligned or overlaps itself");
    }
    if (offset < 0
        || offset + ((byRow ? rows : columns) - 1L) * stride + adjacent > Array.getLength(array)) {
      throw new ArrayIndexOutOfBoundsException(
          "A matrix at offset "
              + offset
              + " is out of bounds for length "
              + Array.getLength(array));
    }
    return i -> {
      int row = (first + i) / columns;
      int column = (first + i) % columns;
      return offset + (byRow ? row * stride + column : column * stride + row);
    };
  }

  void addProduct(MatrixFragment left, MatrixFragment right) {
    int inner = left.columns;
    require(
        use == MatrixUse.ACCUMULATOR
            && left.use == MatrixUse.LEFT
            && right.use == MatrixUse.RIGHT
            && left.rows == rows
            && right.columns == columns
            && right.rows == inner
            && left.component.isFloat() == component.isFloat()
            && right.component.isFloat() == component.isFloat(),
        "cannot add the product of " + left + " and " + right + " to " + this);
    int[][] whole =
        meet()
            .shared(
                int[][].class, () -> new int[][] {new int[rows * inner], new int[inner * columns]});
    left.copyInto(whole[0]);
    right.copyInto(whole[1]);
    meet();
    for (int i = 0; i < elements.length; i++) {
      int a = (first + i) / columns * inner;
      int b = (first + i) % columns;
      if (component.isFloat()) {
        double sum = get(i);
        for (int k = 0; k < inner; k++) {
          sum += (double) left.toFloat(whole[0][a + k]) * right.toFloat(whole[1][b + k * columns]);
        }
        set(i, (float) sum);
      } else {
        int sum = elements[i];
        for (int k = 0; k < inner; k++) sum += whole[0][a + k] * whole[1][b + k * columns];
        set(i, sum);
      }
    }
  }

  private void copyInto(int[] whole) {
    if (elements.length > 0) System.arraycopy(elements, 0, whole, first, elements.length);
  }

  private static Exchange meet() {
    Lane lane = Lane.current();
    Exchange lanes = lane.exchange(0);
    for (int other = 0; other < lane.subgroupSize(); other++) {
      if (!lanes.isActive(other)) {
        throw new IllegalStateException(
            "all "
                + lane.subgroupSize()
                + " lanes of a subgroup must use a cooperative matrix together, and lane "
                + other
                + " is not here");
      }
    }
    return lanes;
  }

  private static void require(boolean holds, String problem) {
    if (!holds) throw new IllegalArgumentException(problem);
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
