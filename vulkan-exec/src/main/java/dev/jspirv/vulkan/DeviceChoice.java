package dev.jspirv.vulkan;

import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.internal.driver.Drivers;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Picks a backend by the word that a user gives for it. */
final class DeviceChoice {
  static final String VARIABLE = "JSPIRV_DEVICE";

  private static final AtomicBoolean TOLD_OF_CHECKER = new AtomicBoolean();

  private DeviceChoice() {}

  static Device open(String choice, DeviceOptions options) {
    String word = choice.strip();
    if (word.equalsIgnoreCase("auto")) word = System.getenv().getOrDefault(VARIABLE, "").strip();
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "", "auto" -> bestOrChecker(options);
      case "checker" -> Device.checker();
      case "portability" ->
          Device.checker(CheckerOptions.defaults().withPortability(Portability.RUNTIME));
      case "vulkan" -> vulkan(preferredVulkan(), options);
      default -> vulkan(word, options);
    };
  }

  /**
   * The device that the environment names; else the best one, unless that is a CPU driver or there
   * is none.
   */
  static Optional<Device> namedOrGpu() {
    String named = System.getenv().getOrDefault(VARIABLE, "").strip();
    if (!named.isEmpty() && !named.equalsIgnoreCase("auto")) return Optional.of(Device.auto());
    try {
      return Optional.of(vulkan(DeviceChoice::firstGpu, DeviceOptions.defaults()));
    } catch (DeviceException e) {
      if (e.reason() != DeviceException.Reason.NO_DRIVER) throw e;
      return Optional.empty();
    }
  }

  private static int firstGpu(List<DeviceInfo> devices) {
    return devices.stream()
        .filter(device -> device.kind() != DeviceInfo.Kind.CPU)
        .findFirst()
        .orElseThrow(() -> new DeviceException(DeviceException.Reason.NO_DRIVER, "there is no GPU"))
        .index();
  }

  private static Device bestOrChecker(DeviceOptions options) {
    try {
      return vulkan("0", options);
    } catch (DeviceException e) {
      if (e.reason() != DeviceException.Reason.NO_DRIVER) throw e;
    }
    Device checker = Device.checker();
    if (!TOLD_OF_CHECKER.getAndSet(true)) {
      System.err.println("jspirv: no Vulkan driver found, so kernels run on the embedded checker");
    }
    return checker;
  }

  /** The device that the environment names, if that is a Vulkan device; otherwise the best. */
  private static String preferredVulkan() {
    String word = System.getenv().getOrDefault(VARIABLE, "").strip();
    boolean general =
        List.of("", "auto", "vulkan", "checker", "portability")
            .contains(word.toLowerCase(Locale.ROOT));
    return general ? "0" : word;
  }

  private static int find(String word, List<DeviceInfo> devices) {
    boolean isIndex = word.matches("-?\\d{1,2}");
    String part = word.toLowerCase(Locale.ROOT);
    // Mesa's documents say lavapipe, while its driver says llvmpipe.
    String known = part.equals("lavapipe") ? "llvmpipe" : part;
    for (DeviceInfo device : devices) {
      boolean matches =
          isIndex
              ? Integer.parseInt(word) == device.index()
              : device.name().toLowerCase(Locale.ROOT).contains(known);
      if (matches) return device.index();
    }
    String all =
        devices.stream().map(d -> d.index() + " (" + d + ")").collect(Collectors.joining(", "));
    throw new DeviceException(
        DeviceException.Reason.NO_SUCH_DEVICE,
        "there is no device `" + word + "`: choose " + all + ", auto, vulkan or checker");
  }

  private static Device vulkan(String word, DeviceOptions options) {
    return vulkan(devices -> find(word, devices), options);
  }

  private static Device vulkan(ToIntFunction<List<DeviceInfo>> choice, DeviceOptions options) {
    Device device = new Device(Drivers.open(choice, options), options.timeout());
    Drivers.closeOnExit(device.state.backend, device.state::closeIfOpen);
    return device;
  }
}
