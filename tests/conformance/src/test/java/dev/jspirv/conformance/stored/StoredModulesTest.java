package dev.jspirv.conformance.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Float3;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.checker.CheckerException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Modules that releases stored keep working. Their sources lie beside them. */
@ParameterizedClass
@CsvSource({"0.1.0, checker", "0.1.0, vulkan", "0.2.0, checker", "0.2.0, vulkan"})
class StoredModulesTest {
  record Body(Float3 position, int hits) {}

  record Push(boolean on, Float3 by) {}

  @Parameter(0)
  private String release;

  @Parameter(1)
  private String deviceName;

  private Device device;

  @BeforeEach
  void open() {
    Prerequisites.require(
        deviceName.equals("checker") || !Device.available().isEmpty(), "a Vulkan driver");
    device = Device.open(deviceName);
  }

  @AfterEach
  void close() {
    if (device != null) device.close();
  }

  private Program stored(String variant, String kernel) {
    return stored(variant, kernel, ProgramOptions.defaults());
  }

  private Program stored(String variant, String kernel, ProgramOptions options) {
    return device.program(
        getClass(), release + "/" + variant + "/Stored." + kernel + ".spv", options);
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "checked", "debug"})
  void argumentsGoByPositionAndByName(String variant) {
    Program affine = stored(variant, "affine");
    int[] to = new int[3];
    affine.threads(3).run(new int[] {1, 2, 3}, to, 10, (byte) -1, false);
    assertThat(to).containsExactly(9, 19, 29);

    DeviceInts named = device.ints(3);
    affine
        .threads(3)
        .arg("negate", true)
        .arg("offset", (byte) 5)
        .arg("to", named)
        .arg("factor", 2)
        .arg("from", device.upload(to))
        .run();
    assertThat(named.read()).containsExactly(-13, -33, -53);
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "checked", "debug"})
  void overlappingArgumentsAreRefused(String variant) {
    DeviceInts both = device.ints(4);
    assertThatThrownBy(
            () -> stored(variant, "affine").threads(4).run(both, both, 1, (byte) 0, true))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("to is written", "from");
  }

  @Test
  void aKernelThatAllowsOverlapRunsInPlace() {
    DeviceInts both = device.upload(new int[] {1, -2, 3, 0});
    stored("plain", "negate").threads(4).run(both, both);
    assertThat(both.read()).containsExactly(-1, 2, -3, 0);
  }

  @Test
  void aCheckedKernelWithoutAFaultGivesItsResult() {
    assertThat(gather("checked", 0, 10)).containsExactly(3, 2, 1, 1);
  }

  @Test
  void aBadIndexComesBackWithItsOperandsAndItsCalls() {
    assertThatThrownBy(() -> gather("checked", 9, 1))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class)
        .hasMessageContainingAll("Stored.java:37", "Index 9", "length 3", "(2, 0, 0)")
        .satisfies(
            thrown -> {
              assertThat(thrown.getStackTrace()[0]).hasToString("Stored.quotient(Stored.java:37)");
              assertThat(thrown.getStackTrace()[1]).hasToString("Stored.gather(Stored.java:45)");
            });
  }

  @Test
  void otherFaultsComeBackAsJavaThrowsThem() {
    assertThatThrownBy(() -> gather("checked", 0, 0))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("Stored.java:37");
    assertThatThrownBy(() -> gather("checked", -7, 1))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("Stored.java:43", "Jammed", "slot 2 | 100% stuck");
    assertThatThrownBy(() -> gather("checked", -8, 1))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("Stored.java:44");
  }

  @Test
  void aModuleWithDebugInformationRunsAndTheCheckerNamesItsLines() {
    assertThat(gather("debug", 0, 10)).containsExactly(3, 2, 1, 1);
    try (Device checker = Device.checker()) {
      Program gather = checker.program(getClass(), release + "/debug/Stored.gather.spv");
      assertThatThrownBy(
              () -> gather.threads(4).run(new int[1], new int[] {0, 0, 9, 0}, new int[4], 1))
          .isInstanceOf(CheckerException.class)
          .hasMessageContaining("Stored.java:37");
    }
  }

  private int[] gather(String variant, int thirdIndex, int divisor) {
    int[] results = new int[4];
    stored(variant, "gather")
        .threads(4)
        .run(new int[] {10, 20, 30}, new int[] {2, 1, thirdIndex, 0}, results, divisor);
    return results;
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "checked"})
  void aConstantSizesTheWorkgroupAndItsMemory(String variant) {
    int[] values = {1, 2, 3, 4};
    stored(variant, "mirror").threads(4).run(values);
    assertThat(values).containsExactly(2, 1, 4, 3);
    stored(variant, "mirror", ProgramOptions.defaults().withConstant("width", 4))
        .threads(4)
        .run(values);
    assertThat(values).containsExactly(3, 4, 1, 2);
  }

  @Test
  void recordsKeepTheirLayouts() {
    DeviceRecords<Body> bodies =
        device.upload(
            new Body[] {new Body(new Float3(1, 2, 3), 0), new Body(new Float3(4, 5, 6), 7)});
    stored("plain", "move").threads(2).run(bodies, new Push(true, new Float3(10, 20, 30)));
    assertThat(bodies.read())
        .containsExactly(new Body(new Float3(11, 22, 33), 1), new Body(new Float3(14, 25, 36), 8));
  }

  @Test
  void imagesAndSamplersKeepTheirBindings() {
    DeviceImage source = device.image(TexelFormat.RGBA8, 2, 1);
    DeviceImage target = device.image(TexelFormat.RGBA8, 2, 1);
    source.writeArgb(new int[] {0xff102030, 0x80405060});
    stored("plain", "flip").threads(2).run(source, Sampling.NEAREST, target);
    assertThat(target.readArgb()).containsExactly(0x80405060, 0xff102030);
  }
}
