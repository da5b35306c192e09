package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.rules.MatrixTypes;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.vulkan.DeviceInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Words a device's cooperative matrices for people. */
public final class MatrixOffers {
  private MatrixOffers() {}

  /** A line for each set of types, as in {@code f16 * f16 + f32 as 16x16x16, 16x8x8}. */
  public static List<String> of(List<MatrixShape> shapes) {
    Map<String, StringJoiner> sizes = new LinkedHashMap<>();
    for (MatrixShape shape : shapes) {
      sizes
          .computeIfAbsent(
              MatrixTypes.describe(shape), types -> new StringJoiner(", ", types + " as ", ""))
          .add(shape.m() + "x" + shape.n() + "x" + shape.k());
    }
    return sizes.values().stream().map(StringJoiner::toString).toList();
  }

  /** The end of a refusal: the shapes of the wanted types if there are any, and else all. */
  static String beside(DeviceInfo device, String wanted) {
    if (device.matrixShapes().isEmpty()) return "\n  it offers no cooperative matrices";
    List<MatrixShape> alike =
        device.matrixShapes().stream()
            .filter(shape -> MatrixTypes.describe(shape).equals(wanted))
            .toList();
    return of(alike.isEmpty() ? device.matrixShapes() : alike).stream()
        .map(line -> "\n  it offers " + line)
        .collect(Collectors.joining());
  }
}
