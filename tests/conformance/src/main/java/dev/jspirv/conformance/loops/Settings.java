package dev.jspirv.conformance.loops;

import dev.jspirv.conformance.loops.Setting.Knob;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Chooses the calls of one program. A check that is wrongly left out shows only if it alone would
 * fail, so this searches on the JVM for data that just fit, and for data one step beyond.
 */
final class Settings {
  private static final int TRIES = 12;
  private static final int EDGES = 3;

  /** Past this many terms a reduction takes two dispatches. */
  private static final int MANY_TERMS = 4200;

  private static final List<Knob> LENGTHS =
      Stream.concat(Knob.FLAT_LENGTHS.stream(), Knob.NESTED_LENGTHS.stream()).toList();
  private static final List<Knob> GROWING =
      List.of(Knob.WIDTH, Knob.HEIGHT, Knob.DEPTH, Knob.GAP, Knob.NOTCH);
  private static final List<Integer> EXTREMES =
      List.of(
          Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, 1 << 30, 1 << 16, 256, 32, -4);

  private final SplittableRandom random;
  private final Predicate<Setting> fits;
  private final List<Setting> chosen = new ArrayList<>();

  private Settings(long seed, Predicate<Setting> fits) {
    random = new SplittableRandom(seed);
    this.fits = fits;
  }

  /** {@code fits} tells whether the loops run on the JVM without an exception. */
  static List<Setting> choose(long seed, Predicate<Setting> fits) {
    return new Settings(seed, fits).all();
  }

  private List<Setting> all() {
    Setting roomy = roomy();
    Setting tight = addTight(roomy, LENGTHS.size());
    if (fits.test(tight)) {
      for (int i = 0, found = 0; i < EDGES * TRIES && found < EDGES; i++) {
        found += addEdge(random.nextBoolean() ? tight : roomy) ? 1 : 0;
      }
    }
    for (int i = 0; i < 2; i++) addTight(extreme(roomy), 2);
    // Here a counter that runs three past a scalar can wrap around, and the data fit only if it
    // does not.
    int last = Integer.MAX_VALUE - 3;
    add(tight.with(Knob.K0, last).with(Knob.K1, last).with(Knob.K2, last));
    for (int i = 0; i < 2; i++) {
      add(tightened(roomy().with(Knob.QUIRKS, quirks()).with(Knob.NOTCH, random.nextInt(2))));
    }
    add(roomy.with(Knob.WIDTH, random.nextInt(4) == 0 ? 0 : 1));
    if (random.nextInt(8) == 0) {
      Setting large = roomy.with(Knob.WIDTH, MANY_TERMS).with(Knob.HEIGHT, 1).with(Knob.DEPTH, 1);
      for (Knob knob : Knob.FLAT_LENGTHS) {
        large = large.with(knob, 2 * MANY_TERMS + roomy.get(knob));
      }
      if (fits.test(large)) add(large);
    }
    // A device makes only a few pipelines for one loop, so the first calls rely most on their
    // proofs.
    Collections.shuffle(chosen, random);
    return chosen;
  }

  /** The first bit is for the array of places, whose ints prove the most. */
  private void add(Setting setting) {
    chosen.add(
        setting.with(
            Knob.KEPT, random.nextBoolean() ? 0 : random.nextInt(1 << 16) | random.nextInt(2)));
  }

  private int quirks() {
    int bits = 0;
    for (int i = 0; i < World.Quirk.values().length; i++) {
      bits |= random.nextInt(4) == 0 ? 1 << i : 0;
    }
    return bits;
  }

  private Setting roomy() {
    Setting setting = Setting.roomy(random);
    for (int i = 1; i < 2 * TRIES && !fits.test(setting); i++) setting = Setting.roomy(random);
    return setting;
  }

  /**
   * Adds the setting whose arrays just fit, and at most so many in which one is an element short.
   */
  private Setting addTight(Setting start, int most) {
    Setting tight = tightened(start);
    add(tight);
    if (!fits.test(tight)) return tight;
    List<Knob> used =
        new ArrayList<>(LENGTHS.stream().filter(knob -> tight.get(knob) > 0).toList());
    Collections.shuffle(used, random);
    used.stream().limit(most).forEach(knob -> add(tight.with(knob, tight.get(knob) - 1)));
    return tight;
  }

  /** Cuts each array to the least length that fits, by bisection. */
  private Setting tightened(Setting start) {
    if (!fits.test(start)) return start;
    Setting setting = start;
    for (Knob knob : LENGTHS) {
      for (int tooShort = -1; setting.get(knob) - tooShort > 1; ) {
        int length = tooShort < 0 ? 0 : (tooShort + setting.get(knob)) / 2;
        if (fits.test(setting.with(knob, length))) setting = setting.with(knob, length);
        else tooShort = length;
      }
    }
    return setting;
  }

  /** Turns one knob until the loops throw, and adds the settings on both sides of that step. */
  private boolean addEdge(Setting start) {
    List<Knob> knobs = random.nextBoolean() ? GROWING : Knob.SCALARS;
    Knob knob = knobs.get(random.nextInt(knobs.size()));

    int step = Knob.SCALARS.contains(knob) && random.nextBoolean() ? -1 : 1;
    Setting setting = start;
    for (int i = 0; i < TRIES / 2; i++) {
      Setting next = setting.with(knob, setting.get(knob) + step);
      if (!fits.test(next)) {
        if (i > 0) add(setting);
        add(next);
        return true;
      }
      setting = next;
    }
    return false;
  }

  /**
   * Some of the scalars lie near one extreme, so that sums wrap around and differences are small.
   */
  private Setting extreme(Setting start) {
    int near = EXTREMES.get(random.nextInt(EXTREMES.size()));
    Setting setting = start;
    for (Knob knob : Knob.SCALARS) {
      if (random.nextBoolean()) {
        setting = setting.with(knob, near - Integer.signum(near) * random.nextInt(4));
      }
    }
    return setting;
  }
}
