package dev.jspirv.cli;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.kernels.Tuner;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    try {
      Path folder = cacheFolder();
      try (Device device = open()) {
        if (reset) {
          Tuner.reset(device);
          console.err().println(device.info().name() + " has the usual sizes.");
        } else {
          tune(device, folder);
        }
      }
    } catch (IllegalArgumentException e) {
      throw Failure.usage(String.valueOf(e.getMessage()));
    } catch (UncheckedIOException e) {
      throw Failure.input(String.valueOf(e.getMessage()));
    }
  }

  private static Path cacheFolder() {
    return DeviceOptions.defaults()
        .pipelineCache()
        .orElseThrow(
            () ->
                Failure.usage(
                    "the sizes are kept with the pipeline cache, which is off: set JSPIRV_PIPELINE_CACHE to a folder"));
  }

  private Device open() {
    Device device;
    try {
      device = Device.open(choice);
    } catch (DeviceException e) {
      // The runtime's advice for these offers the checker.
      if (e.reason() != DeviceException.Reason.NO_DRIVER
          && e.reason() != DeviceException.Reason.NO_SUCH_DEVICE) {
        throw e;
      }
      throw Failure.input(e.getMessage() + "\nBut the checker cannot be tuned.");
    }
    if (device.info().kind() == DeviceInfo.Kind.CHECKER) {
      device.close();
      throw Failure.usage(
          "the checker cannot be tuned: give --device a Vulkan device from 'jspirv devices'");
    }
    return device;
  }

  private void tune(Device device, Path folder) {
    requireWritable(folder);
    console.err().println("Tuning " + device.info().name() + ", which may take a minute.");
    TextTable table = new TextTable("KERNEL", "SPEED-UP");
    Tuner.tune(device)
        .forEach((kernel, gain) -> table.add(kernel, String.format(Locale.ROOT, "%.2f", gain)));
    table.print(console.out(), "");
    console.err().println("Saved in " + folder + ", for programs that start from now on.");
  }

  /** Before the measuring, whose results would be lost. */
  private static void requireWritable(Path folder) {
    try {
      Files.delete(Files.createTempFile(Files.createDirectories(folder), "tuning", null));
    } catch (IOException e) {
      throw Failure.input(
          folder + " is not a folder that can be written: set JSPIRV_PIPELINE_CACHE to one");
    }
  }
}
