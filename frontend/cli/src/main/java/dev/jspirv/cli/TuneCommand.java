package dev.jspirv.cli;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.kernels.Tuner;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceOptions;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "tune",
    description = "Measures the kernel library's tile sizes on a device, and keeps the fastest.")
final class TuneCommand implements Runnable {
  private final Console console;

  @Option(
      names = "--device",
      paramLabel = "DEVICE",
      description = "vulkan (the default), an index from 'jspirv devices' or part of a name.")
  private String choice = "vulkan";

  @Option(names = "--reset", description = "Go back to the usual sizes instead.")
  private boolean reset;

  TuneCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    if (DeviceOptions.defaults().pipelineCache().isEmpty()) {
      throw Failure.usage(
          "the sizes are kept with the pipeline cache, which is off: set JSPIRV_PIPELINE_CACHE to a folder");
    }
    try (Device device = Device.open(choice)) {
      if (reset) {
        Tuner.reset(device);
        return;
      }
      console.err().println("Tuning " + device.info().name() + ", which may take a minute.");
      TextTable table = new TextTable("KERNEL", "SPEED-UP");
      Tuner.tune(device)
          .forEach((kernel, gain) -> table.add(kernel, String.format(Locale.ROOT, "%.2f", gain)));
      table.print(console.out(), "");
    } catch (IllegalArgumentException e) {
      throw Failure.usage(String.valueOf(e.getMessage()));
    }
  }
}
