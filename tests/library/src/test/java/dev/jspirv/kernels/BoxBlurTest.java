package dev.jspirv.kernels;

import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.testkit.Picture;
import dev.jspirv.vulkan.DeviceInts;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class BoxBlurTest {
  @Provide
  Arbitrary<Picture> pictures() {
    return GpuArbitraries.pictures(70);
  }

  @Property(seed = "1", tries = 4)
  void eachChannelGetsItsRoundedMean(@ForAll("pictures") Picture picture) {
    for (int radius : new int[] {1, 32, 33}) {
      check(picture.argb(), picture.width(), picture.height(), radius);
    }
  }

  @Test
  void longRowsAndColumnsSpanWorkgroups() {
    for (int radius : new int[] {1, 33}) {
      check(References.random(2 * 260), 260, 2, radius);
      check(References.random(2 * 260), 2, 260, radius);
    }
  }

  @Test
  void aRowOfWholeVectorsEndsInsideAnInvocationsPart() {
    check(References.random(12 * 30), 12, 30, 5);
  }

  @Test
  void theBrightestPixelsOverflowNoSum() {
    for (int radius : new int[] {8, 25, 32}) check(new int[] {-1, -1}, 2, 1, radius);
    check(new int[] {-1, -1}, 2, 1, BoxBlur.MAX_RADIUS);
  }

  @Test
  void anEmptyPictureOrABoxOfOnePixelChangesNothing() {
    check(new int[0], 0, 5, 1);
    check(References.random(6), 3, 2, 0);
  }

  private static void check(int[] pixels, int width, int height, int radius) {
    int[] expected = References.blur(pixels, width, height, radius);
    Everywhere.check(
        trial -> {
          DeviceInts blurred = Everywhere.output(trial, pixels.length);
          BoxBlur.blur(Everywhere.upload(trial, pixels), blurred, width, height, radius);
          Compare.exact(expected, blurred.read());
        });
  }
}
