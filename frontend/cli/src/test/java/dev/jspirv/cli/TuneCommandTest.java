package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.ChildJvm;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each command has a JVM of its own, whose cache folder is the test's and never the user's. */
class TuneCommandTest extends Cli {
  private static Outcome withCache(Object cache, String command) {
    ProcessBuilder process = ChildJvm.running(Main.class, (Object[]) command.split(" "));
    process.environment().put("JSPIRV_PIPELINE_CACHE", cache.toString());
    process.environment().remove("JSPIRV_DEVICE");
    process.environment().remove("JSPIRV_VALIDATION_LAYER");
    return Outcome.of(process);
  }

  private List<Path> tunings() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.getFileName().toString().startsWith("tuning")).toList();
    }
  }

  private static void requireDriver() {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver");
  }

  @Test
  void savesTheSizesUntilTheyAreReset() throws IOException {
    requireDriver();
    Outcome tuned = withCache(folder, "tune");
    assertThat(tuned.orThrow()).startsWith("KERNEL").containsPattern("(?m)^scan +\\d+\\.\\d\\d$");
    assertThat(tuned.err()).contains("Saved in " + folder);
    assertThat(tunings()).hasSize(1);
    assertThat(tunings().getFirst()).content().contains("scan=");

    assertThat(withCache(folder, "tune --reset").orThrow()).isEmpty();
    assertThat(tunings()).isEmpty();
  }

  @Test
  void aFolderThatCannotBeWrittenIsRefusedBeforeMeasuring() throws IOException {
    requireDriver();
    Outcome outcome = withCache(write("file", ""), "tune");
    assertFails(outcome, 1, "file is not a folder", "JSPIRV_PIPELINE_CACHE");
    assertThat(outcome.err()).doesNotContain("Tuning");
  }

  @Test
  void itNeedsTheCacheAndAVulkanDevice() {
    assertFails(withCache("off", "tune"), 2, "which is off", "JSPIRV_PIPELINE_CACHE");
    assertFails(withCache(folder, "tune --device checker"), 2, "cannot be tuned", "--device");
    assertFails(withCache(folder, "tune --device nope"), 1, "there is no", "cannot be tuned");
  }
}
