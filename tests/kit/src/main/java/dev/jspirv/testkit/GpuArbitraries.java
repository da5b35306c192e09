package dev.jspirv.testkit;

import dev.jspirv.vulkan.Extent;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;

/** jqwik arbitraries that aim at the edges where kernels fail. All of them shrink toward zero. */
public final class GpuArbitraries {
  private static final int GENERATOR_SIZE = 1000;
  private static final float[] ODD_FLOATS = {
    Float.NaN, Float.POSITIVE_INFINITY, 0, 1, Float.MAX_VALUE, Float.MIN_NORMAL, 0x1p24f, 0x1p31f
  };
  private static final double[] ODD_DOUBLES = {
    Double.NaN, Double.POSITIVE_INFINITY, 0, 1, Double.MAX_VALUE, Double.MIN_NORMAL, 0x1p53, 0x1p63
  };

  private GpuArbitraries() {}

  /**
   * Lengths from {@code min} to {@code max}: mostly the two least, the greatest, and those at or
   * beside a small multiple of a power of two, as subgroups, workgroups and tiles are.
   */
  public static Arbitrary<Integer> lengths(int min, int max) {
    requireRange(min, max);
    return Arbitraries.integers()
        .between(min, max)
        .withDistribution(drawnBy(random -> length(random, min, max)));
  }

  /** Ints: small ones, the extremes, powers of two and their neighbours, and any other. */
  public static Arbitrary<Integer> ints() {
    return Arbitraries.integers()
        .withDistribution(drawnBy(random -> integer(random, Integer.SIZE)));
  }

  /** Longs, as {@link #ints()} are drawn. */
  public static Arbitrary<Long> longs() {
    return Arbitraries.longs().withDistribution(drawnBy(random -> integer(random, Long.SIZE)));
  }

  /**
   * Floats of both signs: NaN, infinities, zeros, extremes, small fractions and any other. There
   * are no subnormals, which devices may flush to zero.
   */
  public static Arbitrary<Float> floats() {
    return Arbitraries.integers()
        .withDistribution(drawnBy(random -> Float.floatToIntBits(anyFloat(random))))
        .withoutEdgeCases()
        .map(Float::intBitsToFloat)
        .map(value -> Math.abs(value) < Float.MIN_NORMAL ? Math.copySign(0f, value) : value);
  }

  /** Doubles, as {@link #floats()} are drawn. */
  public static Arbitrary<Double> doubles() {
    return Arbitraries.longs()
        .withDistribution(drawnBy(random -> Double.doubleToLongBits(anyDouble(random))))
        .withoutEdgeCases()
        .map(Double::longBitsToDouble)
        .map(value -> Math.abs(value) < Double.MIN_NORMAL ? Math.copySign(0d, value) : value);
  }

  /** Records whose components are primitives, drawn as above, or other such records. */
  public static <R extends Record> Arbitrary<R> records(Class<R> type) {
    Class<?>[] types =
        Arrays.stream(type.getRecordComponents())
            .map(RecordComponent::getType)
            .toArray(Class<?>[]::new);
    List<Arbitrary<Object>> components =
        Stream.of(types).map(c -> component(c).asGeneric()).toList();
    try {
      Constructor<R> constructor = type.getDeclaredConstructor(types);
      constructor.setAccessible(true);
      return Combinators.combine(components).as(values -> construct(constructor, values));
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type.getName() + " has no canonical constructor", e);
    }
  }

  /** Arrays of {@link #ints()}, of {@link #lengths} up to {@code maxLength}. */
  public static Arbitrary<int[]> intArrays(int maxLength) {
    return arrays(int[].class, ints(), 0, maxLength);
  }

  /** Arrays of {@link #longs()}, of {@link #lengths} up to {@code maxLength}. */
  public static Arbitrary<long[]> longArrays(int maxLength) {
    return arrays(long[].class, longs(), 0, maxLength);
  }

  /** Arrays of {@link #floats()}, of {@link #lengths} up to {@code maxLength}. */
  public static Arbitrary<float[]> floatArrays(int maxLength) {
    return arrays(float[].class, floats(), 0, maxLength);
  }

  /** Arrays of keys from 0 to {@code bins - 1}, most of which hold only a few different keys. */
  public static Arbitrary<int[]> collidingKeys(int bins, int maxLength) {
    if (bins < 1) throw new IllegalArgumentException("there must be a bin, but there are " + bins);
    int[] varieties = {1, 2, 5, 17, Integer.MAX_VALUE};
    return arrays(int[].class, lengths(0, bins - 1), 0, maxLength, varieties);
  }

  /**
   * Arrays of any element, of {@link #lengths} in a range. They shrink by whole runs of elements,
   * so in far fewer dispatches than jqwik's own.
   *
   * @param arrayType such as {@code byte[].class} or {@code Particle[].class}
   */
  public static <A> Arbitrary<A> arrays(
      Class<A> arrayType, Arbitrary<?> elements, int minLength, int maxLength) {
    return arrays(arrayType, elements, minLength, maxLength, new int[] {Integer.MAX_VALUE});
  }

  /** Pictures whose sides are {@link #lengths} up to {@code maxSide}. */
  public static Arbitrary<Picture> pictures(int maxSide) {
    return Combinators.combine(lengths(1, maxSide), lengths(1, maxSide), Arbitraries.longs())
        .as(
            (width, height, seed) -> {
              Random random = new Random(seed);
              return Picture.of(
                  width, height, (x, y) -> seed == 0 ? 0 : (int) integer(random, Integer.SIZE));
            });
  }

  /** Dispatch sizes in one, two and three dimensions, of 1 to {@code maxCount} cells in all. */
  public static Arbitrary<Extent> shapes(int maxCount) {
    Arbitrary<Integer> side = lengths(1, maxCount);
    return Combinators.combine(Arbitraries.integers().between(1, 3), side, side, side)
        .as(
            (dimensions, x, y, z) -> {
              int depth = dimensions < 3 ? 1 : wrap(z, (int) Math.cbrt(maxCount));
              int height = dimensions < 2 ? 1 : wrap(y, (int) Math.sqrt((double) maxCount / depth));
              return new Extent(wrap(x, maxCount / depth / height), height, depth);
            });
  }

  private static int wrap(int side, int limit) {
    return (side - 1) % limit + 1;
  }

  private static <T, A> Arbitrary<A> arrays(
      Class<A> arrayType, Arbitrary<T> elements, int minLength, int maxLength, int[] varieties) {
    if (!arrayType.isArray()) {
      throw new IllegalArgumentException(arrayType + " is not an array type");
    }
    requireRange(minLength, maxLength);
    return Arbitraries.fromGeneratorWithSize(
        size -> {
          RandomGenerator<T> generator = elements.generator(GENERATOR_SIZE);
          return random -> {
            int length = length(random, minLength, maxLength);
            int variety = Math.min(length, varieties[random.nextInt(varieties.length)]);
            List<Shrinkable<T>> drawn =
                Stream.generate(() -> generator.next(random)).limit(variety).toList();
            List<Shrinkable<T>> all =
                variety == length
                    ? drawn
                    : random.ints(length, 0, variety).mapToObj(drawn::get).toList();
            return new ShrinkableArray<>(arrayType, minLength, all);
          };
        });
  }

  private static int length(Random random, int min, int max) {
    long unit =
        1L << random.nextInt(2, Math.max(3, Integer.SIZE - Integer.numberOfLeadingZeros(max)));
    long length =
        switch (random.nextInt(10)) {
          case 0 -> (long) min + random.nextInt(2);
          case 1 -> (long) max - random.nextInt(2);
          case 2, 3 -> -1;
          default -> unit * random.nextInt(1, 4) + random.nextInt(-1, 2);
        };
    return (int) (length >= min && length <= max ? length : random.nextLong(min, max + 1L));
  }

  private static long integer(Random random, int bits) {
    long value =
        switch (random.nextInt(8)) {
          case 0, 1, 2 -> random.nextInt(-8, 100);
          case 3 -> (1L << (bits - 1)) + random.nextInt(-2, 2);
          case 4 ->
              ((1L << random.nextInt(bits)) + random.nextInt(-1, 2))
                  * (random.nextBoolean() ? 1 : -1);
          default -> random.nextLong();
        };
    return value << (Long.SIZE - bits) >> (Long.SIZE - bits);
  }

  private static float anyFloat(Random random) {
    float magnitude =
        switch (random.nextInt(4)) {
          case 0 -> ODD_FLOATS[random.nextInt(ODD_FLOATS.length)];
          case 1 -> Float.intBitsToFloat(random.nextInt());
          default -> random.nextInt(800) / 8f;
        };
    return random.nextBoolean() ? magnitude : -magnitude;
  }

  private static double anyDouble(Random random) {
    double magnitude =
        switch (random.nextInt(4)) {
          case 0 -> ODD_DOUBLES[random.nextInt(ODD_DOUBLES.length)];
          case 1 -> Double.longBitsToDouble(random.nextLong());
          default -> random.nextInt(800) / 8d;
        };
    return random.nextBoolean() ? magnitude : -magnitude;
  }

  private static RandomDistribution drawnBy(ToLongFunction<Random> draw) {
    return (size, min, max, centre) -> random -> BigInteger.valueOf(draw.applyAsLong(random));
  }

  private static Arbitrary<?> component(Class<?> type) {
    if (type.isRecord()) return records(type.asSubclass(Record.class));
    return switch (type.getName()) {
      case "boolean" -> Arbitraries.of(false, true);
      case "byte" -> ints().map(Integer::byteValue);
      case "short" -> ints().map(Integer::shortValue);
      case "char" -> ints().map(value -> (char) value.intValue());
      case "int" -> ints();
      case "long" -> longs();
      case "float" -> floats();
      case "double" -> doubles();
      default ->
          throw new IllegalArgumentException(
              "a component must be a primitive or a record, but one is " + type.getTypeName());
    };
  }

  private static <R> R construct(Constructor<R> constructor, List<Object> components) {
    try {
      return constructor.newInstance(components.toArray());
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(constructor + " refused " + components, e);
    }
  }

  private static void requireRange(int min, int max) {
    if (min < 0 || max < min) {
      throw new IllegalArgumentException("there are no lengths from " + min + " to " + max);
    }
  }
}
