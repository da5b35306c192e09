package dev.jspirv.testkit;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.checker.CheckerOptions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Somewhere to run a trial. */
sealed interface Target {
  /** The device, or empty for the JVM. */
  Optional<Device> open();

  /** The options of {@code jspirv run} that choose it. */
  List<String> flags();

  record Checker(CheckerOptions options) implements Target {
    @Override
    public Optional<Device> open() {
      return Optional.of(Device.checker(options));
    }

    @Override
    public List<String> flags() {
      String flags =
          "--device checker --subgroup-size %d --schedule %s --seed %d"
              .formatted(
                  options.subgroupSize(),
                  options.schedule().name().toLowerCase(Locale.ROOT),
                  options.seed());
      CheckerOptions usual = CheckerOptions.defaults();
      if (options.residentWorkgroups() != usual.residentWorkgroups()) {
        flags += " --resident-workgroups " + options.residentWorkgroups();
      }
      if (options.stepLimit() != usual.stepLimit()) flags += " --step-limit " + options.stepLimit();
      if (options.portability() != usual.portability()) {
        flags += " --portability " + options.portability().name().toLowerCase(Locale.ROOT);
      }
      return List.of(flags.split(" "));
    }

    @Override
    public String toString() {
      return "the checker (" + options + ")";
    }
  }

  record Vulkan(DeviceInfo info) implements Target {
    @Override
    public Optional<Device> open() {
      return Optional.of(Device.open(info));
    }

    @Override
    public List<String> flags() {
      return List.of("--device", Integer.toString(info.index()));
    }

    @Override
    public String toString() {
      return info.name();
    }
  }

  record Jvm() implements Target {
    @Override
    public Optional<Device> open() {
      return Optional.empty();
    }

    @Override
    public List<String> flags() {
      return List.of("--device", "checker");
    }

    @Override
    public String toString() {
      return "the JVM";
    }
  }
}
