package dev.jspirv.cli.data;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;

/**
 * Little-endian memory together with its layout.
 *
 * @param type the layout, with no run-time array left in it
 * @param bytes a heap buffer, read and written by absolute position only
 */
public record Data(DataType type, ByteBuffer bytes) {

  /** What gives the bits of each scalar in turn. */
  public interface Source {
    long next(Scalar type);
  }

  /** What takes the bits of each scalar in turn. */
  public interface Sink {
    void accept(Scalar type, long bits);
  }

  /** Zeroed memory whose run-time array, if it has one, has this length. */
  public static Data zeros(DataType type, long length) {
    double size =
        FlatLayout.tail(type)
            .map(tail -> tail.offset() + (double) tail.array().stride() * (double) length)
            .orElse((double) type.size());
    if (size > UserFiles.MAX_BYTES) {
      throw Failure.usage("is larger than 2 GiB, the most that the command line holds");
    }
    return new Data(FlatLayout.sized(type, length), wrap(new byte[(int) size]));
  }

  /** Memory that holds this many scalars from a source. */
  public static Data of(DataType type, long scalars, Source source) {
    Data data = zeros(type, FlatLayout.lengthFor(type, scalars));
    TypeParts.forEachScalar(
        data.type,
        (offset, scalar) -> ScalarValues.put(data.bytes, offset, scalar, source.next(scalar)));
    return data;
  }

  /** Memory that holds these numbers. */
  public static Data parse(DataType type, List<String> numbers) {
    var next = numbers.iterator();
    return of(type, numbers.size(), scalar -> ScalarValues.parse(next.next(), scalar));
  }

  /** Bytes as they are, which must be a whole number of elements. */
  public static Data raw(DataType type, byte[] bytes) {
    Optional<FlatLayout.Tail> tail = FlatLayout.tail(type);
    long fixed = tail.map(FlatLayout.Tail::offset).orElse(type.size());
    String name = FlatLayout.unwrapped(type).describe();
    if (bytes.length < fixed) {
      throw Failure.input("has " + bytes.length + " bytes, but " + name + " needs " + fixed);
    }
    long stride = tail.map(found -> found.array().stride()).orElse(0L);
    if (stride == 0) return new Data(FlatLayout.sized(type, 0), wrap(bytes));
    if ((bytes.length - fixed) % stride != 0) {
      throw Failure.input(
          "has %d bytes, which is not a whole number of the %d-byte elements of %s"
              .formatted(bytes.length, stride, name));
    }
    return new Data(FlatLayout.sized(type, (bytes.length - fixed) / stride), wrap(bytes));
  }

  public static ByteBuffer wrap(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  public int size() {
    return bytes.capacity();
  }

  public long scalars() {
    return FlatLayout.count(type);
  }

  public void forEach(Sink sink) {
    TypeParts.forEachScalar(
        type, (offset, scalar) -> sink.accept(scalar, ScalarValues.get(bytes, offset, scalar)));
  }
}
