package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.vulkan.checker.internal.arithmetic.FloatOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The formulas of geometry, on the slots of floats of one precision. */
record VectorFormulas(StepEmitter emitter, IeeeFormat precision) {
  int number(double value) {
    return emitter.constant(precision.encode(value));
  }

  int add(int a, int b) {
    return emitter.apply(FloatOperations.add(precision), a, b);
  }

  int subtract(int a, int b) {
    return emitter.apply(FloatOperations.subtract(precision), a, b);
  }

  int multiply(int a, int b) {
    return emitter.apply(FloatOperations.multiply(precision), a, b);
  }

  int negate(int a) {
    return emitter.apply(IntegerOperations.xor(), a, emitter.constant(precision.signBit()));
  }

  int isNegative(int a) {
    return emitter.apply(FloatOperations.compare(precision, FloatOperations.LESS), a, number(0));
  }

  int sqrt(int a) {
    return emitter.apply(FloatOperations.unary(precision, Math::sqrt), a);
  }

  int dot(int[] a, int[] b) {
    return emitter.fold(FloatOperations.add(precision), each(a.length, i -> multiply(a[i], b[i])));
  }

  int length(int[] a) {
    return sqrt(dot(a, a));
  }

  int distance(int[] a, int[] b) {
    return length(each(a.length, i -> subtract(a[i], b[i])));
  }

  int[] normalize(int[] a) {
    int length = length(a);
    return each(a.length, i -> emitter.apply(FloatOperations.divide(precision), a[i], length));
  }

  int[] cross(int[] a, int[] b) {
    return each(
        3,
        i ->
            subtract(
                multiply(a[(i + 1) % 3], b[(i + 2) % 3]),
                multiply(b[(i + 1) % 3], a[(i + 2) % 3])));
  }

  int[] mix(int[] x, int[] y, int[] share) {
    return each(
        x.length,
        i -> add(multiply(x[i], subtract(number(1), share[i])), multiply(y[i], share[i])));
  }

  int[] faceForward(int[] normal, int[] incident, int[] reference) {
    int facing = isNegative(dot(reference, incident));
    return each(normal.length, i -> emitter.select(facing, normal[i], negate(normal[i])));
  }

  int[] reflect(int[] incident, int[] normal) {
    int twice = multiply(number(2), dot(normal, incident));
    return each(incident.length, i -> subtract(incident[i], multiply(twice, normal[i])));
  }

  int[] refract(int[] incident, int[] normal, int ratio) {
    int cosine = dot(normal, incident);
    int sineSquared = subtract(number(1), multiply(cosine, cosine));
    int k = subtract(number(1), multiply(multiply(ratio, ratio), sineSquared));
    int reflected = isNegative(k);
    int alongNormal = add(multiply(ratio, cosine), sqrt(k));
    return each(
        incident.length,
        i -> {
          int bent = subtract(multiply(ratio, incident[i]), multiply(alongNormal, normal[i]));
          return emitter.select(reflected, number(0), bent);
        });
  }

  int determinant(int[] matrix, int size) {
    if (size == 1) return matrix[0];
    return dot(Arrays.copyOf(matrix, size), each(size, row -> cofactor(matrix, size, 0, row)));
  }

  int[] inverse(int[] matrix, int size) {
    int determinant = determinant(matrix, size);
    LaneOperation divide =
        FloatOperations.divide(precision)
            .undefinedIf((a, b, c) -> precision.decode(b) == 0, "the inverse of a singular matrix");
    return each(
        matrix.length,
        i -> emitter.apply(divide, cofactor(matrix, size, i % size, i / size), determinant));
  }

  private int cofactor(int[] matrix, int size, int column, int row) {
    int[] minor =
        IntStream.range(0, matrix.length)
            .filter(i -> i / size != column && i % size != row)
            .map(i -> matrix[i])
            .toArray();
    int determinant = determinant(minor, size - 1);
    return (column + row) % 2 == 0 ? determinant : negate(determinant);
  }

  private static int[] each(int count, IntUnaryOperator slot) {
    return IntStream.range(0, count).map(slot).toArray();
  }
}
