package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.spirv.reflect.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A push constant that is the address and the length of an array. "Large arrays" in docs/abi.md
 * gives the format.
 *
 * @param resourcesBefore how many of the parameters before it in the source take a binding
 * @param levels its elements; for a table, then the elements of its rows
 */
public record ArrayParameter(String name, int resourcesBefore, List<Level> levels) {
  /** The size of an address with its length. */
  public static final int BYTES = 2 * Long.BYTES;

  private static final String TAG = "jspirv.array/1";
  private static final int FIELDS_PER_LEVEL = 3;
  private static final List<DataType.Member> RAW = List.of(scalar(0, "u8"));

  /** The elements of an array, and what the kernel may do to them. */
  public record Level(
      boolean isRead, boolean isWritten, int stride, List<DataType.Member> scalars) {
    /** What its address must be a multiple of. */
    public int alignment() {
      return Integer.lowestOneBit(stride | BYTES);
    }

    /** Whether it is memory of no type, for which the unsigned byte stands, since Java has none. */
    public boolean isRaw() {
      return scalars.equals(RAW);
    }

    /** The bytes of a {@code ByteBuffer} or a {@code MemorySegment}. */
    public static Level raw(boolean isRead, boolean isWritten) {
      return new Level(isRead, isWritten, 1, RAW);
    }

    public Access access() {
      if (isWritten) return isRead ? Access.READ_WRITE : Access.WRITE;
      return isRead ? Access.READ : Access.NONE;
    }

    /** The block that a storage buffer of such elements would have. */
    public DataType block() {
      DataType element =
          scalars.size() == 1
              ? scalars.getFirst().type()
              : new DataType.Struct("", scalars, stride);
      return new DataType.Struct(
          "", List.of(new DataType.Member("", 0, new DataType.RuntimeArray(element, stride))), 0);
    }
  }

  /** A scalar of an element; its {@code type} is a name such as {@code f32}. */
  public static DataType.Member scalar(int offset, String type) {
    String letters = type.replaceFirst("\\d+$", "");
    DataType.Scalar.Kind kind =
        switch (letters) {
          case "i" -> DataType.Scalar.Kind.SIGNED;
          case "u" -> DataType.Scalar.Kind.UNSIGNED;
          case "f" -> DataType.Scalar.Kind.FLOAT;
          case "bf" -> DataType.Scalar.Kind.BFLOAT;
          default -> throw new IllegalArgumentException(type);
        };
    return new DataType.Member(
        "byte" + offset,
        offset,
        new DataType.Scalar(kind, Integer.parseInt(type.substring(letters.length()))));
  }

  public String encode() {
    List<Object> fields = new ArrayList<>(List.of(TAG, name, resourcesBefore));
    for (Level level : levels) {
      fields.add((level.isRead ? "r" : "") + (level.isWritten ? "w" : ""));
      fields.add(level.stride);
      fields.add(
          level.scalars.stream()
              .map(each -> each.offset() + ":" + each.type().describe())
              .collect(Collectors.joining(",")));
    }
    return AbiString.join(fields);
  }

  /**
   * Those that a module describes, by name.
   *
   * @throws SpirvException if a description is malformed
   */
  public static Map<String, ArrayParameter> of(SpirvModule module) {
    Map<String, ArrayParameter> all = new HashMap<>();
    for (Instruction at : module.section(Section.DEBUG_SOURCES)) {
      if (at.op() != Op.String || !at.operandString(0).startsWith(TAG + "|")) continue;
      try {
        ArrayParameter parameter = decode(AbiString.split(at.operandString(0)));
        all.put(parameter.name, parameter);
      } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
        throw new SpirvException(
            "the string \"" + at.operandString(0) + "\" does not describe an array");
      }
    }
    return all;
  }

  private static ArrayParameter decode(String[] fields) {
    List<Level> levels = new ArrayList<>();
    for (int at = 3; levels.isEmpty() || at < fields.length; at += FIELDS_PER_LEVEL) {
      List<DataType.Member> scalars = new ArrayList<>();
      for (String scalar : fields[at + 2].split(",", -1)) {
        String[] halves = scalar.split(":", -1);
        scalars.add(scalar(Integer.parseInt(halves[0]), halves[1]));
      }
      int stride = Integer.parseInt(fields[at + 1]);
      if (stride < 1) throw new IllegalArgumentException();
      levels.add(new Level(fields[at].contains("r"), fields[at].contains("w"), stride, scalars));
    }
    return new ArrayParameter(fields[1], Integer.parseInt(fields[2]), levels);
  }
}
