package dev.jspirv.conformance.numbers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.conformance.generate.TestDevices;
import dev.jspirv.vulkan.Device;
import org.junit.jupiter.api.Test;

class GeneratedNumbersTest {
  @Test
  void theCheckerAndLavapipeAgreeWithTheJvm() {
    try (Device lavapipe = TestDevices.lavapipe()) {
      assertThat(NumberProof.failures(lavapipe, 1, 4)).isEmpty();
    }
  }
}
