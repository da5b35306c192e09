package dev.jspirv.testkit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * An array that shrinks by halving runs. Kernel faults often need dozens of elements to show, and
 * shrinking those one at a time would cost a dispatch for each.
 */
record ShrinkableArray<T, A>(Class<A> arrayType, int minLength, List<Shrinkable<T>> elements)
    implements Shrinkable<A> {
  /** Long arrays are not tried element by element, which bounds the dispatches of one step. */
  private static final int MOST_RUNS = 64;

  @Override
  public A value() {
    return AnyArray.toArray(arrayType, elements.stream().map(Shrinkable::value).toList());
  }

  @Override
  public ShrinkingDistance distance() {
    long unsettled = elements.stream().filter(ShrinkableArray::canShrink).count();
    return ShrinkingDistance.of(elements.size() - minLength, unsettled)
        .append(
            elements.stream()
                .map(Shrinkable::distance)
                .reduce(ShrinkingDistance.MIN, ShrinkingDistance::plus));
  }

  @Override
  public Stream<Shrinkable<A>> shrink() {
    int size = elements.size();
    Stream<List<Shrinkable<T>>> shorter =
        halves(size - minLength)
            .flatMap(run -> Stream.of(without(size - run, run), without(0, run)));
    Stream<List<Shrinkable<T>>> simpler = eachRun(run -> start -> settled(start, run));
    Stream<List<Shrinkable<T>>> thinner =
        eachRun(
            run ->
                start -> Stream.of(without(start, run)).filter(rest -> rest.size() >= minLength));
    Stream<List<Shrinkable<T>>> smaller =
        IntStream.range(0, size)
            .boxed()
            .flatMap(i -> elements.get(i).shrink().map(e -> with(i, e)));
    return Stream.concat(Stream.concat(shorter, simpler), Stream.concat(thinner, smaller))
        .map(candidate -> new ShrinkableArray<>(arrayType, minLength, candidate));
  }

  private Stream<List<Shrinkable<T>>> eachRun(
      Function<Integer, Function<Integer, Stream<List<Shrinkable<T>>>>> candidates) {
    int size = elements.size();
    return halves(size)
        .filter(run -> size / run <= MOST_RUNS)
        .flatMap(
            run -> Stream.iterate(0, i -> i < size, i -> i + run).flatMap(candidates.apply(run)));
  }

  private static Stream<Integer> halves(int count) {
    return Stream.iterate(count, run -> run > 0, run -> run / 2);
  }

  private List<Shrinkable<T>> without(int start, int count) {
    List<Shrinkable<T>> rest = new ArrayList<>(elements);
    rest.subList(start, Math.min(start + count, rest.size())).clear();
    return rest;
  }

  private List<Shrinkable<T>> with(int index, Shrinkable<T> element) {
    List<Shrinkable<T>> changed = new ArrayList<>(elements);
    changed.set(index, element);
    return changed;
  }

  /** The array with a run of elements at their simplest, unless they already are. */
  private Stream<List<Shrinkable<T>>> settled(int start, int count) {
    List<Shrinkable<T>> changed = new ArrayList<>(elements);
    List<Shrinkable<T>> run = changed.subList(start, Math.min(start + count, changed.size()));
    if (run.stream().noneMatch(ShrinkableArray::canShrink)) return Stream.empty();
    run.replaceAll(ShrinkableArray::simplest);
    return Stream.of(changed);
  }

  private static boolean canShrink(Shrinkable<?> element) {
    return element.distance().compareTo(ShrinkingDistance.MIN) > 0;
  }

  private static <T> Shrinkable<T> simplest(Shrinkable<T> element) {
    Shrinkable<T> best = element;
    while (true) {
      Optional<Shrinkable<T>> next = best.shrink().min(Comparator.comparing(Shrinkable::distance));
      if (next.isEmpty() || next.get().distance().compareTo(best.distance()) >= 0) return best;
      best = next.get();
    }
  }
}
