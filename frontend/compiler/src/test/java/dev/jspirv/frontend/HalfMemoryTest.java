package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.BFloat;
import dev.jspirv.kernel.Half;
import dev.jspirv.kernel.Half2;
import dev.jspirv.kernel.Half4;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.kernel.Shared;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Dispatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** 16-bit floats that are moved 16 bytes at once, or reached by their address. */
class HalfMemoryTest {
  private static final float[] NUMBERS = {1, 2, 3, 4, 5, 6, 7, 8.5f};

  @Kernel(x = 2)
  static void staged(
      Invocation at,
      Half[] halves,
      BFloat[] bfloats,
      float[] out,
      @Shared(16) Half[] tile,
      @Shared(16) BFloat[] mixed) {
    int lane = at.localIndex();
    Int4.store(tile, lane, Int4.load(halves, lane));
    Int4.store(mixed, lane, Int4.load(bfloats, lane));
    mixed[8 * lane + 1] = BFloat.of(-3);
    at.barrier();
    Half[] own = new Half[8];
    Int4.store(own, 0, Int4.load(tile, 1 - lane));
    own[2] = own[7].negate();
    Int4.store(halves, lane, Int4.load(own, 0));
    Int4.store(bfloats, lane, Int4.load(mixed, 1 - lane));
    out[lane] = tile[lane + 8].toFloat() + new Half2(Int4.load(tile, lane).w()).y().toFloat();
  }

  @Test
  void eightMoveAtOnce() {
    Twice.agree(
        getClass(),
        "staged",
        2,
        IntStream.range(0, 16).mapToObj(i -> Half.of(i - 5.5f)).toArray(Half[]::new),
        IntStream.range(0, 16).mapToObj(i -> BFloat.of(9 - i)).toArray(BFloat[]::new),
        new float[2]);
  }

  @Kernel(x = 1)
  static void addressed(
      LargeArray<Half> one, LargeArray<Half4> four, LargeArray<BFloat> other, float[] out) {
    out[0] = one.get(7).toFloat() + four.get(1).toFloat().sum() + other.get(1).toFloat();
  }

  @Test
  void aLargeArrayKnowsWhichFloatsItHolds() {
    Device device = Twice.CHECKER;
    Dispatch once = device.sharedProgram(Twice.PLAIN.compile(getClass(), "addressed")).groups(1);
    var halves = device.uploadHalves(NUMBERS);
    var bfloats = device.uploadBFloats(NUMBERS);
    float[] out = {0};
    once.run(halves, halves, bfloats, out);
    assertThat(out).containsExactly(8.5f + 26.5f + 2);
    assertThatThrownBy(() -> once.run(bfloats, halves, bfloats, out))
        .hasMessageEndingWith(
            "one[0] is f16, but the buffer holds bf16s: round the numbers with Device.uploadHalves");
    assertThatThrownBy(() -> once.run(halves, halves, NUMBERS, out))
        .hasMessageEndingWith(
            "other[0] is bf16, but the buffer holds floats: round the numbers with Device.uploadBFloats");
  }
}
