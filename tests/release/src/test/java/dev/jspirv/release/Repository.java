package dev.jspirv.release;

import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A local Maven repository that holds this build's artifacts, as {@code mvn install} would leave
 * them. Other groups are links into the real one, which is never given a jspirv artifact.
 */
record Repository(Path folder) {
  static Repository stagedIn(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (Path group : Trees.list(Path.of(System.getProperty("jspirv.localRepository")), "")) {
      if (!group.endsWith("dev")) {
        Files.createSymbolicLink(folder.resolve(group.getFileName()), group);
      }
    }
    Repository repository = new Repository(folder);
    for (Artifact artifact : Artifact.values()) {
      repository.add(artifact.id(), artifact.pom(), "pom");
      repository.add(artifact.id(), artifact.jar(), "jar");
    }
    Path bom = Prerequisites.projectRoot().resolve("bom/target/.flattened-pom.xml");
    repository.add("jspirv-bom", bom, "pom");
    return repository;
  }

  /** Removes the links, so that nothing that cleans the folder up need warn of them. */
  void unlink() throws IOException {
    for (Path group : Trees.list(folder, "")) {
      if (Files.isSymbolicLink(group)) Files.delete(group);
    }
  }

  private void add(String id, Path file, String extension) throws IOException {
    Path version = folder.resolve("dev/jspirv").resolve(id).resolve(Artifact.VERSION);
    Files.createDirectories(version);
    Files.copy(file, version.resolve(id + "-" + Artifact.VERSION + "." + extension));
  }
}
