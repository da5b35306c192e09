package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.javasource.JavaType.Functional;
import dev.jspirv.conformance.javasource.JavaType.Primitive;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The parts of the JDK that generated code calls. All are in Java 8. */
final class LibraryMethods {
  private static final Set<String> NAMES =
      words(
          """
          abs min max floor ceil rint round signum sqrt floorDiv floorMod addExact subtractExact
          negateExact toIntExact bitCount numberOfLeadingZeros numberOfTrailingZeros reverse
          reverseBytes rotateLeft rotateRight highestOneBit lowestOneBit compare compareUnsigned
          divideUnsigned remainderUnsigned toUnsignedLong isNaN isInfinite isFinite floatToIntBits
          intBitsToFloat doubleToLongBits longBitsToDouble hashCode sum getExponent
          """);
  private static final Set<String> DIVISIONS =
      words("floorDiv floorMod divideUnsigned remainderUnsigned");

  private static final List<Method> METHODS =
      Stream.of(Math.class, Integer.class, Long.class, Float.class, Double.class)
          .flatMap(type -> Arrays.stream(type.getMethods()))
          .filter(method -> NAMES.contains(method.getName()) && isStaticAndPrimitive(method))
          .filter(method -> !divides(method) || hasOneType(method))
          .sorted(Comparator.comparing(Method::toString))
          .toList();

  static final List<Functional> INTERFACES =
      List.of(
          functional(
              "IntBinaryOperator",
              "applyAsInt",
              Primitive.INT,
              Primitive.INT,
              2,
              "Math::max",
              "Integer::sum",
              "Integer::rotateLeft"),
          functional(
              "LongUnaryOperator",
              "applyAsLong",
              Primitive.LONG,
              Primitive.LONG,
              1,
              "Long::reverse",
              "Math::abs",
              "Long::bitCount"),
          functional(
              "DoubleBinaryOperator",
              "applyAsDouble",
              Primitive.DOUBLE,
              Primitive.DOUBLE,
              2,
              "Math::min",
              "Double::sum"),
          functional(
              "DoublePredicate", "test", Primitive.BOOLEAN, Primitive.DOUBLE, 1, "Double::isNaN"),
          functional(
              "IntToLongFunction",
              "applyAsLong",
              Primitive.LONG,
              Primitive.INT,
              1,
              "Integer::toUnsignedLong",
              "Long::reverseBytes"));

  private LibraryMethods() {}

  static List<Method> returning(Primitive type) {
    return METHODS.stream().filter(method -> method.getReturnType() == type.reflected).toList();
  }

  /** Whether the last parameter is a divisor. */
  static boolean divides(Method method) {
    return DIVISIONS.contains(method.getName());
  }

  static boolean isStaticAndPrimitive(Method method) {
    return Modifier.isStatic(method.getModifiers())
        && method.getReturnType() != void.class
        && method.getReturnType().isPrimitive()
        && Arrays.stream(method.getParameterTypes()).allMatch(Class::isPrimitive);
  }

  private static boolean hasOneType(Method method) {
    return Arrays.stream(method.getParameterTypes()).allMatch(method.getReturnType()::equals);
  }

  private static Functional functional(
      String name, String method, JavaType result, JavaType parameter, int arity, String... fits) {
    List<JavaType> parameters = Stream.generate(() -> parameter).limit(arity).toList();
    return new Functional("java.util.function." + name, method, result, parameters, List.of(fits));
  }

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}
