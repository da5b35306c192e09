package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An output that exists keeps all but its contents. */
class OutputFilesTest extends Cli {
  @BeforeEach
  void assembleOnce() throws IOException {
    write("a.spvasm", "OpCapability Shader");
    jspirv("as ~/a.spvasm -o ~/expected.spv").orThrow();
  }

  @Test
  void permissionsStay() throws IOException {
    Path old = write("old.spv", "old");
    Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rw-r-----"));
    jspirv("as ~/a.spvasm -o ~/old.spv").orThrow();
    assertThat(old).hasBinaryContent(read("expected.spv"));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(old)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void aHardLinkSeesTheNewContents() throws IOException {
    Path twin = Files.createLink(folder.resolve("twin.spv"), write("old.spv", "old".repeat(99)));
    jspirv("as ~/a.spvasm -o ~/old.spv").orThrow();
    assertThat(twin).hasBinaryContent(read("expected.spv"));
  }

  @Test
  void aSymbolicLinkIsFollowedThoughItsFileIsYetToBeMade() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link.spv"), Path.of("new.spv"));
    jspirv("as ~/a.spvasm -o ~/link.spv").orThrow();
    assertThat(link).isSymbolicLink();
    assertThat(read("new.spv")).isEqualTo(read("expected.spv"));
  }

  @Test
  void aLoopOfLinksIsRefused() throws IOException {
    Files.createSymbolicLink(folder.resolve("loop.spv"), Path.of("loop.spv"));
    assertFails(jspirv("as ~/a.spvasm -o ~/loop.spv"), 1, "loop.spv", "form a loop");
  }
}
