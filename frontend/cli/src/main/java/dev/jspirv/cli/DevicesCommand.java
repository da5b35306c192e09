package dev.jspirv.cli;

import dev.jspirv.cli.io.Console;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceLimits;
import dev.jspirv.vulkan.internal.admit.MatrixOffers;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "devices", description = "Lists what --device can name, the best first.")
final class DevicesCommand implements Runnable {
  private final Console console;

  @Option(
      names = {"-v", "--verbose"},
      description = "Show limits and features too.")
  private boolean verbose;

  DevicesCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    List<DeviceInfo> devices = new ArrayList<>(Device.available());
    if (devices.isEmpty()) tellHowToInstall();
    try (Device checker = Device.checker()) {
      devices.add(checker.info());
    }
    TextTable table = new TextTable("DEVICE", "NAME", "KIND", "TARGET", "SUBGROUP", "DRIVER");
    for (DeviceInfo device : devices) {
      table.add(
          device.kind() == DeviceInfo.Kind.CHECKER ? "checker" : device.index(),
          device.name(),
          device.kind().name().toLowerCase(Locale.ROOT).replace('_', ' '),
          device.target(),
          device.subgroupSize(),
          device.driver());
    }
    table.print(console.out(), "");
    if (verbose) devices.forEach(this::details);
  }

  private void tellHowToInstall() {
    try {
      Device.vulkan().close();
    } catch (DeviceException noDriver) {
      console.err().println(noDriver.getMessage());
    }
  }

  private void details(DeviceInfo device) {
    PrintStream out = console.out();
    DeviceLimits limits = device.limits();
    out.println();
    out.println(device.name());
    TextTable table =
        new TextTable("workgroups", limits.maxGroups())
            .add("workgroup size", limits.maxWorkgroupSize())
            .add("workgroup invocations", limits.maxWorkgroupInvocations())
            .add("workgroup memory", limits.maxWorkgroupMemoryBytes() + " bytes")
            .add("storage buffer", limits.maxStorageBufferBytes() + " bytes")
            .add("uniform buffer", limits.maxUniformBufferBytes() + " bytes")
            .add("push constants", limits.maxPushConstantBytes() + " bytes")
            .add("subgroup sizes", TextTable.list(device.subgroupSizes()))
            .add(
                "features",
                TextTable.list(device.features().stream().map(DeviceFeature::vulkanName).toList()));
    MatrixOffers.of(device.matrixShapes()).forEach(offer -> table.add("matrices", offer));
    table.print(out, "  ");
  }
}
