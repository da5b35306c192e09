package dev.jspirv.cli.data;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** An array in NumPy's file format, whose numbers are taken in C order. */
public final class Npy {
  private static final int HEADER_ALIGNMENT = 64;

  private final NpyHeader header;
  private final ByteBuffer little;
  private final ByteBuffer big;
  private final long items;

  public Npy(byte[] file) {
    header = NpyHeader.read(file);
    little = Data.wrap(file);
    big = ByteBuffer.wrap(file);
    items = product(header.shape());
    long present = (long) file.length - header.dataOffset();
    if (present != items * header.itemSize()) {
      throw Failure.input(
          "has %d bytes of data, but its shape %s needs %d"
              .formatted(present, tuple(header.shape()), items * header.itemSize()));
    }
  }

  /** The product of the dimensions, or more than any file holds. */
  public static long product(List<Long> dimensions) {
    double product = 1;
    for (long dimension : dimensions) product = Math.min(product * (double) dimension, 0x1p40);
    return (long) product;
  }

  public List<Long> shape() {
    return header.shape();
  }

  /** The numbers, converted to the scalars of a layout. */
  public Data as(DataType type) {
    List<NpyHeader.Field> fields = header.fields();
    if (isStoredAs(type)) {
      Data data = Data.zeros(type, items);
      data.bytes().put(0, little, header.dataOffset(), data.size());
      return data;
    }
    long[] taken = {0};
    return Data.of(
        type,
        items * fields.size(),
        scalar -> {
          long index = taken[0]++;
          NpyHeader.Field field = fields.get((int) (index % fields.size()));
          long item = stored(index / fields.size());
          int offset = (int) (header.dataOffset() + item * header.itemSize() + field.offset());
          ByteBuffer bytes = field.order() == ByteOrder.BIG_ENDIAN ? big : little;
          return ScalarValues.convert(
              ScalarValues.get(bytes, offset, field.type()), field.type(), scalar);
        });
  }

  /** Whether the file's bytes are already those of a plain array of this type. */
  private boolean isStoredAs(DataType type) {
    return FlatLayout.unwrapped(type) instanceof DataType.RuntimeArray(Scalar scalar, long stride)
        && !header.fortranOrder()
        && header.itemSize() == stride
        && header.fields().equals(List.of(new NpyHeader.Field(0, scalar, ByteOrder.LITTLE_ENDIAN)));
  }

  /** Where the file keeps the item that C order puts at this index. */
  private long stored(long index) {
    if (!header.fortranOrder()) return index;
    long rest = index;
    long position = 0;
    for (long dimension : header.shape().reversed()) {
      position = position * dimension + rest % dimension;
      rest /= dimension;
    }
    return position;
  }

  /** Writes the numbers, in {@code shape} if that is how many there are. */
  public static void write(Data data, List<Long> shape, OutputStream file) throws IOException {
    DataType type = FlatLayout.unwrapped(data.type());
    Optional<Scalar> scalar = FlatLayout.uniformScalar(type);
    String descr;
    List<Long> dimensions;
    if (scalar.isPresent()) {
      descr = "'" + code(scalar.get()) + "'";
      boolean fits = !shape.isEmpty() && product(shape) == data.scalars();
      dimensions = fits ? shape : naturalShape(type);
    } else if (type instanceof DataType.Array array) {
      descr = descr(array.element());
      dimensions = new ArrayList<>(List.of(array.length()));
      if (!(array.element() instanceof DataType.Struct)) {
        dimensions.addAll(subarrayShape(array.element()));
      }
    } else {
      descr = descr(type);
      dimensions = List.of();
    }
    OutputStream out = new BufferedOutputStream(file, 1 << 16);
    writeHeader(
        "{'descr': %s, 'fortran_order': False, 'shape': %s, }".formatted(descr, tuple(dimensions)),
        out);
    out.write(packed(data));
    out.flush();
  }

  private static byte[] packed(Data data) {
    if (FlatLayout.unwrapped(data.type())
            instanceof DataType.Array(Scalar scalar, long length, long stride)
        && stride == scalar.size()
        && length * stride == data.size()) {
      return data.bytes().array();
    }
    int[] size = {0};
    TypeParts.forEachScalar(data.type(), (offset, type) -> size[0] += (int) type.size());
    ByteBuffer packed = ByteBuffer.allocate(size[0]).order(ByteOrder.LITTLE_ENDIAN);
    size[0] = 0;
    data.forEach(
        (scalar, bits) -> {
          ScalarValues.put(packed, size[0], scalar, bits);
          size[0] += (int) scalar.size();
        });
    return packed.array();
  }

  private static void writeHeader(String dict, OutputStream out) throws IOException {
    boolean small = dict.length() < 65_000;
    int prefix = small ? 10 : 12;
    String padded =
        dict + " ".repeat(-(prefix + dict.length() + 1) & (HEADER_ALIGNMENT - 1)) + "\n";
    ByteBuffer head = ByteBuffer.allocate(prefix).order(ByteOrder.LITTLE_ENDIAN);
    head.put(NpyHeader.MAGIC.getBytes(StandardCharsets.ISO_8859_1));
    head.put((byte) (small ? 1 : 2)).put((byte) 0);
    if (small) {
      head.putShort((short) padded.length());
    } else {
      head.putInt(padded.length());
    }
    out.write(head.array());
    out.write(padded.getBytes(StandardCharsets.ISO_8859_1));
  }

  /** The dimensions of a type whose scalars are all alike. */
  private static List<Long> naturalShape(DataType type) {
    List<Long> shape = new ArrayList<>(subarrayShape(type));
    if (innermost(type) instanceof DataType.Struct struct) shape.add(FlatLayout.count(struct));
    return shape;
  }

  private static List<Long> subarrayShape(DataType type) {
    return switch (type) {
      case DataType.Vector vector -> List.of((long) vector.count());
      case DataType.Matrix matrix ->
          List.of((long) matrix.columns(), (long) matrix.column().count());
      case DataType.Array array -> {
        List<Long> shape = new ArrayList<>(List.of(array.length()));
        shape.addAll(subarrayShape(array.element()));
        yield shape;
      }
      default -> List.of();
    };
  }

  private static DataType innermost(DataType type) {
    return type instanceof DataType.Array array ? innermost(array.element()) : type;
  }

  /** The dtype of what a type holds, without its dimensions. */
  private static String descr(DataType type) {
    if (!(innermost(type) instanceof DataType.Struct struct)) {
      return "'" + code(FlatLayout.uniformScalar(type).orElse(ScalarValues.U8)) + "'";
    }
    List<String> fields = new ArrayList<>();
    for (DataType.Member member : struct.members()) {
      String name = member.name().matches("\\w+") ? member.name() : "f" + fields.size();
      List<Long> shape = subarrayShape(member.type());
      fields.add(
          "('%s', %s%s)"
              .formatted(name, descr(member.type()), shape.isEmpty() ? "" : ", " + tuple(shape)));
    }
    return "[" + String.join(", ", fields) + "]";
  }

  private static String code(Scalar scalar) {
    String kind =
        switch (scalar.kind()) {
          case SIGNED -> "i";
          case BOOL, UNSIGNED -> "u";
          case FLOAT -> "f";
          // NumPy has no other floats, so these are written as their bits.
          default -> "u";
        };
    return (scalar.size() == 1 ? "|" : "<") + kind + scalar.size();
  }

  private static String tuple(List<Long> shape) {
    return shape.stream()
        .map(String::valueOf)
        .collect(Collectors.joining(", ", "(", shape.size() == 1 ? ",)" : ")"));
  }
}
