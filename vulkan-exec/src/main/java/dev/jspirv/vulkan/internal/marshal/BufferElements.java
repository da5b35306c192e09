package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Transfer;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.DoubleToIntFunction;
import java.util.function.IntToDoubleFunction;

/**
 * The elements of a buffer: how they lie in memory, and how they travel as a Java array.
 *
 * @param <A> the Java array type
 */
public final class BufferElements<A> {
  public static final BufferElements<byte[]> BYTES =
      primitive(byte[].class, (w, a, i, n) -> w.put(a, i, n), (w, a, i, n) -> w.get(a, i, n));
  public static final BufferElements<short[]> SHORTS =
      primitive(
          short[].class,
          (w, a, i, n) -> w.asShortBuffer().put(a, i, n),
          (w, a, i, n) -> w.asShortBuffer().get(a, i, n));
  public static final BufferElements<char[]> CHARS =
      primitive(
          char[].class,
          (w, a, i, n) -> w.asCharBuffer().put(a, i, n),
          (w, a, i, n) -> w.asCharBuffer().get(a, i, n));
  public static final BufferElements<int[]> INTS =
      primitive(
          int[].class,
          (w, a, i, n) -> w.asIntBuffer().put(a, i, n),
          (w, a, i, n) -> w.asIntBuffer().get(a, i, n));
  public static final BufferElements<long[]> LONGS =
      primitive(
          long[].class,
          (w, a, i, n) -> w.asLongBuffer().put(a, i, n),
          (w, a, i, n) -> w.asLongBuffer().get(a, i, n));
  public static final BufferElements<float[]> FLOATS =
      primitive(
          float[].class,
          (w, a, i, n) -> w.asFloatBuffer().put(a, i, n),
          (w, a, i, n) -> w.asFloatBuffer().get(a, i, n));
  public static final BufferElements<double[]> DOUBLES =
      primitive(
          double[].class,
          (w, a, i, n) -> w.asDoubleBuffer().put(a, i, n),
          (w, a, i, n) -> w.asDoubleBuffer().get(a, i, n));
  public static final BufferElements<boolean[]> BOOLEANS =
      primitive(
          boolean[].class,
          (w, a, from, n) -> {
            for (int i = 0; i < n; i++) w.putInt(a[from + i] ? 1 : 0);
          },
          (w, a, from, n) -> {
            for (int i = 0; i < n; i++) a[from + i] = w.getInt() != 0;
          });

  public static final BufferElements<float[]> HALVES =
      narrowFloats(
          ScalarFormat.F16,
          bits -> Float.float16ToFloat((short) bits),
          value -> Float.floatToFloat16((float) value));
  public static final BufferElements<float[]> BFLOATS =
      narrowFloats(
          ScalarFormat.BF16,
          bits -> Float.intBitsToFloat(bits << Short.SIZE),
          value -> (int) ScalarFormat.BF16.fromDouble(value));

  /** Bytes that may stand for any type. */
  public static final BufferElements<byte[]> UNTYPED =
      primitive(byte[].class, BYTES.put, BYTES.get);

  /** A window may end inside a record, so records pass through the heap in batches this large. */
  private static final int RECORD_BATCH_BYTES = 1 << 22;

  private interface Mover<A> {
    void move(ByteBuffer window, A array, int from, int count);
  }

  private final Class<A> arrayType;
  private final DataType type;
  private final int stride;
  private final Mover<A> put;
  private final Mover<A> get;

  private BufferElements(
      Class<A> arrayType, DataType type, int stride, Mover<A> put, Mover<A> get) {
    this.arrayType = arrayType;
    this.type = type;
    this.stride = stride;
    this.put = put;
    this.get = get;
  }

  private static <A> BufferElements<A> primitive(Class<A> arrayType, Mover<A> put, Mover<A> get) {
    DataType.Scalar type = ScalarFormat.ofJava(arrayType.componentType()).type();
    return new BufferElements<>(arrayType, type, (int) type.size(), put, get);
  }

  /** Floats of 16 bits, which travel as floats. */
  private static BufferElements<float[]> narrowFloats(
      ScalarFormat format, IntToDoubleFunction widen, DoubleToIntFunction round) {
    return new BufferElements<>(
        float[].class,
        format.type(),
        Short.BYTES,
        (w, a, from, n) -> {
          for (int i = 0; i < n; i++) w.putShort((short) round.applyAsInt(a[from + i]));
        },
        (w, a, from, n) -> {
          for (int i = 0; i < n; i++) a[from + i] = (float) widen.applyAsDouble(w.getShort());
        });
  }

  /** The elements of any array of primitives or records, the latter by std430. */
  public static BufferElements<?> of(Class<?> arrayType) {
    for (BufferElements<?> known :
        List.of(INTS, FLOATS, BYTES, LONGS, DOUBLES, SHORTS, CHARS, BOOLEANS)) {
      if (known.arrayType == arrayType) return known;
    }
    return records(arrayType.componentType());
  }

  /** Whether the elements of an array of this class lie in a buffer themselves. */
  public static boolean holdsValuesOf(Class<?> element) {
    return element.isPrimitive() || element.isRecord() || element.isEnum();
  }

  /** Records laid out by std430. */
  public static <R> BufferElements<R[]> records(Class<R> recordType) {
    JavaLayout layout = new JavaLayout(BlockLayout.STD430);
    DataType.RuntimeArray array = layout.arrayOf(recordType);
    return records(recordType, array.element(), Math.toIntExact(array.stride()));
  }

  /**
   * Records laid out as a module has them.
   *
   * @throws Mismatch if the class does not have the shape of {@code type}
   */
  public static <R> BufferElements<R[]> records(Class<R> recordType, DataType type, int stride) {
    ValueCodec.require(recordType, type);
    @SuppressWarnings("unchecked") // The array type of R is R[].
    Class<R[]> arrayType = (Class<R[]>) recordType.arrayType();
    Mover<R[]> put =
        (window, array, from, count) -> {
          for (int i = 0; i < count; i++) {
            try {
              ValueCodec.put(
                  window, i * stride, type, ScalarCodec.stored(array[from + i], recordType));
            } catch (Mismatch mismatch) {
              throw mismatch.within("[" + (from + i) + "]");
            }
          }
        };
    Mover<R[]> get =
        (window, array, from, count) -> {
          for (int i = 0; i < count; i++) {
            try {
              Array.set(array, from + i, ValueCodec.get(window, i * stride, type, recordType));
            } catch (Mismatch mismatch) {
              throw mismatch.within("[" + (from + i) + "]");
            }
          }
        };
    return new BufferElements<>(arrayType, type, stride, put, get);
  }

  /** The same records, where a null element is written as zeros and not refused. */
  public BufferElements<A> withNullsAsZeros() {
    if (arrayType.componentType().isPrimitive() || arrayType.componentType().isEnum()) return this;
    Mover<A> skipping =
        (window, array, from, count) -> {
          for (int i = 0; i < count; i++) {
            if (Array.get(array, from + i) == null) continue;
            put.move(window.slice(i * stride, stride).order(window.order()), array, from + i, 1);
          }
        };
    return new BufferElements<>(arrayType, type, stride, skipping, get);
  }

  public Class<A> arrayType() {
    return arrayType;
  }

  public DataType type() {
    return type;
  }

  public int stride() {
    return stride;
  }

  /** The Java name of one element. */
  public String name() {
    return this == HALVES || this == BFLOATS
        ? type.describe()
        : arrayType.componentType().getSimpleName();
  }

  public A newArray(int length) {
    return arrayType.cast(Array.newInstance(arrayType.componentType(), length));
  }

  public void write(DeviceMemory memory, long offset, A array, int from, int count) {
    if (count == 0) return;
    if (arrayType.componentType().isPrimitive()) {
      memory.write(offset, (long) count * stride, transfer(put, array, from));
      return;
    }
    int batch = Math.max(1, RECORD_BATCH_BYTES / stride);
    for (long done = 0; done < count; done += batch) {
      int n = (int) Math.min(batch, count - done);
      byte[] bytes = new byte[n * stride];
      put.move(littleEndian(bytes), array, from + (int) done, n);
      BYTES.write(memory, offset + done * stride, bytes, 0, bytes.length);
    }
  }

  public void read(DeviceMemory memory, long offset, A array, int from, int count) {
    if (count == 0) return;
    if (arrayType.componentType().isPrimitive()) {
      memory.read(offset, (long) count * stride, transfer(get, array, from));
      return;
    }
    int batch = Math.max(1, RECORD_BATCH_BYTES / stride);
    for (long done = 0; done < count; done += batch) {
      int n = (int) Math.min(batch, count - done);
      byte[] bytes = new byte[n * stride];
      BYTES.read(memory, offset + done * stride, bytes, 0, bytes.length);
      get.move(littleEndian(bytes), array, from + (int) done, n);
    }
  }

  /** Moves primitives between an array and the start of a window. */
  void move(ByteBuffer window, A array, int from, int count, boolean isUpload) {
    (isUpload ? put : get).move(window, array, from, count);
  }

  private Transfer transfer(Mover<A> mover, A array, int from) {
    return (done, window) ->
        mover.move(window, array, from + (int) (done / stride), window.remaining() / stride);
  }

  public static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
