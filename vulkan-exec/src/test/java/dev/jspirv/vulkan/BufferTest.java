package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.DeviceException.Reason;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BufferTest {
  @OnDevices.All
  void everyPrimitiveComesBackAsItWent(Device device) {
    assertThat(device.upload(new byte[] {1, -2, 3}).read()).containsExactly(1, -2, 3);
    assertThat(device.upload(new short[] {-300}).read()).containsExactly(-300);
    assertThat(device.upload(new char[] {'é', 0xffff}).read()).containsExactly('é', (char) 0xffff);
    assertThat(device.upload(new int[] {Integer.MIN_VALUE}).get(0)).isEqualTo(Integer.MIN_VALUE);
    assertThat(device.upload(new long[] {1L << 40}).read()).containsExactly(1L << 40);
    assertThat(device.upload(new float[] {-0f}).asInts().read()).containsExactly(0x80000000);
    assertThat(device.upload(new double[] {Math.PI}).read()).containsExactly(Math.PI);
    assertThat(device.upload(new boolean[] {true, false}).asInts().read()).containsExactly(1, 0);
    assertThat(device.upload(new int[] {0, 7}).asBytes().slice(4, 1).read()).containsExactly(7);
    assertThat(device.upload(new int[0]).read()).isEmpty();
  }

  @OnDevices.All
  void newBuffersAreZeroEvenInReusedMemory(Device device) {
    for (int i = 0; i < 3; i++) {
      try (DeviceBytes bytes = device.bytes(1001)) {
        assertThat(bytes.read()).containsOnly(0);
        bytes.write(randomBytes(1001));
      }
    }
  }

  @OnDevices.All
  void rangedTransfersTouchTheirRangeAlone(Device device) {
    Random random = new Random(1);
    byte[] model = new byte[100_003];
    try (DeviceBytes buffer = device.bytes(model.length)) {
      for (int i = 0; i < 150; i++) {
        int count = random.nextInt(1 << random.nextInt(17));
        int at = random.nextInt(model.length - count + 1);
        byte[] source = new byte[count + 5];
        random.nextBytes(source);
        buffer.write(at, source, 3, count);
        System.arraycopy(source, 3, model, at, count);
        if (i % 10 == 0) {
          assertThat(buffer.read(at / 2, count))
              .isEqualTo(Arrays.copyOfRange(model, at / 2, at / 2 + count));
        }
      }
      assertThat(buffer.read()).isEqualTo(model);
    }
  }

  @Test
  void aTransferMayBeLongerThanAllStagingMemory() {
    long[] values = new SplittableRandom(2).longs(6_500_001).toArray();
    try (DeviceLongs buffer = OnDevices.best().upload(values)) {
      assertThat(Arrays.mismatch(buffer.read(), values)).isEqualTo(-1);
    }
  }

  @OnDevices.All
  void nioBuffersOfEitherOrderAreConsumedFromTheirPosition(Device device) {
    DeviceInts buffer = device.ints(4);
    IntBuffer bigEndian =
        ByteBuffer.allocateDirect(12).asIntBuffer().put(new int[] {9, 1, 2}).position(1);
    buffer.write(1, bigEndian);
    buffer.write(3, ByteBuffer.wrap(new byte[] {3, 0, 0, 0}).asReadOnlyBuffer());
    assertThat(bigEndian.hasRemaining()).isFalse();
    IntBuffer target = IntBuffer.allocate(4).position(1);
    buffer.read(1, target);
    assertThat(target.array()).containsExactly(0, 1, 2, 3);
    assertRefused("floats does not suit int[4]", () -> buffer.write(0, FloatBuffer.allocate(1)));
    assertRefused("not a whole number of ints", () -> buffer.write(0, ByteBuffer.allocate(5)));
    assertThatThrownBy(() -> buffer.read(0, target.clear().asReadOnlyBuffer()))
        .isInstanceOf(ReadOnlyBufferException.class);
  }

  @OnDevices.All
  void badRangesAndSizesChangeNothing(Device device) {
    DeviceInts buffer = device.upload(new int[] {1, 2, 3});
    for (Runnable bad :
        List.<Runnable>of(
            () -> buffer.write(2, new int[2], 0, 2),
            () -> buffer.write(0, new int[2], 1, 2),
            () -> buffer.write(-1, IntBuffer.allocate(1)),
            () -> buffer.read(Long.MAX_VALUE, 1),
            () -> buffer.slice(1, 3),
            () -> buffer.slice(1, 1).get(1))) {
      assertThatThrownBy(bad::run).isInstanceOf(IndexOutOfBoundsException.class);
    }
    assertRefused("cannot replace 3 elements by 2", () -> buffer.write(new int[2]));
    assertRefused("not a whole number of longs", buffer::asLongs);
    assertRefused("negative", () -> device.ints(-1));
    assertFails(Reason.LIMIT, () -> device.longs(Long.MAX_VALUE / 2))
        .hasMessageContaining("too large");
    assertThat(buffer.read()).containsExactly(1, 2, 3);
  }

  @OnDevices.All
  void lengthIsExactForEmptyAndOddBuffers(Device device) {
    for (String type : List.of("int", "ivec4", "int16_t", "int8_t")) {
      SpirvModule module =
          Shaders.glsl(
              """
              layout(binding = 0) buffer Data { %s data[]; };
              layout(binding = 1) buffer Out { int result; };
              void main() { result = data.length(); }
              """
                  .formatted(type));
      if (!OnDevices.runsOrRefusesByName(device, module)) continue;
      int width = Map.of("int", 4, "ivec4", 16, "int16_t", 2, "int8_t", 1).get(type);
      Program program = device.program(module);
      DeviceBytes all = device.bytes(1024).untyped();
      for (int bytes : new int[] {0, 1, 2, 3, 5, 15, 16, 17, 31, 255}) {
        for (DeviceBytes data :
            List.of(device.bytes(bytes).untyped(), all.slice(bytes == 0 ? 1024 : 256, bytes))) {
          int[] result = {-1};
          program.groups(1).run(data, result);
          assertThat(result[0]).as("%s in %d bytes", type, bytes).isEqualTo(bytes / width);
        }
      }
    }
  }

  @OnDevices.Drivers
  void aBufferPastTwoGibibytesWorksOrIsRefusedByItsLimit(Device device) {
    long length = (3L << 30) / 4 + 5;
    if (device.info().limits().maxAllocationBytes() < 4 * length) {
      assertFails(Reason.LIMIT, () -> device.ints(length)).hasMessageContaining("at most");
      return;
    }
    try (DeviceInts buffer = device.ints(length)) {
      int[] values = new SplittableRandom(3).ints(10_000_000, 0, 1000).toArray();
      long at = (1L << 29) - values.length / 2;
      buffer.write(at, values, 0, values.length);
      buffer.write(length - 1, IntBuffer.wrap(new int[] {7}));
      Program scale = device.program(Shaders.SCALE);
      long step = Math.min(length, device.info().limits().maxStorageBufferBytes() / 4 & -64);
      for (long from = 0; from < length; from += step) {
        long count = Math.min(step, length - from);
        scale.threads(count).run(buffer.slice(from, count), 3);
      }
      assertThat(
              Arrays.mismatch(
                  buffer.read(at, values.length), IntStream.of(values).map(v -> v * 3).toArray()))
          .isEqualTo(-1);
      assertThat(buffer.read(length - 2, 2)).containsExactly(0, 21);
    }
  }

  @OnDevices.Drivers
  void closedMemoryIsFreeAgainAndExhaustedMemoryIsAnException(Device device) {
    DeviceLimits limits = device.info().limits();
    // Other devices share the host's memory, which a test must not exhaust.
    if (device.info().kind() != DeviceInfo.Kind.DISCRETE_GPU) {
      assertFails(Reason.LIMIT, () -> device.bytes(limits.memoryBytes() + 1));
      return;
    }
    long length = Math.min(limits.maxAllocationBytes(), 1L << 30) / 4;
    for (long i = 0; i < 2 * limits.memoryBytes() / (4 * length) + 1; i++) {
      device.ints(length).close();
    }
    List<DeviceInts> held = new ArrayList<>();
    assertFails(
        Reason.OUT_OF_MEMORY,
        () -> {
          while (held.size() <= 4 * limits.memoryBytes() / (4 * length)) {
            held.add(device.scratch(length));
          }
        });
    held.forEach(DeviceInts::close);
    assertThat(device.upload(new int[] {5}).read()).containsExactly(5);
  }

  private static byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    new Random(count).nextBytes(bytes);
    return bytes;
  }

  /** By reflection, since arenas are a preview in Java 21. */
  @OnDevices.All
  void memoryThatIsConfinedToThisThreadIsTransferred(Device device) throws Exception {
    Class<?> arenas = Class.forName("java.lang.foreign.Arena");
    byte[] expected = randomBytes(16 << 20);
    try (AutoCloseable arena = (AutoCloseable) arenas.getMethod("ofConfined").invoke(null);
        DeviceBytes buffer = device.bytes(expected.length)) {
      Method allocate = arenas.getMethod("allocate", long.class);
      Object segment = allocate.invoke(arena, expected.length);
      var host = (ByteBuffer) allocate.getReturnType().getMethod("asByteBuffer").invoke(segment);
      buffer.write(0, host.put(0, expected));
      buffer.read(0, host.clear().put(0, new byte[expected.length]));
      assertThat(host.clear().mismatch(ByteBuffer.wrap(expected))).isEqualTo(-1);
    }
  }
}
