package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.kernels.Operator;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reductions as one or two ordinary loops, and a last step on the host unless the operator uses
 * kept data. With no barrier in them, a term that throws simply ends its lane. The grouping depends
 * on the count alone, so a sum of floats repeats.
 */
public final class Reductions {
  /** Enough to fill the largest GPUs. */
  private static final int MOST_LANES = 1 << 18;

  /** As many results as the host combines in a few microseconds. */
  private static final int MOST_RESULTS = 1 << 12;

  /** How many results one lane combines, where the host cannot. */
  private static final int TERMS_PER_LANE = 64;

  /** The results of the first of two loops. */
  private record Partials<T>(Parallel.Term<T> get, Fold.Sink<T> set) {}

  private final Loops loops;

  public Reductions(Loops loops) {
    this.loops = loops;
  }

  public int ofInts(
      int count,
      int identity,
      Parallel.IntTerm term,
      Operator.OnInts operator,
      boolean keepsOrder) {
    int[] results = new int[resultsFor(count, keepsOrder)];
    Arrays.fill(results, identity);
    boolean isTotal =
        this.<Integer>run(
            term,
            count,
            keepsOrder,
            identity,
            term::at,
            operator::apply,
            (lane, value) -> results[lane] = value,
            1,
            words -> {
              DeviceInts buffer = words;
              return new Partials<>(buffer::get, buffer::set);
            });
    if (isTotal) return results[0];
    int total = identity;
    for (int result : results) total = operator.apply(total, result);
    return total;
  }

  public long ofLongs(
      int count,
      long identity,
      Parallel.LongTerm term,
      Operator.OnLongs operator,
      boolean keepsOrder) {
    long[] results = new long[resultsFor(count, keepsOrder)];
    Arrays.fill(results, identity);
    boolean isTotal =
        this.<Long>run(
            term,
            count,
            keepsOrder,
            identity,
            term::at,
            operator::apply,
            (lane, value) -> results[lane] = value,
            2,
            words -> {
              DeviceLongs buffer = words.asLongs();
              return new Partials<>(buffer::get, buffer::set);
            });
    if (isTotal) return results[0];
    long total = identity;
    for (long result : results) total = operator.apply(total, result);
    return total;
  }

  public float ofFloats(
      int count,
      float identity,
      Parallel.FloatTerm term,
      Operator.OnFloats operator,
      boolean keepsOrder) {
    float[] results = new float[resultsFor(count, keepsOrder)];
    Arrays.fill(results, identity);
    boolean isTotal =
        this.<Float>run(
            term,
            count,
            keepsOrder,
            identity,
            term::at,
            operator::apply,
            (lane, value) -> results[lane] = value,
            1,
            words -> {
              DeviceFloats buffer = words.asFloats();
              return new Partials<>(buffer::get, buffer::set);
            });
    if (isTotal) return results[0];
    float total = identity;
    for (float result : results) total = operator.apply(total, result);
    return total;
  }

  public double ofDoubles(
      int count,
      double identity,
      Parallel.DoubleTerm term,
      Operator.OnDoubles operator,
      boolean keepsOrder) {
    double[] results = new double[resultsFor(count, keepsOrder)];
    Arrays.fill(results, identity);
    boolean isTotal =
        this.<Double>run(
            term,
            count,
            keepsOrder,
            identity,
            term::at,
            operator::apply,
            (lane, value) -> results[lane] = value,
            2,
            words -> {
              DeviceDoubles buffer = words.asDoubles();
              return new Partials<>(buffer::get, buffer::set);
            });
    if (isTotal) return results[0];
    double total = identity;
    for (double result : results) total = operator.apply(total, result);
    return total;
  }

  public <R extends Record> R ofRecords(
      int count, R identity, Parallel.Term<R> term, Operator.OnRecords<R> operator) {
    @SuppressWarnings(
        "unchecked") // A record's class is final, so it is that of every R that the operator gives.
    Class<R> type = (Class<R>) identity.getClass();
    R[] results = BufferElements.records(type).newArray(resultsFor(count, true));
    Arrays.fill(results, identity);
    int stride = BufferElements.records(type).stride();
    boolean isTotal =
        run(
            term,
            count,
            true,
            identity,
            term,
            operator::apply,
            (lane, value) -> results[lane] = value,
            Math.ceilDiv(stride, Integer.BYTES),
            words -> {
              DeviceRecords<R> buffer =
                  words.asBytes().slice(0, words.byteSize() / stride * stride).asRecords(type);
              return new Partials<>(buffer::get, buffer::set);
            });
    return isTotal ? results[0] : Stream.of(results).reduce(identity, operator::apply);
  }

  private static int resultsFor(int count, boolean keepsOrder) {
    Loops.requireNatural(count);
    return Fold.lanesFor(Fold.lanesFor(count, MOST_LANES, keepsOrder), MOST_RESULTS, keepsOrder);
  }

  /** True if the first result is that of all terms, and false if the host is to combine them. */
  private <T> boolean run(
      Object key,
      int count,
      boolean keepsOrder,
      T identity,
      Parallel.Term<T> term,
      Fold.Combine<T> operator,
      Fold.Sink<T> results,
      int wordsEach,
      Function<DeviceInts, Partials<T>> inBuffer) {
    if (loops.isSequential()) {
      run(key, Fold.of(count, 1, true, identity, term, operator, results));
      return false;
    }
    // The operator of a sum is ours, and uses nothing.
    if (keepsOrder
        && count > 0
        && loops.usesKept(
            key, Fold.of(1, 1, true, identity, unused -> identity, operator, results))) {
      DeviceLoops device = loops.runner().orElseThrow();
      synchronized (device) {
        runToTheEnd(
            key,
            Fold.of(count, MOST_LANES, true, identity, term, operator, results),
            inBuffer.apply(device.partials(2L * wordsEach * MOST_LANES)));
      }
      return true;
    }
    if (count <= MOST_RESULTS) {
      run(key, Fold.of(count, MOST_RESULTS, keepsOrder, identity, term, operator, results));
      return false;
    }
    int lanes = Fold.lanesFor(count, MOST_LANES, keepsOrder);
    DeviceLoops device = loops.runner().orElse(null);
    if (device == null) {
      // The JVM's threads are few, and do best on neighbouring terms.
      run(
          key,
          Fold.of(count, resultsFor(count, keepsOrder), true, identity, term, operator, results));
      return false;
    }
    synchronized (device) {
      Partials<T> partials = inBuffer.apply(device.partials((long) wordsEach * MOST_LANES));
      run(key, Fold.of(count, MOST_LANES, keepsOrder, identity, term, operator, partials.set()));
      run(
          key,
          Fold.of(lanes, MOST_RESULTS, keepsOrder, identity, partials.get(), operator, results));
    }
    return false;
  }

  /** Combines all on the device. Each round's results follow those of the round before. */
  private <T> void runToTheEnd(Object key, Fold<T> first, Partials<T> partials) {
    Parallel.Term<T> get = partials.get();
    Fold.Sink<T> set = partials.set();
    run(
        key,
        Fold.of(
            first.count(),
            MOST_LANES,
            true,
            first.identity(),
            first.term(),
            first.operator(),
            set));
    for (int count = first.lanes(), start = 0; ; ) {
      int from = start;
      int to = start + count;
      int lanes = Math.ceilDiv(count, TERMS_PER_LANE);
      Fold.Sink<T> sink = lanes == 1 ? first.sink() : (lane, value) -> set.put(to + lane, value);
      Fold<T> round =
          Fold.of(
              count, lanes, true, first.identity(), i -> get.at(from + i), first.operator(), sink);
      run(key, round);
      if (lanes == 1) return;
      count = round.lanes();
      start = to;
    }
  }

  private void run(Object key, Fold<?> fold) {
    loops.run(key, fold, fold.lanes());
  }
}
