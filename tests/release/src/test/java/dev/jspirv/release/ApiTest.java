package dev.jspirv.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    Set<String> promised = new TreeSet<>(Files.readAllLines(baseline));

    assertThat(without(promised, offered)).as("promised by a release, and now broken").isEmpty();
    if (Boolean.getBoolean("api.record")) {
      Files.write(baseline, offered);
    } else {
      assertThat(without(offered, promised)).as("new API: promise it with -Dapi.record").isEmpty();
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
