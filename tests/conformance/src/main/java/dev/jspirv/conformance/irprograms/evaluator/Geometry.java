package dev.jspirv.conformance.irprograms.evaluator;

import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Linear algebra in doubles. Each operand is an array of columns, be it only one. */
final class Geometry {
  private Geometry() {}

  static boolean handles(Expr.Apply call) {
    return switch (call.operation()) {
      case DOT,
          TRANSPOSE,
          OUTER_PRODUCT,
          DETERMINANT,
          INVERSE,
          LENGTH,
          DISTANCE,
          CROSS,
          NORMALIZE,
          FACE_FORWARD,
          REFLECT,
          REFRACT ->
          true;
      case MUL ->
          call.operands().stream().anyMatch(operand -> operand.type() instanceof Type.Matrix)
              && call.operands().stream().noneMatch(operand -> operand.type() instanceof Scalar);
      default -> false;
    };
  }

  static Datum apply(Expr.Apply call, List<Datum> operands) {
    Scalar scalar = Shapes.component(call.type());
    List<double[][]> all = operands.stream().map(operand -> columns(operand, scalar)).toList();
    double[][] a = all.getFirst();
    double[][] b = all.get(Math.min(1, all.size() - 1));
    double[][] result =
        switch (call.operation()) {
          case MUL -> product(a.length == 1 ? transpose(a) : a, b);
          case OUTER_PRODUCT -> product(a, transpose(b));
          case TRANSPOSE -> transpose(a);
          case DETERMINANT -> new double[][] {{determinant(a)}};
          case INVERSE -> table(a.length, a.length, (i, j) -> cofactor(a, j, i) / determinant(a));
          default -> new double[][] {vector(call.operation(), a[0], b[0], all.getLast()[0])};
        };
    var components = Arrays.stream(result).flatMapToDouble(Arrays::stream).iterator();
    return Datum.of(call.type(), type -> Numbers.encode(type, components.nextDouble()));
  }

  private static double[] vector(Operation operation, double[] a, double[] b, double[] c) {
    return switch (operation) {
      case DOT -> new double[] {dot(a, b)};
      case LENGTH -> new double[] {Math.sqrt(dot(a, a))};
      case DISTANCE -> vector(Operation.LENGTH, combine(1, a, -1, b), b, c);
      case NORMALIZE -> combine(1 / Math.sqrt(dot(a, a)), a, 0, a);
      case CROSS ->
          new double[] {
            a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
          };
      case FACE_FORWARD -> combine(dot(b, c) < 0 ? 1 : -1, a, 0, a);
      case REFLECT -> combine(1, a, -2 * dot(a, b), b);
      case REFRACT -> {
        double cosine = dot(a, b);
        yield combine(
            c[0], a, -c[0] * cosine - Math.sqrt(1 - c[0] * c[0] * (1 - cosine * cosine)), b);
      }
      default -> throw new IllegalArgumentException(operation.name());
    };
  }

  private static double[][] columns(Datum value, Scalar scalar) {
    List<Datum> columns = value.at(0) instanceof Datum.Parts ? value.parts() : List.of(value);
    int rows = columns.getFirst().parts().size();
    return table(
        columns.size(),
        rows,
        (column, row) -> Numbers.decode(scalar, columns.get(column).at(row).bits()));
  }

  private static double[][] table(
      int columns, int rows, BiFunction<Integer, Integer, Double> entry) {
    double[][] table = new double[columns][rows];
    for (int column = 0; column < columns; column++) {
      for (int row = 0; row < rows; row++) table[column][row] = entry.apply(column, row);
    }
    return table;
  }

  private static double dot(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }

  private static double[] combine(double s, double[] a, double t, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> s * a[i] + t * b[i]).toArray();
  }

  private static double[][] transpose(double[][] a) {
    return table(a[0].length, a.length, (column, row) -> a[row][column]);
  }

  private static double[][] product(double[][] a, double[][] b) {
    double[][] rows = transpose(a);
    return table(b.length, rows.length, (column, row) -> dot(rows[row], b[column]));
  }

  private static double determinant(double[][] a) {
    if (a.length == 0) return 1;
    return IntStream.range(0, a.length).mapToDouble(i -> a[i][0] * cofactor(a, i, 0)).sum();
  }

  private static double cofactor(double[][] a, int column, int row) {
    double[][] minor =
        table(a.length - 1, a.length - 1, (c, r) -> a[c < column ? c : c + 1][r < row ? r : r + 1]);
    return ((column + row) % 2 == 0 ? 1 : -1) * determinant(minor);
  }
}
