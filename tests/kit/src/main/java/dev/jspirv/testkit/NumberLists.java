package dev.jspirv.testkit;

import dev.jspirv.spirv.internal.rules.ScalarBits;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import java.util.ArrayList;
import java.util.List;

/** Writes Java values as the numbers that the command line reads to the bits that a pass had. */
final class NumberLists {

  private NumberLists() {}

  /** Each number inside {@code value}, for its place in {@code type}. */
  static List<String> of(Object value, DataType type) {
    List<Scalar> places = scalarsOf(type);
    List<String> numbers = new ArrayList<>();
    for (Object scalar : AnyArray.scalars(value).toList()) {
      numbers.add(number(scalar, places.get(numbers.size() % places.size())));
    }
    return numbers;
  }

  /** The scalars of a type in order, with one element standing for a run-time array. */
  static List<Scalar> scalarsOf(DataType type) {
    if (type instanceof DataType.Image) {
      throw new IllegalArgumentException("the command line has no form for this image");
    }
    List<Scalar> scalars = new ArrayList<>();
    if (type instanceof DataType.RuntimeArray array) {
      scalars.addAll(scalarsOf(array.element()));
    } else if (type instanceof DataType.Struct struct) {
      struct.members().forEach(member -> scalars.addAll(scalarsOf(member.type())));
    } else {
      TypeParts.forEachScalar(type, (offset, scalar) -> scalars.add(scalar));
    }
    return scalars;
  }

  @SuppressWarnings("EnumOrdinal") // The ordinal is how a module sees an enum.
  private static String number(Object value, Scalar type) {
    return switch (value) {
      case Boolean truth when type.kind() != Scalar.Kind.SIGNED -> truth.toString();
      case Boolean truth -> truth ? "1" : "0";
      case Character character -> integer(character, type);
      case Enum<?> constant -> integer(constant.ordinal(), type);
      case Number number when ScalarFormat.isFloat(type) -> floating(number, type);
      case Number number -> integer(number.longValue(), type);
      default -> throw new IllegalArgumentException("the command line has no form for " + value);
    };
  }

  /** Java has no unsigned types, so the module decides how the bits are read. */
  private static String integer(long value, Scalar type) {
    return type.kind() == Scalar.Kind.SIGNED
        ? Long.toString(ScalarBits.signExtend(value, type.bits()))
        : Long.toUnsignedString(ScalarBits.truncate(value, type.bits()));
  }

  /** Text would lose the sign and payload of a NaN, so an unusual one is given by its bits. */
  private static String floating(Number value, Scalar type) {
    if (type.bits() < Float.SIZE) {
      return "0x%04x".formatted(ScalarFormat.of(type).orElseThrow().fromDouble(value.floatValue()));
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
