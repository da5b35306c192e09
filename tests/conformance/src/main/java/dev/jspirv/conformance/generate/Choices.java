package dev.jspirv.conformance.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The only source of a generator's decisions: random, or replayed while shrinking. */
public final class Choices {
  private final @Nullable SplittableRandom random;
  private Frame frame;

  private static final class Frame {
    final Tape replayed;
    final List<Long> numbers = new ArrayList<>();
    final List<Tape> parts = new ArrayList<>();

    Frame(Tape replayed) {
      this.replayed = replayed;
    }

    Tape nextPart() {
      List<Tape> known = replayed.parts();
      return parts.size() < known.size() ? known.get(parts.size()) : Tape.BLANK;
    }
  }

  Choices(@Nullable SplittableRandom random, Tape replayed) {
    this.random = random;
    this.frame = new Frame(replayed);
  }

  Tape recorded() {
    return new Tape("root", "", frame.numbers, frame.parts);
  }

  /** Any 64 bits. */
  public long bits() {
    List<Long> known = frame.replayed.numbers();
    int at = frame.numbers.size();
    long bits = random != null ? random.nextLong() : at < known.size() ? known.get(at) : 0;
    frame.numbers.add(bits);
    return bits;
  }

  /** A number from 0 up to but not including {@code bound}. */
  public int below(int bound) {
    return Math.floorMod(bits(), bound);
  }

  /** A number from {@code least} to {@code most}, both included. */
  public int between(int least, int most) {
    return least + below(most - least + 1);
  }

  /** True once in {@code times}. */
  public boolean oneIn(int times) {
    return below(times) == times - 1;
  }

  public <T> T among(List<? extends T> items) {
    return items.get(below(items.size()));
  }

  /**
   * One of the items, chosen by its key, so that the choice survives the removal of the others.
   * That is what lets a declaration be cut without changing the meaning of the code after it.
   */
  public <T> T among(List<? extends T> items, ToLongFunction<T> key) {
    long salt = bits();
    T best = items.getFirst();
    for (T item : items) {
      if (mix(salt ^ key.applyAsLong(item)) > mix(salt ^ key.applyAsLong(best))) best = item;
    }
    return best;
  }

  /** Starts a decision between named options. Menus of one name must produce like values. */
  public <T> Menu<T> menu(String name) {
    return new Menu<>(this, name);
  }

  /** A list from which shrinking may drop any element, down to {@code least}. */
  public <T> List<T> several(int least, int most, Supplier<T> element) {
    int count =
        random != null
            ? random.nextInt(least, most + 1)
            : Math.max(least, Math.min(most, frame.nextPart().parts().size()));
    return nested(
        Tape.LIST,
        "",
        () -> {
          List<T> elements = new ArrayList<>();
          for (int i = 0; i < count; i++) elements.add(nested("element", "", element));
          return elements;
        });
  }

  <T> T decide(String menu, List<Menu.Option<T>> options) {
    Menu.Option<T> taken = options.getFirst();
    if (random != null) {
      int total = 0;
      for (Menu.Option<T> option : options) total += option.weight();
      int ticket = random.nextInt(total);
      for (int i = 0; ticket >= 0; i++) {
        taken = options.get(i);
        ticket -= taken.weight();
      }
    } else {
      String replayed = frame.nextPart().option();
      for (Menu.Option<T> option : options) {
        if (option.name().equals(replayed)) taken = option;
      }
    }
    return nested(menu, taken.name(), taken.generator());
  }

  private <T> T nested(String menu, String option, Supplier<T> generator) {
    Frame outer = frame;
    frame = new Frame(outer.nextPart());
    T value = generator.get();
    outer.parts.add(new Tape(menu, option, frame.numbers, frame.parts));
    frame = outer;
    return value;
  }

  /** Scatters the bits of a number. */
  public static long mix(long number) {
    return new SplittableRandom(number).nextLong();
  }
}
