package dev.jspirv.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** The folder in which a failure leaves its modules, inputs and pictures. */
record FailureFiles(Path folder) {
  static FailureFiles standard() {
    return new FailureFiles(
        Path.of(System.getProperty("jspirv.failures", "target/jspirv-failures")));
  }

  /**
   * Writes a file and returns its path. It is named by its content, so that one failure never
   * overwrites another's.
   */
  String save(String stem, String extension, byte[] content) throws IOException {
    String digest = UUID.nameUUIDFromBytes(content).toString().substring(0, 8);
    Path file =
        Files.createDirectories(folder)
            .resolve(stem.replaceAll("[^\\w.]", "_") + "-" + digest + extension);
    return Files.write(file, content).toAbsolutePath().toString();
  }
}
