package dev.jspirv.kernels.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.checker.CheckerException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.MappedByteBuffer;
import java.nio.ShortBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loops over NIO buffers. */
class NioTest {
  private static final List<ByteOrder> ORDERS =
      List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN);

  private static ByteBuffer noise(int size, boolean isDirect, ByteOrder order) {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    return (isDirect ? ByteBuffer.allocateDirect(size) : ByteBuffer.allocate(size))
        .put(0, bytes)
        .order(order);
  }

  private static byte[] contents(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.capacity()];
    buffer.duplicate().clear().get(bytes);
    return bytes;
  }

  @Test
  void everyPrimitiveMovesAtEveryOffsetInEitherOrder() {
    Both.agree(
        gpu -> {
          List<Object> results = new ArrayList<>();
          for (ByteOrder order : ORDERS) {
            ByteBuffer from = noise(16, true, order).asReadOnlyBuffer().order(order);
            ByteBuffer to = noise(9 * 29, false, order);
            long[] sums = new long[9];
            gpu.forEach(
                9,
                i -> {
                  sums[i] = from.get(i) + from.getShort(i) + from.getChar(i) + from.getLong(i);
                  int at = 29 * i;
                  to.put(at, from.get(i))
                      .putShort(at + 1, from.getShort(i))
                      .putChar(at + 3, from.getChar(i))
                      .putInt(at + 5, from.getInt(i))
                      .putLong(at + 9, from.getLong(i))
                      .putFloat(at + 17, i + 0.25f)
                      .putDouble(at + 21, to.getFloat(at + 17) * 3.0);
                  to.put(at + 6, (byte) to.getDouble(at + 21));
                  sums[i] ^= to.getInt(at + 5);
                });
            results.addAll(List.of(sums, contents(to)));
          }
          return results;
        });
  }

  @Test
  void viewsKeepTheirOrderPositionAndLimit() {
    Both.agree(
        gpu -> {
          List<Object> results = new ArrayList<>();
          for (ByteOrder order : ORDERS) {
            ByteBuffer all = noise(201, true, order);
            ShortBuffer shorts = all.slice(1, 16).order(order).asShortBuffer();
            IntBuffer ints = all.slice(17, 32).order(order).asIntBuffer().limit(7).position(2);
            LongBuffer longs = all.slice(49, 56).order(order).asLongBuffer();
            FloatBuffer floats = all.slice(105, 28).order(order).asFloatBuffer();
            DoubleBuffer doubles = all.slice(133, 56).order(order).asDoubleBuffer();
            CharBuffer chars = CharBuffer.wrap("abcdefg");
            gpu.forEach(
                ints.limit(),
                i -> {
                  ints.put(i, ints.get(i) + shorts.get(i) + chars.get(i));
                  longs.put(i, longs.get(i) + 100 * ints.capacity() + 10 * ints.remaining());
                  floats.put(i, ints.position() + (ints.hasRemaining() ? 0.5f : 0));
                  doubles.put(i, floats.get(i) + i);
                });
            results.addAll(List.of(contents(all), ints.position(), ints.limit()));
          }
          return results;
        });
  }

  record Tensor(FloatBuffer values, int columns) {
    float at(int row, int column) {
      return values.get(row * columns + column);
    }
  }

  @Test
  void aBufferMayBeAFieldOrOneOfSeveral() {
    Both.agree(
        gpu -> {
          Tensor tensor = new Tensor(FloatBuffer.wrap(Both.floats(12)), 4);
          FloatBuffer other = FloatBuffer.wrap(Both.floats(5));
          float[] out = new float[3];
          gpu.forEach(3, i -> out[i] = tensor.at(i, 1) + (i == 1 ? other : tensor.values).get(i));
          return out;
        });
  }

  @Test
  void aMappedFileIsWrittenInPlace(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("numbers"), new byte[] {0, 1, 0, 2, 9});
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      MappedByteBuffer map = channel.map(FileChannel.MapMode.READ_WRITE, 0, 5);
      Both.driver().forEach(2, i -> map.putShort(2 * i, (short) (map.getShort(2 * i) + 255)));
      map.force();
    }
    assertThat(Files.readAllBytes(file)).containsExactly(1, 0, 1, 1, 9);
  }

  @Test
  void theLimitBoundsAnAccessAndAFaultChangesNothing() {
    for (Parallel gpu : List.of(Both.CHECKER, Both.driver())) {
      ByteBuffer bytes = ByteBuffer.allocate(16).limit(7);
      assertThatThrownBy(() -> gpu.forEach(2, i -> bytes.putInt(4 * i, -1)))
          .isExactlyInstanceOf(IndexOutOfBoundsException.class)
          .hasMessageContaining("The int at byte 4 out of bounds for length 7");
      assertThat(contents(bytes)).containsOnly(0);
      IntBuffer ints = IntBuffer.allocate(4).limit(1);
      assertThatThrownBy(() -> gpu.forEach(2, i -> ints.put(i, 1)))
          .isExactlyInstanceOf(IndexOutOfBoundsException.class)
          .hasMessageContaining("Index 1 out of bounds for length 1");
      ByteBuffer none = ByteBuffer.allocate(0);
      assertThatThrownBy(() -> gpu.sumLongs(1, none::get))
          .isExactlyInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  @Test
  void accessesThatShareAByteRace() {
    ByteBuffer bytes = ByteBuffer.allocate(8);
    assertThatThrownBy(() -> Both.CHECKER.forEach(2, i -> bytes.putInt(3 * i, i + 1)))
        .isInstanceOf(CheckerException.class)
        .hasMessageContaining("race");
  }

  @Test
  void whatWouldLoseAWriteIsRefusedEverywhere() {
    for (Parallel gpu : List.of(Parallel.sequential(), Both.CHECKER)) {
      IntBuffer frozen = IntBuffer.allocate(2).asReadOnlyBuffer();
      assertThatThrownBy(() -> gpu.forEach(2, i -> frozen.put(i, 1)))
          .hasMessageContaining("frozen is read-only");
      ByteBuffer bytes = ByteBuffer.allocateDirect(8);
      IntBuffer ints = bytes.asIntBuffer();
      assertThatThrownBy(() -> gpu.forEach(2, i -> ints.put(i, bytes.get(4 * i))))
          .hasMessageContaining("ints shares memory with bytes");
      int[] array = new int[2];
      IntBuffer view = IntBuffer.wrap(array).asReadOnlyBuffer();
      assertThatThrownBy(() -> gpu.forEach(2, i -> array[i] = view.get(i) + 1))
          .hasMessageContaining("view shares memory with array");
      assertThat(gpu.sumLongs(2, i -> array[i] + view.get(i) + ints.get(i) + bytes.get(i) + 1))
          .isEqualTo(2);
    }
  }

  @Test
  void keptBuffersAndTheirSlicesShareOneCopy() {
    Both.agree(
        gpu -> {
          ByteBuffer all = noise(20, true, ByteOrder.BIG_ENDIAN);
          ByteBuffer part = all.slice(3, 16).order(ByteOrder.LITTLE_ENDIAN);
          IntBuffer ints = IntBuffer.allocate(4);
          try (Parallel.Kept kept = gpu.keep(all, ints)) {
            gpu.forEach(4, i -> part.putInt(4 * i, part.getInt(4 * i) + i));
            gpu.forEach(4, i -> ints.put(i, all.getInt(4 * i)));
            gpu.forEach(4, i -> ints.put(i, ints.get(i) + 1));
          }
          return List.of(contents(all), ints.array());
        });
    int[] array = new int[2];
    IntBuffer view = IntBuffer.wrap(array);
    try (Parallel.Kept kept = Both.CHECKER.keep(array)) {
      assertThatThrownBy(() -> Both.CHECKER.sumLongs(2, view::get))
          .hasMessageContaining("shares memory with something that is kept");
    }
    try (Parallel.Kept kept = Both.CHECKER.keep(view)) {
      assertThatThrownBy(() -> Both.CHECKER.sumLongs(2, i -> array[i]))
          .hasMessageContaining("shares memory with something that is kept");
    }
  }
}
