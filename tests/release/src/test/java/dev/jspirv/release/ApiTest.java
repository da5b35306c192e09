package dev.jspirv.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Prerequisites;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each library to the API that tests/release/api records. */
class ApiTest {
  @ParameterizedTest
  @MethodSource("dev.jspirv.release.Artifact#libraries")
  void keepsEveryPromiseAndRecordsNewOnes(Artifact library) throws Exception {
    Path baseline =
        Prerequisites.projectRoot().resolve("tests/release/api/" + library.id() + ".txt");
    Set<String> promised = new TreeSet<>(Files.readAllLines(baseline));
    Set<String> offered = Signatures.of(library.jar());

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

  @Test
  void recordsWhatProgramsDependOn() {
    assertThat(Signatures.of(Comparable.class))
        .containsExactlyInAnyOrder(
            "Comparable: is interface<T extends Object>",
            "Comparable: requires [compareTo]",
            "Comparable: int compareTo(T)");
    assertThat(Signatures.of(AutoCloseable.class))
        .contains("AutoCloseable: void close() throws Exception");
  }

  private static Set<String> without(Set<String> facts, Set<String> others) {
    Set<String> rest = new TreeSet<>(facts);
    rest.removeAll(others);
    return rest;
  }
}
