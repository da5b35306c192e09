package dev.jspirv.conformance.loops;

import dev.jspirv.conformance.loops.World.Line;
import dev.jspirv.kernels.Operator;
import dev.jspirv.kernels.Parallel;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/** One call of {@link Parallel}, beside the plain loop that means the same. */
public final class Loop {
  private static final Line IDENTITY = new Line(1, 0);

  private final Function<Parallel, Object> parallel;
  private final Function<Consumer<RuntimeException>, Object> plain;

  private <T> Loop(
      Function<Parallel, Object> parallel,
      int count,
      T identity,
      IntFunction<T> term,
      BinaryOperator<T> operator) {
    this.parallel = parallel;
    plain =
        faults -> {
          T total = identity;
          for (int i = 0; i < count; i++) {
            try {
              total = operator.apply(total, term.apply(i));
            } catch (RuntimeException e) {
              faults.accept(e);
            }
          }
          return total;
        };
  }

  private static Loop withoutResult(Consumer<Parallel> parallel, int count, Parallel.Body body) {
    return new Loop(
        gpu -> {
          parallel.accept(gpu);
          return "";
        },
        count,
        "",
        i -> {
          body.run(i);
          return "";
        },
        String::concat);
  }

  public static Loop forEach(int w, Parallel.Body body) {
    return withoutResult(gpu -> gpu.forEach(w, body), w, body);
  }

  public static Loop forEach(int w, int h, Parallel.Body2D body) {
    return withoutResult(gpu -> gpu.forEach(w, h, body), w * h, i -> body.run(i % w, i / w));
  }

  public static Loop forEach(int w, int h, int d, Parallel.Body3D body) {
    return withoutResult(
        gpu -> gpu.forEach(w, h, d, body), w * h * d, i -> body.run(i % w, i / w % h, i / w / h));
  }

  public static Loop sumLongs(int w, Parallel.LongTerm term) {
    return new Loop(gpu -> gpu.sumLongs(w, term), w, 0L, term::at, Long::sum);
  }

  /** The terms must be ints, so that no order rounds their sum. */
  public static Loop sumDoubles(int w, Parallel.DoubleTerm term) {
    return new Loop(gpu -> gpu.sumDoubles(w, term), w, 0.0, term::at, Double::sum);
  }

  public static Loop reduceInts(
      int w, int identity, Operator.OnInts operator, Parallel.IntTerm term) {
    return new Loop(
        gpu -> gpu.reduceInts(w, identity, term, operator), w, identity, term::at, operator::apply);
  }

  public static Loop reduce(int w, Parallel.Term<Line> term) {
    return new Loop(
        gpu -> gpu.reduce(w, IDENTITY, term, Line::then), w, IDENTITY, term::at, Line::then);
  }

  Object runOn(Parallel gpu) {
    return parallel.apply(gpu);
  }

  /** Goes on after an exception, since a device may report that of any iteration. */
  Object runPlainly(Consumer<RuntimeException> faults) {
    return plain.apply(faults);
  }
}
