package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.jspirv.support.Outcome;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.driver.DriverProbe;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DeviceChoiceTest {
  /** A user's program that leaves its device open. */
  static final class Probe {
    public static void main(String[] args) {
      if (args.length > 1) {
        try {
          Device.vulkan().close();
        } catch (DeviceException e) {
          System.out.println(e.reason() + " " + e.getMessage());
        }
        Device.auto().close();
      }
      Device device = Device.auto();
      int[] values = {21};
      device.program(Path.of(args[0])).threads(1).run(values, 2);
      System.out.println(device + " " + values[0]);
      if (Boolean.getBoolean("fillers")) {
        long fillers =
            DriverProbe.extensions().stream().filter(e -> e.startsWith("VK_TEST_filler")).count();
        System.out.println(fillers + " fillers");
      }
    }
  }

  @TempDir Path folder;

  @Test
  void devicesGoByIndexOrNameTheBestFirst() {
    OnDevices.requireDriver();
    List<DeviceInfo> all = Device.available();
    assertThat(all).isSortedAccordingTo(Comparator.comparing(DeviceInfo::kind));
    DeviceInfo last = all.getLast();
    for (String choice : List.of(" " + last.index(), last.name().toUpperCase(Locale.ROOT))) {
      try (Device device = Device.open(choice)) {
        assertThat(device.info()).isEqualTo(last);
      }
    }
    for (String choice : List.of("99", "-1", "no such card")) {
      assertFails(Reason.NO_SUCH_DEVICE, () -> Device.open(choice))
          .hasMessageContainingAll(choice, "0 (" + all.getFirst() + ")");
    }
  }

  /** A driver's extension list is several times this stack, as one of 300 is to the default. */
  @Test
  void theEnvironmentChoosesAndALongExtensionListNeedsNoStack() throws IOException {
    OnDevices.requireDriver();
    DeviceInfo last = Device.available().getLast();
    Outcome outcome =
        probe(
            Map.of("JSPIRV_DEVICE", "" + last.index(), "JSPIRV_VALIDATION_LAYER", "0"),
            "-Dorg.lwjgl.system.stackSize=12");
    assertThat(outcome.orThrow()).isEqualToIgnoringNewLines(last + " 42");
    assertThat(outcome.err()).doesNotContain("WARNING", "jspirv:", "LWJGL");
  }

  /** The loader adds to a device's list what an implicit layer declares, without loading it. */
  @Test
  void threeHundredMoreExtensionsNeedNoFlag() throws IOException {
    OnDevices.requireDriver();
    assumeTrue(OS.LINUX.isCurrentOs(), "the loader finds layers by XDG_DATA_HOME on Linux alone");
    String extensions =
        IntStream.range(0, 300)
            .mapToObj(
                i -> "{\"name\": \"VK_TEST_filler_%d\", \"spec_version\": \"1\"}".formatted(i))
            .collect(Collectors.joining(","));
    Files.writeString(
        Files.createDirectories(folder.resolve("vulkan/implicit_layer.d")).resolve("filler.json"),
        """
        {"file_format_version": "1.2.0", "layer": {
          "name": "VK_LAYER_TEST_filler", "type": "GLOBAL", "library_path": "libVkLayer_none.so",
          "api_version": "1.3.0", "implementation_version": "1", "description": "a long list",
          "disable_environment": {"NO_FILLER": "1"}, "device_extensions": [%s]}}
        """
            .formatted(extensions));
    Outcome outcome =
        probe(Map.of("XDG_DATA_HOME", folder.toString(), "JSPIRV_DEVICE", "0"), "-Dfillers=true");
    assertThat(outcome.orThrow().lines())
        .containsExactly(Device.available().getFirst() + " 42", "300 fillers");
  }

  @Test
  void processesThatStartTogetherUnpackTheLibrariesInTurn() throws IOException {
    Path module = Files.write(folder.resolve("scale.spv"), Shaders.SCALE.toBytes());
    Path empty = Files.createDirectory(folder.resolve("empty"));
    List<CompletableFuture<Outcome>> all =
        Stream.generate(() -> child(module, Map.of(), "-Djava.io.tmpdir=" + empty))
            .limit(4)
            .map(child -> child.directory(empty.toFile()))
            .map(
                c ->
                    CompletableFuture.supplyAsync(
                        () -> Outcome.of(c), task -> new Thread(task).start()))
            .toList();
    assertThat(all).allSatisfy(one -> assertThat(one.join().orThrow()).contains(" 42"));
    // A process that meets a half-written library and survives unpacks its own in this folder.
    assertThat(empty.resolve(".lwjgl")).doesNotExist();
  }

  @Test
  void withNoDriverAutoSaysOnceThatItUsesTheChecker() throws IOException {
    String none = folder.resolve("none.json").toString();
    Outcome outcome =
        probe(
            Map.of("VK_DRIVER_FILES", none, "VK_ICD_FILENAMES", none, "JSPIRV_DEVICE", ""),
            "-Xss1m",
            "refuse");
    assertThat(outcome.orThrow())
        .startsWith("NO_DRIVER there is no Vulkan device")
        .containsIgnoringCase("install")
        .contains(" 42");
    assertThat(outcome.err())
        .containsOnlyOnce("kernels run on the embedded checker")
        .doesNotContain("WARNING");
  }

  private Outcome probe(Map<String, String> environment, String option, String... more)
      throws IOException {
    Path module = Files.write(folder.resolve("scale.spv"), Shaders.SCALE.toBytes());
    return Outcome.of(child(module, environment, option, more));
  }

  private static ProcessBuilder child(
      Path module, Map<String, String> environment, String option, String... more) {
    String path =
        System.getProperty("jdk.module.path", "")
            + File.pathSeparator
            + System.getProperty("java.class.path");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                java,
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                option,
                "-cp",
                path,
                Probe.class.getName(),
                module.toString()));
    command.addAll(List.of(more));
    ProcessBuilder child = new ProcessBuilder(command);
    child
        .environment()
        .remove(
            "VK_ADD_DRIVER_FILES",
            environment.containsKey("VK_DRIVER_FILES") ? System.getenv("VK_ADD_DRIVER_FILES") : "");
    child.environment().putAll(environment);
    return child;
  }
}
