package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.lookback.TileStatus;
import dev.jspirv.kernels.internal.reduce.ReducePasses;
import dev.jspirv.kernels.internal.scan.ScanPasses;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Reduces and scans Java arrays. A small one takes a single dispatch, whose recording and buffers
 * the runtime keeps for the next call.
 */
final class JavaArrays {
  /** The runtime keeps no larger buffers between calls. */
  private static final int SMALL_WORDS = 16 << 10;

  private JavaArrays() {}

  /** Returns an array of one element. */
  static <A> A reduce(Device device, A values, Operator<A> operator) {
    Monoid monoid = operator.on();
    int words = monoid.codec().words();
    if (Array.getLength(values) > SMALL_WORDS / words) {
      try (DeviceBuffer<A> buffer = upload(device, values);
          DeviceBuffer<A> result = upload(device, fromWords(new int[words], values))) {
        Preconditions.runOnce(buffer, sequence -> Reduce.of(sequence, buffer, result, operator));
        return result.read();
      }
    }
    int[] input = toWords(values);
    TileShape shape = Tuning.of(device.info()).reduce();
    int tiles = (int) shape.vectorTiles(input.length);
    int[] totals = new int[tiles * words];
    if (tiles > 0) ReducePasses.program(device, shape, monoid).groups(tiles).run(input, totals);
    Element total = monoid.identity();
    for (int tile = 0; tile < tiles; tile++) {
      total = monoid.apply(total, monoid.codec().load(totals, tile));
    }
    int[] result = new int[words];
    total.store(result, 0, words);
    return fromWords(result, values);
  }

  static <A> A scan(Device device, A values, Operator<A> operator, boolean inclusive) {
    if (!(operator.monoid instanceof Monoid monoid)
        || Array.getLength(values) > SMALL_WORDS / monoid.codec().words()) {
      try (DeviceBuffer<A> buffer = upload(device, values)) {
        if (inclusive) Scan.inclusive(buffer, buffer, operator);
        else Scan.exclusive(buffer, buffer, operator);
        return buffer.read();
      }
    }
    int[] input = toWords(values);
    Tuning tuning = Tuning.of(device.info());
    // One large tile is better than two, whose look-back would go through the host's memory.
    TileShape shape = tuning.reduce();
    int tiles = (int) shape.vectorTiles(input.length);
    int[] board = new int[tiles * TileStatus.words(monoid.codec())];
    // One tile can be scanned in place, which halves what is copied.
    int[] results = tiles == 1 ? input.clone() : new int[input.length];
    if (tiles == 1) monoid.identity().store(board, 0, monoid.codec().words());
    if (tiles > 0) {
      ScanPasses.program(device, shape, tuning.patience(), monoid, inclusive, tiles == 1)
          .groups(tiles)
          .run(tiles == 1 ? results : input, results, board);
    }
    return fromWords(results, values);
  }

  @SuppressWarnings("unchecked") // Each buffer is of the array that it was uploaded from.
  private static <A> DeviceBuffer<A> upload(Device device, A values) {
    return (DeviceBuffer<A>)
        switch (values) {
          case int[] ints -> device.upload(ints);
          case long[] longs -> device.upload(longs);
          case float[] floats -> device.upload(floats);
          case double[] doubles -> device.upload(doubles);
          default -> device.upload((Record[]) values);
        };
  }

  private static int[] toWords(Object values) {
    if (values instanceof int[] ints) return ints;
    int[] words = new int[Array.getLength(values) * (values instanceof float[] ? 1 : 2)];
    ByteBuffer bytes = bytesFor(words);
    switch (values) {
      case long[] longs -> bytes.asLongBuffer().put(longs);
      case float[] floats -> bytes.asFloatBuffer().put(floats);
      default -> bytes.asDoubleBuffer().put((double[]) values);
    }
    bytes.asIntBuffer().get(words);
    return words;
  }

  @SuppressWarnings("unchecked") // The new array has the class of the given one.
  private static <A> A fromWords(int[] words, A like) {
    if (like instanceof int[]) return (A) words;
    ByteBuffer bytes = bytesFor(words);
    bytes.asIntBuffer().put(words);
    A values =
        (A)
            Array.newInstance(
                like.getClass().componentType(), words.length / (like instanceof float[] ? 1 : 2));
    switch (values) {
      case long[] longs -> bytes.asLongBuffer().get(longs);
      case float[] floats -> bytes.asFloatBuffer().get(floats);
      default -> bytes.asDoubleBuffer().get((double[]) values);
    }
    return values;
  }

  private static ByteBuffer bytesFor(int[] words) {
    return ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
  }
}
