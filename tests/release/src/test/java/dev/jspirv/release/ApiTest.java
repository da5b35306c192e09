package dev.jspirv.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each artifact to the API that tests/release/api records. */
class ApiTest {
  @ParameterizedTest
  @MethodSource("dev.jspirv.release.Artifact#libraries")
  void keepsEveryPromiseAndRecordsNewOnes(Artifact library) throws Exception {
    check(library, Signatures.of(library.jar()));
  }

  @Test
  void theCommandLineKeepsItsFlags() throws IOException {
    check(Artifact.CLI, Flags.ofCommandLine());
  }

  @Test
  void theMavenPluginKeepsItsParameters() throws IOException {
    check(Artifact.MAVEN_PLUGIN, Flags.ofMavenPlugin());
  }

  private static void check(Artifact artifact, Set<String> offered) throws IOException {
    Path baseline =
        Prerequisites.projectRoot().resolve("tests/release/api/" + artifact.id() + ".txt");
    Set<String> promised =
        new TreeSet<>(Files.exists(baseline) ? Files.readAllLines(baseline) : List.of());

    assertThat(without(promised, offered)).as("promised by a release, and now broken").isEmpty();
    Path pending = baseline.resolveSibling("unreleased").resolve(baseline.getFileName());
    if (Boolean.getBoolean("api.promise")) {
      Files.write(baseline, offered);
      Files.deleteIfExists(pending);
    } else if (Boolean.getBoolean("api.record")) {
      Files.createDirectories(pending.getParent());
      Files.write(pending, without(offered, promised));
    } else {
      Set<String> listed =
          new TreeSet<>(Files.exists(pending) ? Files.readAllLines(pending) : List.of());
      assertThat(without(offered, promised))
          .as("API that no release has yet: list it with -Dapi.record")
          .isEqualTo(listed);
    }
  }

  @ParameterizedTest
  @MethodSource("dev.jspirv.release.Artifact#libraries")
  void exposesNoInternalOrThirdPartyType(Artifact library) throws Exception {
    assertThat(Signatures.of(library.jar()))
        .noneMatch(fact -> fact.matches(".*(\\.internal\\.|org\\.lwjgl|org\\.objectweb).*"));
  }

  private static Set<String> without(Set<String> facts, Set<String> others) {
    Set<String> rest = new TreeSet<>(facts);
    rest.removeAll(others);
    return rest;
  }
}
