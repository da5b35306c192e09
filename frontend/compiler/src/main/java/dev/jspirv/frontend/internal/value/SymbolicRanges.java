package dev.jspirv.frontend.internal.value;

import dev.jspirv.frontend.internal.classes.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Interval analysis whose inputs are known only when a loop is called, such as its size and the
 * lengths of its arrays. The compiler builds the expressions, and the host evaluates them before
 * each call. A check that cannot fail is then left out, as HotSpot's loop predication does.
 *
 * <p>An expression is known by its number; {@link #ANY} says nothing of a value.
 */
public final class SymbolicRanges {
  public static final int ANY = 0;

  /** What the host knows at a call. */
  public enum Source {
    /** The loop's index along an axis. */
    INDEX,
    /** An int among the words that the host passes. */
    WORD,
    /** The length of a captured array. */
    LENGTH,
    /** The length of any row in a table of rows. */
    ROW_LENGTH,
    /** Any element of a captured array of ints. */
    ELEMENT
  }

  /** The values of one call. */
  public interface Inputs {
    Range rangeOf(Source source, int which);

    /** The distance between the rows of a table, or -1 if it varies. */
    int strideOf(int table);
  }

  /** A step of an expression. Its ints are the numbers of earlier ones, unless named otherwise. */
  public sealed interface Node {}

  public record Input(Source source, int which) implements Node {}

  public record Within(int value, Range range) implements Node {}

  public record Binary(int opcode, int left, int right) implements Node {}

  public record Extreme(boolean isMax, int left, int right) implements Node {}

  public record Either(int first, int second) implements Node {}

  public record Where(int value, Relation relation, int other) implements Node {}

  /** A loop's counter before the loop's test, of which nothing is known yet. */
  public record Counter(int first, int step, int serial) implements Node {}

  /**
   * The counter after that test. It stays on one side of its first value, unless a step can wrap
   * around.
   */
  public record Counted(int first, int step, int tested) implements Node {}

  public record RowStart(int position, int table) implements Node {}

  private static final List<Node> FIRST = List.of(new Within(ANY, Range.LONG));

  private final List<Node> nodes = new ArrayList<>(FIRST);
  private final Map<Node, Integer> numbers = new HashMap<>();

  public int add(Node node) {
    Integer known = numbers.putIfAbsent(node, nodes.size());
    if (known != null) return known;
    nodes.add(node);
    return nodes.size() - 1;
  }

  /** All that is known of an integer. */
  public int of(Scalar scalar) {
    return add(new Within(scalar.bound(), scalar.range()));
  }

  /** A loop's counter, at the loop's header. */
  public int counter(Scalar first, int step) {
    return add(new Counter(of(first), step, nodes.size()));
  }

  /**
   * An integer on the path where a relation holds; {@code isLoopTest} if it is a counter in its own
   * loop's test.
   */
  public int where(Scalar scalar, Relation relation, Scalar other, boolean isLoopTest) {
    int tested = add(new Where(of(scalar), relation, of(other)));
    if (!isLoopTest || !(nodes.get(scalar.bound()) instanceof Counter counter)) return tested;
    int onward = Integer.signum(counter.step());
    boolean staysIn = relation.holds(0, onward) && !relation.holds(onward, 0);
    return staysIn ? add(new Counted(counter.first(), counter.step(), tested)) : tested;
  }

  /** The range of every expression, by its number; null for one that no iteration computes. */
  public @Nullable Range[] evaluate(Inputs inputs) {
    @Nullable Range[] ranges = new Range[nodes.size()];
    ranges[ANY] = Range.LONG;
    for (int i = 1; i < ranges.length; i++) ranges[i] = evaluate(nodes.get(i), ranges, inputs);
    return ranges;
  }

  private static @Nullable Range evaluate(Node node, @Nullable Range[] ranges, Inputs inputs) {
    return switch (node) {
      case Input(Source source, int which) -> inputs.rangeOf(source, which);
      case Within(int value, Range range) ->
          both(ranges[value], range, (a, b) -> a.where(Relation.EQUAL, b));
      case Binary(int opcode, int left, int right) ->
          both(ranges[left], ranges[right], (a, b) -> apply(opcode, a, b).wrappedTo(Range.INT));
      case Extreme(boolean isMax, int left, int right) ->
          both(ranges[left], ranges[right], isMax ? Range::max : Range::min);
      case Either(int first, int second) -> {
        Range a = ranges[first];
        Range b = ranges[second];
        yield a == null ? b : b == null ? a : a.union(b);
      }
      case Where(int value, Relation relation, int other) ->
          both(ranges[value], ranges[other], (a, b) -> a.where(relation, b));
      case Counted(int first, int step, int tested) ->
          both(ranges[tested], ranges[first], (passed, start) -> counted(passed, start, step));
      case Counter counter -> Range.INT;
      case RowStart start -> Range.NATURAL;
    };
  }

  private static @Nullable Range counted(Range passed, Range start, int step) {
    if (!passed.plus(new Range(step, step)).isWithin(Range.INT)) return passed;
    return passed.where(step > 0 ? Relation.GREATER_OR_EQUAL : Relation.LESS_OR_EQUAL, start);
  }

  private interface Combiner {
    @Nullable Range apply(Range a, Range b);
  }

  private static @Nullable Range both(@Nullable Range a, @Nullable Range b, Combiner combiner) {
    return a == null || b == null ? null : combiner.apply(a, b);
  }

  private static Range apply(int opcode, Range a, Range b) {
    boolean isShift = opcode == Opcodes.ISHL || opcode == Opcodes.ISHR || opcode == Opcodes.IUSHR;
    if (isShift && !b.isWithin(new Range(0, Integer.SIZE - 1))) return Range.INT;
    return switch (opcode) {
      case Opcodes.IADD -> a.plus(b);
      case Opcodes.ISUB -> a.minus(b);
      case Opcodes.IMUL -> a.times(b);
      case Opcodes.IDIV -> a.dividedBy(b);
      case Opcodes.IREM -> a.remainder(b);
      case Opcodes.IAND -> a.and(b);
      case Opcodes.IOR, Opcodes.IXOR -> a.or(b);
      case Opcodes.ISHL -> a.shiftedLeft(b);
      case Opcodes.ISHR -> a.shiftedRight(b);
      case Opcodes.IUSHR -> a.shiftedRightUnsigned(b, Integer.SIZE);
      default -> Range.INT;
    };
  }

  /** An int as {@code constant + x * i + y * j + z * k}, of the loop's indices, modulo 2^32. */
  public record Affine(int constant, int x, int y, int z) {
    Affine plus(Affine other) {
      return new Affine(constant + other.constant, x + other.x, y + other.y, z + other.z);
    }

    Affine times(int factor) {
      return new Affine(constant * factor, x * factor, y * factor, z * factor);
    }

    boolean isConstant() {
      return (x | y | z) == 0;
    }
  }

  /** An expression's exact value in one call, if it is affine. */
  public Optional<Affine> affine(int expression, Inputs inputs) {
    @Nullable Affine[] forms = new Affine[expression + 1];
    for (int i = 1; i <= expression; i++) forms[i] = affine(nodes.get(i), forms, inputs);
    return Optional.ofNullable(forms[expression]);
  }

  private static @Nullable Affine affine(Node node, @Nullable Affine[] forms, Inputs inputs) {
    return switch (node) {
      case Input(Source source, int axis) when source == Source.INDEX ->
          new Affine(0, axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
      case Input(Source source, int which) -> point(inputs.rangeOf(source, which));
      case Within(int value, Range range) -> value == ANY ? point(range) : forms[value];
      case Where where -> forms[where.value()];
      case RowStart(int position, int table) -> {
        Affine row = forms[position];
        yield row == null || inputs.strideOf(table) < 0 ? null : row.times(inputs.strideOf(table));
      }
      case Binary(int opcode, int left, int right) -> affine(opcode, forms[left], forms[right]);
      default -> null;
    };
  }

  private static @Nullable Affine affine(int opcode, @Nullable Affine a, @Nullable Affine b) {
    if (a == null || b == null) return null;
    return switch (opcode) {
      case Opcodes.IADD -> a.plus(b);
      case Opcodes.ISUB -> a.plus(b.times(-1));
      case Opcodes.IMUL ->
          a.isConstant() ? b.times(a.constant()) : b.isConstant() ? a.times(b.constant()) : null;
      default -> null;
    };
  }

  private static @Nullable Affine point(Range range) {
    return range.low() == range.high() ? new Affine((int) range.low(), 0, 0, 0) : null;
  }
}
