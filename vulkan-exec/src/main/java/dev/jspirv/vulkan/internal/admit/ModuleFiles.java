package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.DeviceException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Loads binary modules, with the file's name in every failure. */
public final class ModuleFiles {
  private ModuleFiles() {}

  public static SpirvModule read(Path file) {
    try {
      return parse(Files.readAllBytes(file), file.toString());
    } catch (NoSuchFileException e) {
      throw new UncheckedIOException(file + ": no such file", e);
    } catch (IOException e) {
      throw new UncheckedIOException(file + ": cannot be read: " + e.getMessage(), e);
    }
  }

  public static SpirvModule read(Class<?> owner, String resource) {
    try (InputStream in = owner.getResourceAsStream(resource)) {
      if (in != null) return parse(in.readAllBytes(), resource);
    } catch (IOException e) {
      throw new UncheckedIOException(resource + ": cannot be read: " + e.getMessage(), e);
    }
    // A module hides a resource by the package that its folder spells.
    String path =
        resource.startsWith("/") ? resource.substring(1) : owner.getPackageName() + "/" + resource;
    String folder = path.substring(0, Math.max(0, path.lastIndexOf('/'))).replace('/', '.');
    Module module = owner.getModule();
    boolean hidden =
        module.getPackages().contains(folder)
            && !module.isOpen(folder, ModuleFiles.class.getModule());
    String hint = hidden ? "; its module may need `opens " + folder + " to dev.jspirv.vulkan`" : "";
    throw new IllegalArgumentException(
        "there is no resource " + resource + " beside " + owner.getName() + hint);
  }

  /** A file's name without its folders and its extension. */
  public static String stem(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return name.endsWith(".spv") ? name.substring(0, name.length() - ".spv".length()) : name;
  }

  private static SpirvModule parse(byte[] bytes, String name) {
    try {
      return SpirvModule.parse(bytes);
    } catch (SpirvException e) {
      throw new DeviceException(
          DeviceException.Reason.INVALID_MODULE, name + ": " + e.getMessage(), e);
    }
  }
}
