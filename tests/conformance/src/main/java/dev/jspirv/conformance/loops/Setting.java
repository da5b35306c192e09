package dev.jspirv.conformance.loops;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The numbers from which the data of one call are made. */
public record Setting(Map<Setting.Knob, Integer> values) {
  /** One number, with the range that it usually has. */
  public enum Knob {
    WIDTH(1, 7),
    HEIGHT(1, 3),
    DEPTH(1, 3),
    GAP(0, 2),
    K0(0, 3),
    K1(0, 3),
    K2(1, 4),
    /** The second element of {@code places}. */
    ODD_PLACE(0, 5),
    LEFT,
    RIGHT,
    OUT,
    PLACES,
    BYTES,
    FLOATS,
    POINTS,
    PARTICLES,
    SHAPES,
    BUFFERS,
    ROWS(24, 30),
    COLUMNS(24, 30),
    /** How much shorter the grid's second row is than the others. */
    NOTCH(0, 0),
    PLANES(8, 9),
    PLANE_ROWS(8, 9),
    PLANE_COLUMNS(8, 9),
    /** A bit for each {@link World.Quirk}. */
    QUIRKS(0, 0),
    /** A bit for each array that is kept. */
    KEPT(0, 0),
    CONTENTS(0, 999);

    static final List<Knob> SCALARS = List.of(K0, K1, K2, ODD_PLACE);
    static final List<Knob> FLAT_LENGTHS =
        List.of(LEFT, RIGHT, OUT, PLACES, BYTES, FLOATS, POINTS, PARTICLES, SHAPES, BUFFERS);
    static final List<Knob> NESTED_LENGTHS =
        List.of(ROWS, COLUMNS, PLANES, PLANE_ROWS, PLANE_COLUMNS);

    private final int least;
    private final int most;

    Knob(int least, int most) {
      this.least = least;
      this.most = most;
    }

    /** The length of a flat array. */
    Knob() {
      this(100, 130);
    }
  }

  /** Small loops over long arrays, in which most indices are in bounds. */
  static Setting roomy(SplittableRandom random) {
    Map<Knob, Integer> values = new EnumMap<>(Knob.class);
    for (Knob knob : Knob.values()) values.put(knob, random.nextInt(knob.least, knob.most + 1));
    return new Setting(values);
  }

  int get(Knob knob) {
    return values.getOrDefault(knob, 0);
  }

  Setting with(Knob knob, int value) {
    Map<Knob, Integer> changed = new EnumMap<>(values);
    changed.put(knob, value);
    return new Setting(changed);
  }
}
