package dev.jspirv.cli.data;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the head of a .npy file says.
 *
 * @param fields the scalars of one item: one, unless the array is structured
 * @param itemSize the bytes of one item
 * @param dataOffset where the items start
 */
record NpyHeader(
    List<Field> fields, int itemSize, List<Long> shape, boolean fortranOrder, int dataOffset) {
  static final String MAGIC = "\u0093NUMPY";

  private static final int MAX_FIELDS = 65_536;
  private static final Pattern TYPE = Pattern.compile("([<>=|]?)([biufV])([0-9]{1,6})");

  record Field(int offset, Scalar type, ByteOrder order) {}

  static NpyHeader read(byte[] file) {
    String start = new String(file, 0, Math.min(file.length, 6), StandardCharsets.ISO_8859_1);
    if (start.startsWith("PK")) {
      throw Failure.input("is a zip archive (.npz); save one array with numpy.save");
    }
    if (!start.equals(MAGIC)) throw Failure.input("is not a .npy file: it lacks NumPy's mark");
    if (file.length < 12) throw Failure.input("ends inside its header");
    int version = file[6];
    if (version < 1 || version > 3) {
      throw Failure.input("is a .npy file of version " + version + "; 1 to 3 are known");
    }
    ByteBuffer bytes = Data.wrap(file);
    int from = version == 1 ? 10 : 12;
    long length =
        version == 1
            ? Short.toUnsignedLong(bytes.getShort(8))
            : Integer.toUnsignedLong(bytes.getInt(8));
    if (length > file.length - from) throw Failure.input("ends inside its header");
    String text = new String(file, from, (int) length, StandardCharsets.UTF_8);
    if (!(PythonLiteral.parse(text) instanceof Map<?, ?> header
        && header.get("fortran_order") instanceof Boolean fortran
        && header.get("shape") instanceof List<?> shape
        && header.containsKey("descr"))) {
      throw Failure.input("has a header without descr, fortran_order or shape");
    }
    List<Field> fields = new ArrayList<>();
    int itemSize = addFields(header.get("descr"), 0, fields);
    if (fields.isEmpty()) throw Failure.input("holds no numbers");
    return new NpyHeader(fields, itemSize, dimensions(shape), fortran, from + (int) length);
  }

  private static List<Long> dimensions(List<?> shape) {
    List<Long> dimensions = new ArrayList<>();
    for (Object dimension : shape) {
      if (!(dimension instanceof Long value)) throw Failure.input("has a malformed shape");
      dimensions.add(value);
    }
    return dimensions;
  }

  /** Adds the scalars of a type at an offset, and returns where it ends. */
  private static int addFields(@Nullable Object descr, int offset, List<Field> fields) {
    if (fields.size() > MAX_FIELDS || offset > 16 * MAX_FIELDS) throw tooWide();
    if (descr instanceof String name) return addScalar(name, offset, fields);
    if (!(descr instanceof List<?> members)) throw Failure.input("has a malformed descr");
    int end = offset;
    for (Object member : members) {
      if (!(member instanceof List<?> parts) || parts.size() < 2) {
        throw Failure.input("has a malformed descr");
      }
      long repeats =
          parts.size() > 2 && parts.get(2) instanceof List<?> shape
              ? Npy.product(dimensions(shape))
              : 1;
      if (repeats > MAX_FIELDS) throw tooWide();
      for (long i = 0; i < repeats; i++) {
        int before = end;
        end = addFields(parts.get(1), end, fields);
        if (end == before) break;
      }
    }
    return end;
  }

  private static Failure tooWide() {
    return Failure.input("has items of more than " + MAX_FIELDS + " numbers");
  }

  private static int addScalar(String name, int offset, List<Field> fields) {
    Matcher parts = TYPE.matcher(name);
    if (!parts.matches()) throw unreadable(name);
    int size = Integer.parseInt(parts.group(3));
    String code = parts.group(2);
    if (code.equals("V")) return offset + size;
    if (Integer.bitCount(size) != 1 || size > 8 || (code.equals("f") && size == 1)) {
      throw unreadable(name);
    }
    Scalar.Kind kind =
        switch (code) {
          case "b" -> Scalar.Kind.BOOL;
          case "i" -> Scalar.Kind.SIGNED;
          case "u" -> Scalar.Kind.UNSIGNED;
          default -> Scalar.Kind.FLOAT;
        };
    ByteOrder order = parts.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    fields.add(new Field(offset, new Scalar(kind, size * 8), order));
    return offset + size;
  }

  private static Failure unreadable(String name) {
    String code = name.replaceFirst("^[<>=|]", "");
    String what =
        switch (code.isEmpty() ? ' ' : code.charAt(0)) {
          case 'c' -> "complex numbers";
          case 'O' -> "pickled objects";
          case 'S', 'U' -> "strings";
          case 'M', 'm' -> "dates or durations";
          default -> "values";
        };
    return Failure.input(
        "holds %s of dtype '%s'; bools, and integers and floats of up to 64 bits, can be read"
            .formatted(what, name));
  }
}
