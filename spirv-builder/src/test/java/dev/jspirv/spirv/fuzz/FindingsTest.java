package dev.jspirv.spirv.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import dev.jspirv.spirv.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the fuzz targets, which hold the assertions, on what Jazzer found and on seeded damage. */
class FindingsTest {
  @ParameterizedTest
  @ValueSource(strings = "constant-of-overlong-type.spv")
  void aFindingStaysMended(String name) throws IOException {
    try (InputStream finding = FindingsTest.class.getResourceAsStream(name)) {
      check(finding.readAllBytes());
    }
  }

  @Test
  void damagedInputEndsInOurOwnException() {
    Random random = new Random(1);
    byte[][] samples = {
      Samples.KERNEL.getBytes(StandardCharsets.UTF_8), Samples.assemble(Samples.KERNEL).toBytes()
    };
    for (int i = 0; i < 4000; i++) {
      byte[] sample = samples[i % 2];
      byte[] damaged =
          Arrays.copyOf(sample, i % 7 == 0 ? random.nextInt(sample.length) : sample.length);
      for (int hits = 1 + random.nextInt(3); hits > 0 && damaged.length > 0; hits--) {
        damaged[random.nextInt(damaged.length)] = sample[random.nextInt(sample.length)];
      }
      check(damaged);
    }
  }

  private static void check(byte[] input) {
    assertThatCode(
            () -> {
              BinaryFuzzer.fuzzerTestOneInput(input);
              TextFuzzer.fuzzerTestOneInput(input);
            })
        .as(() -> HexFormat.of().formatHex(input))
        .doesNotThrowAnyException();
  }
}
