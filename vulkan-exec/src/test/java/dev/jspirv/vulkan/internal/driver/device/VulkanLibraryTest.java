package dev.jspirv.vulkan.internal.driver.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.OnDevices;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.vulkan.VK;

class VulkanLibraryTest {
  @TempDir Path folder;

  /** Says which library a new process takes from among its arguments. */
  static final class Probe {
    private Probe() {}

    public static void main(String[] args) {
      try {
        VulkanLibrary.firstInstance(Stream.of(args).map(Path::of).toList()).close();
      } catch (DeviceException noDriver) {
        System.out.println(noDriver.reason());
      }
      System.out.println(((SharedLibrary) VK.getFunctionProvider()).getPath());
    }
  }

  @Test
  void onlyAMacLooksForALoaderFirst() {
    Map<String, String> environment = Map.of("VULKAN_SDK", "/sdk", "DYLD_LIBRARY_PATH", "/a::/b");
    assertThat(VulkanLibrary.preferredLoaders("Linux", environment)).isEmpty();
    assertThat(VulkanLibrary.preferredLoaders("Mac OS X", environment))
        .allMatch(file -> file.endsWith("libvulkan.1.dylib"))
        .map(file -> file.getParent().toString())
        .startsWith("/a", "/b", "/sdk/lib", "/opt/homebrew/lib", "/usr/local/lib");
  }

  @Test
  void theFirstLoaderThatLoadsIsTaken() throws IOException {
    OnDevices.requireDriver();
    assertThat(Outcome.of(probe()).orThrow().strip()).isEqualTo(folder + "/sound.so");
  }

  @Test
  void aLoaderWithNoDriverGivesWayToTheUsualLibrary() throws IOException {
    ProcessBuilder probe = probe();
    probe.environment().put("VK_LOADER_DRIVERS_DISABLE", "*");
    assertThat(Outcome.of(probe).orThrow())
        .contains("NO_DRIVER", "libvulkan")
        .doesNotContain("sound");
  }

  private ProcessBuilder probe() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.so"), "not a library");
    Path sound =
        Files.copy(Prerequisites.installed("loader/libvulkan.so.1"), folder.resolve("sound.so"));
    return new ProcessBuilder(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "--enable-native-access=ALL-UNNAMED",
        "-XX:TieredStopAtLevel=1",
        "-cp",
        System.getProperty("jdk.module.path", "")
            + File.pathSeparator
            + System.getProperty("java.class.path"),
        Probe.class.getName(),
        folder.resolve("absent.so").toString(),
        broken.toString(),
        sound.toString());
  }
}
