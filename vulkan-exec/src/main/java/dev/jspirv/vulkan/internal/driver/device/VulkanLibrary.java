package dev.jspirv.vulkan.internal.driver.device;

import dev.jspirv.vulkan.DeviceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import org.lwjgl.vulkan.VK;

/**
 * Chooses the library that Vulkan is reached through. On macOS, LWJGL would take its own copy of
 * MoltenVK before an installed loader, and so hide the layers and every installed driver.
 */
public final class VulkanLibrary {
  private static final String MAC_LOADER = "libvulkan.1.dylib";

  /** Where Homebrew, the Vulkan SDK and MacPorts install. */
  private static final List<String> MAC_FOLDERS =
      List.of("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib");

  private VulkanLibrary() {}

  /** Loads the library, and makes the process's first instance. */
  public static Instance firstInstance() {
    return firstInstance(preferredLoaders(System.getProperty("os.name"), System.getenv()));
  }

  /** The files to try before LWJGL's own choice, in order. */
  static List<Path> preferredLoaders(String osName, Map<String, String> environment) {
    if (!osName.startsWith("Mac")) return List.of();
    List<String> folders =
        new ArrayList<>(List.of(environment.getOrDefault("DYLD_LIBRARY_PATH", "").split(":", -1)));
    if (environment.containsKey("VULKAN_SDK")) folders.add(environment.get("VULKAN_SDK") + "/lib");
    folders.addAll(MAC_FOLDERS);
    return folders.stream()
        .filter(folder -> !folder.isEmpty())
        .map(folder -> Path.of(folder, MAC_LOADER))
        .toList();
  }

  static Instance firstInstance(List<Path> preferred) {
    Configuration<String> chosen = Configuration.VULKAN_LIBRARY_NAME;
    Optional<Path> loader =
        chosen.get() != null
            ? Optional.empty()
            : preferred.stream().filter(VulkanLibrary::loads).findFirst();
    if (loader.isEmpty()) return new Instance(false);
    chosen.set(loader.get().toAbsolutePath().toString());
    try {
      return new Instance(false);
    } catch (DeviceException noDriver) {
      // A loader that was installed without a driver must not hide the bundled one.
      VK.destroy();
      chosen.set(null);
      VK.create();
      return new Instance(false);
    }
  }

  /** Tried apart, since a failure inside the initialiser of VK would be final. */
  private static boolean loads(Path file) {
    if (!Files.isRegularFile(file)) return false;
    try {
      Library.loadNative(VK.class, "org.lwjgl.vulkan", file.toAbsolutePath().toString()).free();
      return true;
    } catch (UnsatisfiedLinkError forAnotherProcessor) {
      return false;
    }
  }
}
