package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.support.Prerequisites;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Devices that the runtime's tests share. They stay open until the JVM exits. */
public final class OnDevices {
  private static final Device CHECKER = Device.checker();

  private static List<Device> drivers;

  private OnDevices() {}

  /** Runs a test on each driver and on the checker. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}", autoCloseArguments = false)
  @MethodSource("dev.jspirv.vulkan.OnDevices#all")
  @interface All {}

  /** Runs a test on each driver. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}", autoCloseArguments = false)
  @MethodSource("dev.jspirv.vulkan.OnDevices#drivers")
  @interface Drivers {}

  public static void requireDriver() {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver (run tests/setup)");
  }

  /** One device of each driver; of two versions of a driver, the newer. */
  static synchronized List<Device> drivers() {
    requireDriver();
    if (drivers == null) {
      Set<String> seen = new HashSet<>();
      drivers =
          Device.available().stream()
              .filter(d -> seen.add(d.name().split(" ", 2)[0]))
              .map(Device::open)
              .toList();
    }
    return drivers;
  }

  static Stream<Device> all() {
    return Stream.concat(
        Device.available().isEmpty() ? Stream.empty() : drivers().stream(), Stream.of(CHECKER));
  }

  /** The best driver's shared device. */
  static Device best() {
    return drivers().getFirst();
  }

  /** A new device under the validation layer. */
  static DeviceOptions layered() {
    requireDriver();
    Prerequisites.installed("layers/validation.json");
    return DeviceOptions.defaults().withValidationLayer(true);
  }

  public static AbstractThrowableAssert<?, ?> assertFails(
      DeviceException.Reason reason, ThrowingCallable call) {
    return assertThatThrownBy(call)
        .isInstanceOfSatisfying(
            DeviceException.class,
            e -> assertThat(e.reason()).as(e.getMessage()).isEqualTo(reason));
  }

  static void assertRefused(String message, ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
  }

  /**
   * Whether a device can run a module. Where it cannot, it must name each feature that it lacks.
   */
  static boolean runsOrRefusesByName(Device device, SpirvModule module) {
    String[] missing =
        DeviceFeature.neededBy(module).stream()
            .filter(f -> !device.info().supports(f))
            .map(DeviceFeature::vulkanName)
            .toArray(String[]::new);
    if (missing.length == 0) return true;
    assertFails(DeviceException.Reason.UNSUPPORTED, () -> device.program(module))
        .hasMessageContainingAll(missing);
    return false;
  }
}
