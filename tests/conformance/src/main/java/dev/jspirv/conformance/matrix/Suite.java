package dev.jspirv.conformance.matrix;

import dev.jspirv.cli.amber.AmberCase;
import dev.jspirv.vulkan.ProgramOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A row of the conformance table. */
public record Suite(String name, List<Case> cases) {

  /** The AmberScripts of the corpus. */
  public static List<Suite> published(Path corpus) {
    return List.of(
        new Suite("Amber", scripts(corpus.resolve("amber"))),
        new Suite("Vulkan CTS", scripts(corpus.resolve("cts"))));
  }

  /** The AmberScripts of the corpus that draw. */
  public static Suite drawing(Path corpus) {
    return new Suite("Drawing", scripts(corpus.resolve("draw")));
  }

  /** The cases that are built with the IR. */
  public static List<Suite> matrix() {
    return List.of(
        new Suite("Storage", StorageCase.all()),
        new Suite("Atomics", AtomicCase.all()),
        new Suite("Ids", IdCase.all()));
  }

  private static List<Case> scripts(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".amber"))
          .sorted()
          .map(Suite::script)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Case script(Path file) {
    AmberCase script = new AmberCase(file);
    String name = String.valueOf(file.getFileName()).replace(".amber", "");
    return new Case(name, device -> script.run(device, ProgramOptions.defaults()));
  }
}
