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
    String hint =
        owner.getModule().isNamed()
                && !owner.getModule().isOpen(owner.getPackageName(), ModuleFiles.class.getModule())
            ? "; its module may need `opens " + owner.getPackageName() + " to dev.jspirv.vulkan`"
            : "";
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
