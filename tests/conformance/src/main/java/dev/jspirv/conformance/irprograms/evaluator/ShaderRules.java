package dev.jspirv.conformance.irprograms.evaluator;

import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Derivative;
import dev.jspirv.ir.Interpolation;
import dev.jspirv.ir.Type;
import java.util.List;

/** The inputs of vertices and fragments, and differences within quads. */
final class ShaderRules {
  private ShaderRules() {}

  static Datum input(Resource input, int group, int index) {
    int pixel = group * Grid.GROUP_SIZE + index;
    double x = pixel % Grid.PICTURE_SIDE + 0.5;
    double y = Math.floorDiv(pixel, Grid.PICTURE_SIDE) + 0.5;
    if (input.role() instanceof Resource.Located located) {
      return located.interpolation() == Interpolation.FLAT
          ? Datum.edge(input.type(), 0)
          : floats(x, y);
    }
    return switch (BuiltIn.valueOf(input.name())) {
      case VERTEX_INDEX -> new Datum.Bits(index);
      case INSTANCE_INDEX -> new Datum.Bits(group);
      case FRAG_COORD -> floats(x, y, 0, 1);
      case FRONT_FACING -> Datum.of(true);
      case HELPER_INVOCATION -> Datum.of(false);
      default -> throw new IllegalArgumentException(input.name() + " has no defined value");
    };
  }

  private static Datum floats(double... numbers) {
    return Datum.of(numbers.length, i -> new Datum.Bits(Numbers.encode(Type.F32, numbers[i])));
  }

  /** The fine derivative in one lane, given the values of whole rows of pixels. */
  static Datum derivative(Derivative kind, List<Datum> values, int lane) {
    int width = values.getFirst().parts().size();
    Datum all =
        Datum.of(
            width,
            part -> {
              double alongX = difference(values, lane, 1, part);
              double alongY = difference(values, lane, Grid.PICTURE_SIDE, part);
              double result =
                  switch (kind) {
                    case X, X_FINE, X_COARSE -> alongX;
                    case Y, Y_FINE, Y_COARSE -> alongY;
                    case WIDTH, WIDTH_FINE, WIDTH_COARSE -> Math.abs(alongX) + Math.abs(alongY);
                  };
              return new Datum.Bits(Numbers.encode(Type.F32, result));
            });
    return width == 1 ? all.at(0) : all;
  }

  private static double difference(List<Datum> values, int lane, int step, int part) {
    return Numbers.decode(Type.F32, values.get(lane | step).at(part).bits())
        - Numbers.decode(Type.F32, values.get(lane & ~step).at(part).bits());
  }
}
