package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.checker.CheckerException;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/**
 * The scan of 0.1.0 counted on lanes rejoining inside a branch that one subgroup takes. The stored
 * module is that release's inclusive sum of ints, for two subgroups of 4 and one vector a lane.
 */
class ReleasedScanTest {
  private static final int TILES = 6;
  private static final int[] VALUES = References.random(TILES * 32);

  private static int[] scan(Portability portability) throws IOException {
    int[] results = new int[VALUES.length];
    ProgramOptions sizes =
        ProgramOptions.defaults().withConstant("threads", 8).withConstant("subgroups", 2);
    CheckerOptions options =
        CheckerOptions.defaults().withSubgroupSize(4).withPortability(portability);
    try (InputStream stored =
            Objects.requireNonNull(ReleasedScanTest.class.getResourceAsStream("scan-0.1.0.spv"));
        Device device = Device.checker(options)) {
      SpirvModule module = SpirvModule.parse(stored.readAllBytes());
      device.program(module, sizes).groups(TILES).run(VALUES, results, new int[2 * TILES]);
    }
    return results;
  }

  @Test
  void itIsRightWhereLanesRejoinAndFailsWhereTheyNeedNot() throws IOException {
    assertThat(scan(Portability.OFF)).isEqualTo(References.scan(VALUES, 0, Integer::sum, true));
    assertThatThrownBy(() -> scan(Portability.RUNTIME))
        .isInstanceOf(CheckerException.class)
        .hasMessageContaining("need not have rejoined");
  }
}
