package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.reflect.DataType;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A struct around the bits of 16-bit floats, whose name says which: "16-bit floats" in docs/abi.md.
 * A module that holds them as integers needs no feature for the float type, and keeps every bit.
 */
public final class PackedFloats {
  private static final Pattern NAME = Pattern.compile("jspirv\\.(b?)f16(?:x([24]))?");

  private static final Map<String, String> RECORDS =
      Map.of(
          "dev.jspirv.kernel.Half", "jspirv.f16",
          "dev.jspirv.kernel.Half2", "jspirv.f16x2",
          "dev.jspirv.kernel.Half4", "jspirv.f16x4",
          "dev.jspirv.kernel.BFloat", "jspirv.bf16",
          "dev.jspirv.kernel.BFloat2", "jspirv.bf16x2",
          "dev.jspirv.kernel.BFloat4", "jspirv.bf16x4");

  private PackedFloats() {}

  /**
   * The name of the struct for one of the vocabulary's records, such as {@code
   * dev.jspirv.kernel.Half4}.
   */
  public static Optional<String> nameOfRecord(String className) {
    return Optional.ofNullable(RECORDS.get(className));
  }

  /** The scalar or vector of floats that a struct stands for, or else the struct itself. */
  public static DataType reflected(DataType.Struct struct) {
    if (!struct.name().startsWith("jspirv.")) return struct;
    Matcher name = NAME.matcher(struct.name());
    if (!name.matches()) return struct;
    int count = name.group(2) == null ? 1 : Integer.parseInt(name.group(2));
    if (struct.size() != (long) Short.BYTES * count) return struct;
    DataType.Scalar scalar = componentOf(name);
    return count == 1 ? scalar : new DataType.Vector(scalar, count);
  }

  /** The type of the floats in a struct of this name, if it holds such. */
  public static Optional<DataType.Scalar> componentOf(String structName) {
    return Optional.of(NAME.matcher(structName))
        .filter(Matcher::matches)
        .map(PackedFloats::componentOf);
  }

  private static DataType.Scalar componentOf(Matcher name) {
    return new DataType.Scalar(
        name.group(1).isEmpty() ? DataType.Scalar.Kind.FLOAT : DataType.Scalar.Kind.BFLOAT,
        Short.SIZE);
  }
}
