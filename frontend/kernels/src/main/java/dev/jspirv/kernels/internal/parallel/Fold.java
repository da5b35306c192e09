package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.kernels.Parallel;
import java.io.Serializable;

/**
 * The body by which each lane combines some of the terms. It takes every {@code termStep}th from
 * {@code lane * laneStep} on, at most {@code rounds} of them.
 */
record Fold<T>(
    int count,
    int lanes,
    int laneStep,
    int termStep,
    int rounds,
    T identity,
    Parallel.Term<T> term,
    Combine<T> operator,
    Sink<T> sink)
    implements Parallel.Body {
  interface Combine<T> extends Serializable {
    T apply(T left, T right);
  }

  /** Takes a lane's result. */
  interface Sink<T> extends Serializable {
    void put(int lane, T value);
  }

  /**
   * Lanes that keep the order take neighbouring terms. The others take turns, so that their loads
   * coalesce.
   */
  static <T> Fold<T> of(
      int count,
      int mostLanes,
      boolean keepsOrder,
      T identity,
      Parallel.Term<T> term,
      Combine<T> operator,
      Sink<T> sink) {
    int rounds = Math.max(1, Math.ceilDiv(count, mostLanes));
    int lanes = lanesFor(count, mostLanes, keepsOrder);
    return new Fold<>(
        count,
        lanes,
        keepsOrder ? rounds : 1,
        keepsOrder ? 1 : lanes,
        rounds,
        identity,
        term,
        operator,
        sink);
  }

  static int lanesFor(int count, int mostLanes, boolean keepsOrder) {
    return keepsOrder
        ? Math.ceilDiv(count, Math.max(1, Math.ceilDiv(count, mostLanes)))
        : Math.min(count, mostLanes);
  }

  @Override
  public void run(int lane) {
    int first = lane * laneStep;
    int own = Math.min(rounds, (count - 1 - first) / termStep + 1);
    T total = identity;
    for (int round = 0; round < own; round++) {
      // The index is always below the count. Saying so lets the host prove the term's own bounds.
      total = operator.apply(total, term.at(Math.min(first + round * termStep, count - 1)));
    }
    sink.put(lane, total);
  }
}
