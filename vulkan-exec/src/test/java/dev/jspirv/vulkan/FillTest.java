package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;

class FillTest {
  record Triple(int a, float b, int c) {}

  @OnDevices.All
  void everyTypeIsFilledAndItsNeighboursAreNot(Device device) {
    DeviceLongs longs = device.longs(3);
    longs.slice(1, 1).fill(-2L << 33);
    assertThat(longs.read()).containsExactly(0, -2L << 33, 0);
    DeviceDoubles doubles = device.doubles(2);
    doubles.fill(0.1);
    assertThat(doubles.read()).containsOnly(0.1);
    DeviceBytes bytes = device.bytes(7);
    bytes.slice(1, 5).fill((byte) -3);
    assertThat(bytes.read()).containsExactly(0, -3, -3, -3, -3, -3, 0);
    DeviceShorts shorts = device.shorts(3);
    shorts.fill((short) 300);
    assertThat(shorts.read()).containsOnly(300);
    DeviceChars chars = device.chars(3);
    chars.fill('x');
    assertThat(chars.read()).containsOnly('x');
    DeviceBooleans flags = device.booleans(3);
    flags.fill(true);
    assertThat(flags.read()).containsOnly(true);
    DeviceHalves halves = device.halves(3);
    halves.fill(1.5f);
    assertThat(halves.read()).containsOnly(1.5f);
    DeviceBFloats bfloats = device.bfloats(3);
    bfloats.fill(-0.75f);
    assertThat(bfloats.read()).containsOnly(-0.75f);
    device.longs(0).fill(1);
  }

  @OnDevices.All
  void aLongBufferOfRecordsIsFilledInEveryRun(Device device) {
    DeviceRecords<Triple> triples = device.records(Triple.class, 50_001);
    try (Sequence sequence = device.sequence().fill(triples, new Triple(1, 2, 3))) {
      sequence.run();
      triples.set(50_000, new Triple(0, 0, 0));
      sequence.run();
    }
    assertThat(Stream.of(triples.read()).distinct()).containsExactly(new Triple(1, 2, 3));
  }

  @OnDevices.All
  void halvesAreNotCopiedIntoBFloats(Device device) {
    try (Sequence sequence = device.sequence()) {
      assertThatThrownBy(() -> sequence.copy(device.halves(2), device.bfloats(2)))
          .hasMessageContaining("their elements differ");
    }
  }
}
