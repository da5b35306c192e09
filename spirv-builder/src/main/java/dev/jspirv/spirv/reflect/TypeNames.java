package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.internal.rules.ScalarFormat;
import java.util.Locale;

/** Short names of types, for tables and messages. */
final class TypeNames {
  private TypeNames() {}

  static String of(DataType type) {
    return switch (type) {
      case DataType.Scalar scalar ->
          switch (scalar.kind()) {
            case BOOL -> "bool";
            case SIGNED -> "i" + scalar.bits();
            case UNSIGNED -> "u" + scalar.bits();
            case FLOAT -> "f" + scalar.bits();
            default -> ScalarFormat.of(scalar).map(ScalarFormat::toString).orElse("float");
          };
      case DataType.Vector vector -> of(vector.component()) + "x" + vector.count();
      case DataType.Matrix matrix ->
          "mat%dx%d<%s>"
              .formatted(
                  matrix.columns(), matrix.column().count(), of(matrix.column().component()));
      case DataType.Array array -> outermost(of(array.element()), "[" + array.length() + "]");
      case DataType.RuntimeArray array -> outermost(of(array.element()), "[]");
      case DataType.Struct struct -> struct.name().isEmpty() ? "struct" : struct.name();
      case DataType.Image image ->
          "image%s%s%s<%s, %s>"
              .formatted(
                  image.dim().spelling(),
                  image.multisampled() ? "MS" : "",
                  image.arrayed() ? "Array" : "",
                  of(image.texel()),
                  image.format().spelling().toLowerCase(Locale.ROOT));
      case DataType.Opaque opaque -> opaque.name();
    };
  }

  /** Dimensions read from the outside in, as in Java. */
  private static String outermost(String element, String dimension) {
    int first = element.indexOf('[');
    return first < 0
        ? element + dimension
        : element.substring(0, first) + dimension + element.substring(first);
  }
}
