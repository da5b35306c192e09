package dev.jspirv.vulkan.internal.driver.device;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Says how to get a Vulkan driver. */
public final class InstallHint {
  private static final String APT = "sudo apt-get install libvulkan1 mesa-vulkan-drivers";

  private InstallHint() {}

  public static String forThisSystem() {
    String release;
    try {
      release = Files.readString(Path.of("/etc/os-release"));
    } catch (IOException notLinux) {
      release = "";
    }
    return of(System.getProperty("os.name"), release);
  }

  public static String of(String osName, String osRelease) {
    if (osName.startsWith("Windows")) return "Install the graphics driver from your GPU's maker.";
    if (osName.startsWith("Mac")) {
      return "Install one with:\n  brew install molten-vk vulkan-loader";
    }
    String ids =
        osRelease
            .lines()
            .filter(line -> line.matches("ID(_LIKE)?=.*"))
            .collect(Collectors.joining(" "));
    String command = APT;
    if (ids.contains("fedora") || ids.contains("rhel")) {
      command = "sudo dnf install vulkan-loader mesa-vulkan-drivers";
    } else if (ids.contains("arch")) {
      command = "sudo pacman -S vulkan-icd-loader vulkan-swrast";
    } else if (ids.contains("suse")) {
      command = "sudo zypper install libvulkan1 libvulkan_lvp";
    } else if (ids.contains("alpine")) {
      command = "sudo apk add vulkan-loader mesa-vulkan-swrast";
    }
    return "Install your GPU's driver, or Mesa's, which also runs without a GPU:\n  " + command;
  }
}
