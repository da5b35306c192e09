package dev.jspirv.conformance.loops;

import dev.jspirv.conformance.loops.Setting.Knob;
import dev.jspirv.kernel.Length;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The data of one call. A generated class extends this with its loops. Its ints are small, so any
 * can be an index.
 */
public abstract class World {
  /** What gives the captures another shape. */
  enum Quirk {
    RIGHT_IS_LEFT,
    TWIN_IS_OUT,
    RIGHT_IS_NULL,
    NULL_ROW,
    ROW_TWICE,
    NULL_PARTICLE,
    NULL_FIELDS,
    SUBCLASS,
    OTHER_CLASSES
  }

  public enum Kind {
    LOW(1),
    MIDDLE(2),
    HIGH(4);

    public final int step;

    Kind(int step) {
      this.step = step;
    }
  }

  public record Point(int x, short y) {}

  @SuppressWarnings("ArrayRecordComponent") // A device keeps it inside the record.
  public record Block(int scale, @Length(6) int[] parts) {
    @Override
    public String toString() {
      return scale + Arrays.toString(parts);
    }
  }

  public sealed interface Shape {
    int size();
  }

  public record Circle(int size) implements Shape {}

  public record Frame(Point corner, long area) implements Shape {
    @Override
    public int size() {
      return corner.x() + (int) area;
    }
  }

  /** The map from {@code v} to {@code v * times + plus}. Composing these does not commute. */
  public record Line(int times, int plus) {
    public Line then(Line next) {
      return new Line(times * next.times, plus * next.times + next.plus);
    }
  }

  public interface Mapping extends Serializable {
    int of(int value);
  }

  public static class Particle {
    public final int id;
    public final int[] trail;
    public int hits;
    public double mass;
    public @Nullable Kind kind;
    public @Nullable Shape shape;
    public @Nullable Particle next;

    Particle(int id, int[] trail) {
      this.id = id;
      this.trail = trail;
    }

    public int rank() {
      return id & 3;
    }

    @Override
    public String toString() {
      return Arrays.deepToString(
          new @Nullable Object[] {
            id, trail, hits, mass, kind, shape, next == null ? null : next.id
          });
    }
  }

  private static final class Heavy extends Particle {
    private final int extra;

    Heavy(int id, int[] trail) {
      super(id, trail);
      extra = id % 5;
    }

    @Override
    public int rank() {
      return extra;
    }
  }

  public int w;
  public int h;
  public int d;
  public int stride;
  public int k0;
  public int k1;
  public int k2;
  public long wide;
  public byte tiny;
  public float scale;
  public boolean flag;
  public Kind kind;
  public Point point;
  public Shape shape;
  public Mapping mapping;
  public int[] left;
  public int @Nullable [] right;
  public int[] out;
  public int[] twin;
  public int[] places;
  public byte[] bytes;
  public float[] floats;
  public Point[] points;
  public @Nullable Shape[] shapes;
  public @Nullable Kind[] kinds;
  public Block[] blocks;
  public IntBuffer buffer;
  public ByteBuffer raw;
  public @Nullable Particle[] particles;
  public List<@Nullable Particle> crowd;
  public List<Point> marks;
  public int[] @Nullable [] grid;
  public int[][][] cube;

  private final Setting setting;

  protected World(Setting setting) {
    this.setting = setting;
    w = setting.get(Knob.WIDTH);
    h = setting.get(Knob.HEIGHT);
    d = setting.get(Knob.DEPTH);
    stride = w + setting.get(Knob.GAP);
    k0 = setting.get(Knob.K0);
    k1 = setting.get(Knob.K1);
    k2 = setting.get(Knob.K2);
    wide = k0 + (long) k1;
    tiny = (byte) k1;
    scale = small(1, 0) / 2f;
    flag = small(1, 1) < 3;
    kind = kindAt(0);
    point = new Point(k1, (short) k2);
    shape = shapeAt(has(Quirk.OTHER_CLASSES) ? 1 : 0);
    int by = k0;
    mapping = has(Quirk.OTHER_CLASSES) ? value -> value >> 1 : value -> value + by;

    left = ints(2, setting.get(Knob.LEFT));
    right =
        has(Quirk.RIGHT_IS_LEFT)
            ? left
            : has(Quirk.RIGHT_IS_NULL) ? null : ints(3, setting.get(Knob.RIGHT));
    out = ints(4, setting.get(Knob.OUT));
    twin = has(Quirk.TWIN_IS_OUT) ? out : ints(5, out.length);
    places = ints(6, setting.get(Knob.PLACES));
    if (places.length > 1) places[1] = setting.get(Knob.ODD_PLACE);
    bytes = new byte[setting.get(Knob.BYTES)];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) small(7, i);
    floats = new float[setting.get(Knob.FLOATS)];
    for (int i = 0; i < floats.length; i++) floats[i] = small(8, i) + 0.5f;
    points = filled(Knob.POINTS, Point[]::new, i -> new Point(small(9, i), (short) small(10, i)));
    shapes = filled(Knob.SHAPES, Shape[]::new, i -> shapeAt(has(Quirk.OTHER_CLASSES) ? i : 2 * i));
    kinds = filled(Knob.SHAPES, Kind[]::new, this::kindAt);
    if (has(Quirk.NULL_FIELDS) && kinds.length > 4) {
      kinds[3] = null;
      shapes[4] = null;
    }
    buffer =
        IntBuffer.wrap(ints(16, 2 + setting.get(Knob.BUFFERS)))
            .slice(1, 1 + setting.get(Knob.BUFFERS))
            .limit(setting.get(Knob.BUFFERS));
    raw =
        ByteBuffer.allocate(setting.get(Knob.BUFFERS))
            .order(flag ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    for (int i = 0; i < raw.limit(); i++) raw.put(i, (byte) small(17, i));
    blocks = filled(Knob.POINTS, Block[]::new, i -> new Block(small(18, i), ints(i, 6)));
    particles = particles();
    crowd = new ArrayList<>();
    Collections.addAll(crowd, particles);
    marks = new ArrayList<>(List.of(points));
    grid = grid();
    cube =
        filled(
            Knob.PLANES,
            int[][][]::new,
            z ->
                filled(
                    Knob.PLANE_ROWS,
                    int[][]::new,
                    y -> ints(100 * z + y, setting.get(Knob.PLANE_COLUMNS))));
  }

  /** The loops, which run one after another. */
  public abstract List<Loop> loops();

  /** The sum of some elements, by recursion. */
  public static int total(int[] values, int from, int count) {
    return count <= 0 ? 0 : values[from] + total(values, from + 1, count - 1);
  }

  final boolean has(Quirk quirk) {
    return (setting.get(Knob.QUIRKS) >> List.of(Quirk.values()).indexOf(quirk) & 1) != 0;
  }

  /**
   * An element does not depend on its array's length, so cutting the array changes nothing else.
   */
  private int small(int array, int position) {
    return (((setting.get(Knob.CONTENTS) + 1009 * array + 31 * position) * 0x9E3779B1) >>> 16) % 6;
  }

  private int[] ints(int array, int length) {
    int[] values = new int[length];
    Arrays.setAll(values, i -> small(array, i));
    return values;
  }

  private <T> T[] filled(Knob length, IntFunction<T[]> create, IntFunction<T> element) {
    return IntStream.range(0, setting.get(length)).mapToObj(element).toArray(create);
  }

  private Kind kindAt(int position) {
    return Kind.values()[small(11, position) % 3];
  }

  private Shape shapeAt(int position) {
    return position % 2 == 0
        ? new Circle(small(12, position))
        : new Frame(new Point(small(13, position), (short) 1), 2);
  }

  private @Nullable Particle[] particles() {
    Particle[] all =
        filled(
            Knob.PARTICLES,
            Particle[]::new,
            i ->
                has(Quirk.SUBCLASS) && i % 3 == 1
                    ? new Heavy(i, ints(i, 6))
                    : new Particle(i, ints(i, 6 + i % 2)));
    for (Particle each : all) {
      each.hits = small(14, each.id);
      each.mass = small(15, each.id);
      if (has(Quirk.NULL_FIELDS) && each.id == 2) continue;
      each.kind = kindAt(each.id);
      each.shape = shapeAt(each.id);
      each.next = all[each.id / 2];
    }
    @Nullable Particle[] some = all;
    if (has(Quirk.NULL_PARTICLE) && some.length > 3) some[3] = null;
    return some;
  }

  private int[] @Nullable [] grid() {
    int columns = setting.get(Knob.COLUMNS);
    int[] @Nullable [] rows =
        filled(
            Knob.ROWS,
            int[][]::new,
            y -> ints(20 + y, y == 1 ? Math.max(0, columns - setting.get(Knob.NOTCH)) : columns));
    if (rows.length > 2 && has(Quirk.ROW_TWICE)) rows[2] = rows[0];
    if (rows.length > 2 && has(Quirk.NULL_ROW)) rows[2] = null;
    return rows;
  }

  /** The arrays that this call keeps on the device. */
  final List<Object> kept() {
    @Nullable Object[] all = {
      places,
      left,
      right,
      out,
      bytes,
      floats,
      points,
      has(Quirk.NULL_ROW) ? null : grid,
      cube,
      buffer,
      raw,
      blocks
    };
    List<Object> kept = new ArrayList<>();
    for (int i = 0; i < all.length; i++) {
      Object array = all[i];
      if (array != null && (setting.get(Knob.KEPT) >> i & 1) != 0) kept.add(array);
    }
    return kept;
  }

  /** All that a loop could have changed, by name. */
  final Map<String, String> contents() {
    Map<String, String> contents = new LinkedHashMap<>();
    contents.put("left", Arrays.toString(left));
    contents.put("right", Arrays.toString(right));
    contents.put("out", Arrays.toString(out));
    contents.put("twin", Arrays.toString(twin));
    contents.put("places", Arrays.toString(places));
    contents.put("bytes", Arrays.toString(bytes));
    contents.put("floats", Arrays.toString(floats));
    contents.put("points", Arrays.toString(points));
    contents.put("shapes", Arrays.toString(shapes));
    contents.put("kinds", Arrays.toString(kinds));
    contents.put("buffer", Arrays.toString(buffer.array()));
    contents.put("blocks", Arrays.toString(blocks));
    contents.put("particles", Arrays.toString(particles));
    contents.put("grid", Arrays.deepToString(grid));
    contents.put("cube", Arrays.deepToString(cube));
    return contents;
  }
}
