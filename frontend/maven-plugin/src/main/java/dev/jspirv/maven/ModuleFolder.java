package dev.jspirv.maven;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/**
 * The modules of the latest build. Keeping them apart from the classes tells ours from the
 * project's own {@code .spv} resources, so that only ours are ever removed.
 */
record ModuleFolder(Path path) {
  /** Removes the modules here and their copies, so that none outlives its kernel. */
  void withdrawFrom(Path classes) throws IOException {
    for (Path module : modules()) {
      Files.deleteIfExists(classes.resolve(module));
      Files.delete(path.resolve(module));
    }
  }

  /** Copies the modules in among the classes, and returns how many there are. */
  int publishTo(Path classes) throws IOException {
    List<Path> modules = modules();
    for (Path module : modules) {
      Path copy = classes.resolve(module);
      Files.createDirectories(copy.getParent());
      Files.copy(path.resolve(module), copy, StandardCopyOption.REPLACE_EXISTING);
    }
    return modules.size();
  }

  private List<Path> modules() throws IOException {
    Files.createDirectories(path);
    try (Stream<Path> files = Files.walk(path)) {
      return files.filter(Files::isRegularFile).map(path::relativize).toList();
    }
  }
}
