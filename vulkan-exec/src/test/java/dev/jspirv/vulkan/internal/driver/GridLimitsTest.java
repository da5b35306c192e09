package dev.jspirv.vulkan.internal.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.vulkan.Extent;
import java.util.List;
import org.junit.jupiter.api.Test;

class GridLimitsTest {
  private static final GridLimits CPU =
      new GridLimits(new Extent(65_535, 65_535, 65_535), Integer.MAX_VALUE);

  @Test
  void aDispatchIsSplitExactlyWhenItIsNotAdmittedAndEachPieceIs() {
    List<Long> sizes = List.of(1L, 2L, 32_768L, 65_535L, 65_536L, 1L << 31);
    for (long x : sizes) {
      for (long y : sizes) {
        for (long z : sizes) {
          Extent groups = new Extent(x, y, z);
          assertThat(CPU.admit(CPU.piece(groups))).as("%s", groups).isTrue();
          assertThat(CPU.pieces(groups) == 1).as("%s", groups).isEqualTo(CPU.admit(groups));
        }
      }
    }
  }

  @Test
  void countsThatFitEachAxisAreSplitWhenTheirProductDoesNotFitInAnInt() {
    assertThat(CPU.piece(new Extent(32_768, 32_768, 4))).isEqualTo(new Extent(32_768, 32_768, 1));
    assertThat(CPU.pieces(new Extent(65_535, 65_535, 1))).isEqualTo(2);
  }
}
