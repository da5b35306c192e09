package dev.jspirv.kernels;

import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SortTest {
  @Provide
  Arbitrary<int[]> ints() {
    return GpuArbitraries.intArrays(2600);
  }

  @Provide
  Arbitrary<float[]> floats() {
    return GpuArbitraries.floatArrays(600);
  }

  @Provide
  Arbitrary<int[]> keys() {
    return GpuArbitraries.collidingKeys(300, 2600);
  }

  @Property(seed = "1", tries = 6)
  void intsSortAsArraysDo(@ForAll("ints") int[] keys) {
    Everywhere.check(
        trial -> {
          DeviceInts buffer = Everywhere.upload(trial, keys);
          RadixSort.sort(buffer);
          Compare.exact(IntStream.of(keys).sorted().toArray(), buffer.read());
        });
  }

  @Property(seed = "2", tries = 6)
  void unsignedPairsSortStably(@ForAll("ints") int[] keys) {
    int[] order = References.stableOrder(keys, Integer::compareUnsigned);
    Everywhere.check(
        trial -> {
          DeviceInts buffer = Everywhere.upload(trial, keys);
          DeviceInts indices = Everywhere.upload(trial, IntStream.range(0, keys.length).toArray());
          RadixSort.sortUnsigned(buffer, indices);
          Compare.exact(order, indices.read());
          Compare.exact(References.gather(keys, order), buffer.read());
        });
  }

  @Property(seed = "3", tries = 5)
  void floatsSortAsArraysDo(@ForAll("floats") float[] any) {
    float[] keys = Arrays.copyOf(any, any.length + 1);
    keys[any.length] = Float.intBitsToFloat(0xFFC00001);
    float[] sorted = keys.clone();
    Arrays.sort(sorted);
    Everywhere.check(
        trial -> {
          DeviceFloats buffer = trial.own(trial.device().upload(keys));
          RadixSort.sort(buffer);
          Compare.exact(sorted, buffer.read());
        });
  }

  @Example
  void doublesSortStablyWithValuesOfEightBytes() {
    double[] keys = new Random(1).longs(700).mapToDouble(Double::longBitsToDouble).toArray();
    double[] special = {
      0.0,
      -0.0,
      Double.NaN,
      Double.longBitsToDouble(0xFFF0000000000001L),
      Double.NEGATIVE_INFINITY,
      Double.POSITIVE_INFINITY
    };
    for (int i = 0; i < keys.length; i += 7) keys[i] = special[i % special.length];
    long[] values = IntStream.range(0, keys.length).mapToLong(i -> (long) i << 32 | 5).toArray();
    long[] order =
        Arrays.stream(values)
            .boxed()
            .sorted(Comparator.comparingDouble(value -> keys[(int) (value >> 32)]))
            .mapToLong(i -> i)
            .toArray();
    Everywhere.check(
        trial -> {
          DeviceLongs moved = trial.own(trial.device().upload(values));
          DeviceDoubles buffer = trial.own(trial.device().upload(keys));
          RadixSort.sort(buffer, moved);
          Compare.exact(order, moved.read());
          Compare.exact(Arrays.stream(keys).sorted().toArray(), buffer.read());
        });
  }

  @Example
  void longsSortSignedAndUnsigned() {
    long[] keys = new Random(1).longs(600).toArray();
    try (Device device = Device.checker()) {
      DeviceLongs buffer = device.upload(keys);
      RadixSort.sort(buffer);
      Compare.exact(Arrays.stream(keys).sorted().toArray(), buffer.read());
      RadixSort.sortUnsigned(buffer);
      Compare.exact(
          Arrays.stream(keys).boxed().sorted(Long::compareUnsigned).mapToLong(key -> key).toArray(),
          buffer.read());
    }
  }

  @Property(seed = "4", tries = 4)
  void aCountingSortIsStableWithAnyNumberOfBins(@ForAll("keys") int[] any) {
    for (int bins : new int[] {1, 256, 257}) {
      int[] keys = IntStream.of(any).map(key -> key % bins).toArray();
      Everywhere.check(
          trial -> {
            DeviceInts order = Everywhere.output(trial, keys.length);
            CountingSort.order(Everywhere.upload(trial, keys), bins, order);
            Compare.exact(References.stableOrder(keys, Integer::compare), order.read());
          });
    }
  }
}
