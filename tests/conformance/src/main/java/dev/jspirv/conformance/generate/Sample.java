package dev.jspirv.conformance.generate;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** A generated value that knows how to shrink. */
public final class Sample<T> implements Shrinkable<T> {
  private final Function<Choices, T> generator;
  private final T value;
  private final Tape tape;

  private Sample(Function<Choices, T> generator, Choices choices) {
    this.generator = generator;
    this.value = generator.apply(choices);
    this.tape = choices.recorded();
  }

  /** Case number {@code index} of the run with this seed, whatever other cases that run has. */
  public static <T> Sample<T> of(Function<Choices, T> generator, long seed, long index) {
    SplittableRandom random = new SplittableRandom(Choices.mix(Choices.mix(seed) + index));
    return new Sample<>(generator, new Choices(random, Tape.BLANK));
  }

  /** The generator as a source for jqwik properties. */
  public static <T> Arbitrary<T> arbitrary(Function<Choices, T> generator) {
    return Arbitraries.fromGenerator(random -> of(generator, random.nextLong(), 0));
  }

  @Override
  public T value() {
    return value;
  }

  @Override
  public Stream<Shrinkable<T>> shrink() {
    return tape.smaller().stream().map(this::replay).filter(this::exceeds).map(sample -> sample);
  }

  @Override
  public ShrinkingDistance distance() {
    return ShrinkingDistance.of(tape.size());
  }

  /** The names of the options that were taken. */
  public Set<String> options() {
    return tape.all().stream().map(Tape::option).collect(Collectors.toSet());
  }

  /** The smallest value found, in about that time, that still fails. */
  public T minimise(Predicate<T> fails, Duration limit) {
    Sample<T> best = this;
    List<Tape> cuts = tape.smaller();
    long start = System.nanoTime();
    // The search resumes where it last succeeded, since the earlier cuts have just been tried.
    for (int at = 0, sinceGain = 0; sinceGain < cuts.size(); at++, sinceGain++) {
      Sample<T> candidate = replay(cuts.get(at % cuts.size()));
      if (!best.exceeds(candidate)) continue;
      if (System.nanoTime() - start >= limit.toNanos()) break;
      if (fails.test(candidate.value)) {
        at = at % cuts.size() - 1;
        sinceGain = -1;
        best = candidate;
        cuts = best.tape.smaller();
      }
    }
    return best.value;
  }

  private Sample<T> replay(Tape edited) {
    return new Sample<>(generator, new Choices(null, edited));
  }

  private boolean exceeds(Sample<T> other) {
    return other.tape.size() < tape.size();
  }
}
