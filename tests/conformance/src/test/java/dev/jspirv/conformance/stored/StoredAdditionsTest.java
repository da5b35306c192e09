package dev.jspirv.conformance.stored;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Float3;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceHalves;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Dispatch;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The kinds of module that release 0.2.0 added keep working. Their source is Added.java. */
class StoredAdditionsTest {
  private static final String ADDED = "0.2.0/checked/Added.";

  private static Device open(String name) {
    Prerequisites.require(
        name.equals("checker") || !Device.available().isEmpty(), "a Vulkan driver");
    return Device.open(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"checker", "vulkan"})
  void aKernelKeepsItsHalvesItsLargeArrayAndItsText(String name) {
    PrintStream usual = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (Device device = open(name)) {
      Dispatch widen = device.program(getClass(), ADDED + "widen.spv").threads(1);
      DeviceHalves pairs = device.uploadHalves(new float[] {0.5f, 2});
      DeviceFloats sums = device.floats(2);
      System.setOut(new PrintStream(printed, true, UTF_8));
      widen.run(pairs, sums, 1L);

      assertThat(sums.read()).containsExactly(0, 2.5f);
      assertThat(printed.toString(UTF_8).lines()).containsExactly("sum 1 is 2.5");
      assertThatThrownBy(() -> widen.run(pairs, sums, 2L))
          .isInstanceOf(IndexOutOfBoundsException.class)
          .hasMessageContaining("Added.java:14");
    } finally {
      System.setOut(usual);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"checker", "vulkan"})
  void shadersKeepTheirParameters(String name) {
    try (Device device = open(name)) {
      DeviceImage target = device.image(TexelFormat.RGBA8, 2, 1);
      device
          .drawProgram(getClass(), ADDED + "place.spv", ADDED + "shade.spv")
          .vertices(3)
          .arg("opacity", 0.2f)
          .arg("colours", device.upload(new Float3[] {new Float3(1, 0, 1)}))
          .into(target)
          .run();
      assertThat(target.readArgb()).containsOnly(0x33ff00ff);
    }
  }
}
