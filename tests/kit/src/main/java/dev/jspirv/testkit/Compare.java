package dev.jspirv.testkit;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Assertions on a kernel's results. Each throws an {@link AssertionError} that shows where. */
public final class Compare {
  private static final int MOST_SHOWN = 5;

  private Compare() {}

  /**
   * Asserts that two arrays, of primitives or of records, are equal. All NaNs are equal, and −0
   * differs from 0.
   */
  public static <A> void exact(A expected, A actual) {
    if (expected.getClass() != actual.getClass()) {
      throw new IllegalArgumentException(
          "cannot compare %s with %s"
              .formatted(expected.getClass().getSimpleName(), actual.getClass().getSimpleName()));
    }
    if (Objects.deepEquals(expected, actual)) return;
    if (!expected.getClass().isArray()) {
      throw new AssertionError("expected " + expected + ", but got " + actual);
    }
    List<Object> wanted = AnyArray.of(expected);
    List<Object> got = AnyArray.of(actual);
    requireLength(wanted.size(), got.size());
    report(
        wanted.size(),
        i -> !Objects.equals(wanted.get(i), got.get(i)),
        i -> "[%d] expected %s, but got %s".formatted(i, wanted.get(i), got.get(i)));
  }

  /** Asserts that two pictures are equal; see {@link #similar(Picture, Picture, int, int)}. */
  public static void exact(Picture expected, Picture actual) {
    similar(expected, actual, 0, 0);
  }

  /** Like {@link #similar(Picture, Picture, int, int)}, with no pixel excused. */
  public static void similar(Picture expected, Picture actual, int tolerance) {
    similar(expected, actual, tolerance, 0);
  }

  /**
   * Asserts that no channel of any pixel differs by more than {@code tolerance}, of 255, except in
   * at most {@code strayPixels} pixels. Devices round colours differently, and disagree on pixels
   * at the very edge of a triangle. A failure writes both pictures and their difference where
   * {@link Trials#check} writes its files.
   */
  public static void similar(Picture expected, Picture actual, int tolerance, int strayPixels) {
    if (tolerance < 0 || strayPixels < 0) {
      throw new IllegalArgumentException(
          "a tolerance of %d with %d stray pixels: neither may be negative"
              .formatted(tolerance, strayPixels));
    }
    if (expected.width() != actual.width() || expected.height() != actual.height()) {
      throw new PictureMismatch(
          "the sizes differ: expected " + expected + ", but got " + actual,
          expected,
          actual,
          tolerance);
    }
    int width = expected.width();
    int[] wanted = expected.argb();
    int[] got = actual.argb();
    int[] places =
        IntStream.range(0, wanted.length)
            .filter(i -> PictureMismatch.distance(wanted[i], got[i]) > tolerance)
            .toArray();
    if (places.length <= strayPixels) return;
    String heading =
        "%d of %d pixels differ".formatted(places.length, wanted.length)
            + (tolerance > 0 ? " by more than " + tolerance : "")
            + (strayPixels > 0 ? ", where " + strayPixels + " may" : "");
    String summary =
        list(
            heading,
            places,
            i ->
                "(%d, %d) expected %08X, but got %08X"
                    .formatted(i % width, i / width, wanted[i], got[i]));
    throw new PictureMismatch(summary, expected, actual, tolerance);
  }

  /**
   * Asserts that no element is more than {@code ulps} representable floats from its twin. A NaN or
   * an infinity matches only its like, and −0 matches 0.
   */
  public static void withinUlps(float[] expected, float[] actual, int ulps) {
    requireUlps(ulps);
    requireLength(expected.length, actual.length);
    report(
        expected.length,
        i -> isFurther(expected[i], actual[i], rank(expected[i]), rank(actual[i]), ulps),
        i ->
            "[%d] expected %s within %d ULP, but got %s"
                .formatted(i, expected[i], ulps, actual[i]));
  }

  /** Like {@link #withinUlps(float[], float[], int)}, for doubles. */
  public static void withinUlps(double[] expected, double[] actual, int ulps) {
    requireUlps(ulps);
    requireLength(expected.length, actual.length);
    report(
        expected.length,
        i -> isFurther(expected[i], actual[i], rank(expected[i]), rank(actual[i]), ulps),
        i ->
            "[%d] expected %s within %d ULP, but got %s"
                .formatted(i, expected[i], ulps, actual[i]));
  }

  /**
   * Asserts that each float and double differs from its twin by at most {@code absolute + relative
   * * |expected|}, and that all else is equal. The two may be numbers, or arrays, lists, records
   * and other objects to any depth, which are compared field by field. A NaN or an infinity matches
   * only its like.
   */
  public static <A> void withinTolerance(A expected, A actual, double absolute, double relative) {
    requireTolerances(absolute, relative);
    Differences.requireNone(
        expected,
        actual,
        (wanted, got) ->
            (Double.isFinite(wanted) && Double.isFinite(got))
                ? Math.abs(got - wanted) <= absolute + relative * Math.abs(wanted)
                : Double.compare(wanted, got) == 0,
        " by more than %s absolute and %s relative".formatted(absolute, relative));
  }

  static void requireTolerances(double absolute, double relative) {
    if (!(absolute >= 0 && relative >= 0 && Double.isFinite(absolute + relative))) {
      throw new IllegalArgumentException(
          "tolerances must be finite and not negative, but are %s and %s"
              .formatted(absolute, relative));
    }
  }

  /** Asserts that two arrays hold the same elements as often, in any order. */
  public static <A> void asMultiset(A expected, A actual) {
    Map<Object, Integer> surplus = new LinkedHashMap<>();
    for (Object element : AnyArray.of(expected)) surplus.merge(element, -1, Integer::sum);
    for (Object element : AnyArray.of(actual)) surplus.merge(element, 1, Integer::sum);
    surplus.values().removeIf(count -> count == 0);
    if (surplus.isEmpty()) return;
    throw new AssertionError(
        surplus.entrySet().stream()
            .limit(MOST_SHOWN)
            .map(
                entry ->
                    "%s: %d too %s"
                        .formatted(
                            entry.getKey(),
                            Math.abs(entry.getValue()),
                            entry.getValue() > 0 ? "many" : "few"))
            .collect(
                joining("\n  ", "the counts of " + surplus.size() + " values differ\n  ", "")));
  }

  private static boolean isFurther(double a, double b, long rankA, long rankB, int ulps) {
    if (!Double.isFinite(a) || !Double.isFinite(b)) return Double.compare(a, b) != 0;
    return Long.compareUnsigned(Math.max(rankA, rankB) - Math.min(rankA, rankB), ulps) > 0;
  }

  /** The place of a float among all floats, so that neighbours differ by 1. */
  private static long rank(float value) {
    int magnitude = Float.floatToRawIntBits(Math.abs(value));
    return value < 0 ? -magnitude : magnitude;
  }

  private static long rank(double value) {
    long magnitude = Double.doubleToRawLongBits(Math.abs(value));
    return value < 0 ? -magnitude : magnitude;
  }

  private static void requireUlps(int ulps) {
    if (ulps < 0) throw new IllegalArgumentException("ulps must not be negative, but is " + ulps);
  }

  private static void requireLength(int expected, int actual) {
    if (expected != actual) {
      throw new AssertionError("expected " + expected + " elements, but got " + actual);
    }
  }

  private static void report(int length, IntPredicate differs, IntFunction<String> describe) {
    int[] places = IntStream.range(0, length).filter(differs).toArray();
    if (places.length == 0) return;
    throw new AssertionError(
        list("%d of %d elements differ".formatted(places.length, length), places, describe));
  }

  private static String list(String heading, int[] places, IntFunction<String> describe) {
    return IntStream.of(places)
        .limit(MOST_SHOWN)
        .mapToObj(describe)
        .collect(joining("\n  ", heading + "\n  ", ""));
  }
}
