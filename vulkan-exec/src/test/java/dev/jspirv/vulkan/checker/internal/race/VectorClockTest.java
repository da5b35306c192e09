package dev.jspirv.vulkan.checker.internal.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class VectorClockTest {
  @Property(tries = 100, seed = "11")
  void joinsAreThoseOfMapsAndKeepTheLaterVersionOfAClock(@ForAll long seed) {
    Random random = new Random(seed);
    long[] keys = random.longs(24, 0, 1L << (1 + random.nextInt(50))).toArray();
    VectorClock[] clocks = new VectorClock[6];
    List<Map<Long, Integer>> models =
        Stream.<Map<Long, Integer>>generate(HashMap::new).limit(6).toList();
    for (int step = 0; step < 100; step++) {
      int a = random.nextInt(clocks.length);
      int b = random.nextInt(clocks.length);
      if (random.nextInt(4) > 0) {
        long key = keys[random.nextInt(keys.length)];
        int time = 1 + random.nextInt(9);
        VectorClock before = clocks[a];
        clocks[a] = VectorClock.with(before, key, time);
        assertThat(VectorClock.join(before, clocks[a])).isSameAs(clocks[a]);
        assertThat(VectorClock.join(clocks[a], before)).isSameAs(clocks[a]);
        models.get(a).merge(key, time, Math::max);
      } else {
        clocks[a] = VectorClock.join(clocks[a], clocks[b]);
        Map.copyOf(models.get(b)).forEach((key, time) -> models.get(a).merge(key, time, Math::max));
      }
      int[] times = LongStream.of(keys).mapToInt(key -> VectorClock.get(clocks[a], key)).toArray();
      assertThat(times)
          .isEqualTo(
              LongStream.of(keys).mapToInt(key -> models.get(a).getOrDefault(key, 0)).toArray());
    }
  }
}
