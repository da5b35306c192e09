package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.vulkan.DeviceInts;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistogramTest {
  @Provide
  Arbitrary<int[]> bytes() {
    return GpuArbitraries.collidingKeys(256, 20_000);
  }

  @Provide
  Arbitrary<int[]> keys() {
    return GpuArbitraries.collidingKeys(3000, 3000);
  }

  @Property(seed = "1", tries = 15)
  void bytesAreCounted(@ForAll("bytes") int[] values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) values[i];
    }
    Everywhere.check(
        trial -> {
          DeviceInts counts = Everywhere.output(trial, 256);
          Histogram.ofBytes(trial.own(trial.device().upload(bytes)), counts);
          Compare.exact(References.count(IntStream.of(values), 256), counts.read());
        });
  }

  @Property(seed = "2", tries = 10)
  void keysAreCountedIntoFewBinsAndIntoMany(@ForAll("keys") int[] any) {
    for (int bins : new int[] {7, 3000}) {
      int[] keys = IntStream.of(any).map(key -> key % bins).toArray();
      Everywhere.check(
          trial -> {
            DeviceInts counts = Everywhere.output(trial, bins);
            Histogram.ofKeys(Everywhere.upload(trial, keys), counts);
            Compare.exact(References.count(IntStream.of(keys), bins), counts.read());
          });
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 7})
  void aKeyOutsideTheBinsIsNamedAndTheKeysStay(int stray) {
    int[] keys = {3, 6, stray, 0};
    Everywhere.check(
        trial -> {
          DeviceInts buffer = Everywhere.upload(trial, keys);
          List<Runnable> uses =
              List.of(
                  () -> Histogram.ofKeys(buffer, Everywhere.output(trial, 7)),
                  () -> CountingSort.order(buffer, 7, Everywhere.output(trial, 4)));
          for (Runnable use : uses) {
            assertThatThrownBy(use::run)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("the key " + stray + " is outside the 7 bins");
          }
          Compare.exact(keys, buffer.read());
        });
  }
}
