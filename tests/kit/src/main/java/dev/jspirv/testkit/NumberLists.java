package dev.jspirv.testkit;

import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes Java values as the numbers that the command line reads to the bits that a pass had. */
final class NumberLists {
  private static final Scalar ADDRESS = new Scalar(Scalar.Kind.UNSIGNED, Long.SIZE);

  private NumberLists() {}

  /** Each number inside {@code value}, for its place in {@code type}. */
  static List<String> of(Object value, DataType type) {
    List<Scalar> places = scalarsOf(type);
    List<String> numbers = new ArrayList<>();
    for (Object scalar : Elements.scalars(value).toList()) {
      numbers.add(number(scalar, places.get(numbers.size() % places.size())));
    }
    return numbers;
  }

  /** The scalars of a type in order, with one element standing for a run-time array. */
  static List<Scalar> scalarsOf(DataType type) {
    return switch (type) {
      case Scalar scalar -> List.of(scalar);
      case DataType.Vector vector -> repeated(vector.component(), vector.count());
      case DataType.Matrix matrix -> repeated(matrix.column(), matrix.columns());
      case DataType.Array array -> repeated(array.element(), Math.toIntExact(array.length()));
      case DataType.RuntimeArray array -> scalarsOf(array.element());
      case DataType.Struct struct ->
          struct.members().stream().flatMap(member -> scalarsOf(member.type()).stream()).toList();
      case DataType.Opaque address -> List.of(ADDRESS);
      case DataType.Image image ->
          throw new IllegalArgumentException("the command line has no form for this image");
    };
  }

  private static List<Scalar> repeated(DataType part, int count) {
    return Collections.nCopies(count, scalarsOf(part)).stream().flatMap(List::stream).toList();
  }

  @SuppressWarnings("EnumOrdinal") // The ordinal is how a module sees an enum.
  private static String number(Object value, Scalar type) {
    return switch (value) {
      case Boolean truth when type.kind() != Scalar.Kind.SIGNED -> truth.toString();
      case Boolean truth -> truth ? "1" : "0";
      case Character character -> integer(character, type);
      case Enum<?> constant -> integer(constant.ordinal(), type);
      case Number number when type.kind() == Scalar.Kind.FLOAT -> floating(number, type);
      case Number number -> integer(number.longValue(), type);
      default -> throw new IllegalArgumentException("the command line has no form for " + value);
    };
  }

  /** Java has no unsigned types, so the module decides how the bits are read. */
  private static String integer(long value, Scalar type) {
    int spare = Long.SIZE - type.bits();
    return type.kind() == Scalar.Kind.SIGNED
        ? Long.toString(value << spare >> spare)
        : Long.toUnsignedString(value << spare >>> spare);
  }

  /** Text would lose the sign and payload of a NaN, so an unusual one is given by its bits. */
  private static String floating(Number value, Scalar type) {
    if (type.bits() == Short.SIZE) {
      return "0x%04x".formatted(Float.floatToFloat16(value.floatValue()));
    }
    if (type.bits() == Float.SIZE) {
      float single = value.floatValue();
      int bits = Float.floatToRawIntBits(single);
      return bits == Float.floatToIntBits(single) ? Float.toString(single) : "0x%x".formatted(bits);
    }
    double wide = value.doubleValue();
    long bits = Double.doubleToRawLongBits(wide);
    return bits == Double.doubleToLongBits(wide) ? Double.toString(wide) : "0x%x".formatted(bits);
  }
}
