package dev.jspirv.kernels;

import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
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
