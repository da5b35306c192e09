package dev.jspirv.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds the projects in tests/release/consumers, outside the reactor, against the packaged jars.
 */
class ConsumersTest {
  @TempDir private static Path shared;
  private static Repository repository;

  @TempDir private Path scratch;

  @BeforeAll
  static void stageArtifacts() throws IOException {
    repository = Repository.stagedIn(shared.resolve("repository"));
  }

  @AfterAll
  static void unlinkRepository() throws IOException {
    repository.unlink();
  }

  @Test
  void aCompilerNeedsTheIrAlone() throws IOException {
    User user = User.in(copyOf("backend")).withJdk(User.jdk21());
    maven(user, "compile").orThrow();
    String classPath = "target/classes:" + Artifact.IR.jar() + ":" + Artifact.BUILDER.jar();
    user.runs(User.jdk21().resolve("bin/java"), "-cp", classPath, "sample.Polynomial", 2, 0, -1)
        .orThrow();

    Outcome run =
        Distribution.user(user.folder())
            .runs(
                Distribution.jspirv(),
                "run",
                "polynomial.spv",
                "--threads",
                3,
                "values=1,2,3",
                "--print",
                "values");
    assertThat(run.orThrow()).containsPattern("1\\W+7\\W+17");
  }

  @Test
  void thePluginCompilesKernelsAndKeepsUpWithThem() throws IOException {
    User user = User.in(copyOf("application"));
    Path kernels = user.folder().resolve("src/main/java/sample/Kernels.java");
    Path output = user.folder().resolve("target/classes/sample");
    Path resources = Files.createDirectories(user.folder().resolve("src/main/resources/sample"));
    Files.writeString(resources.resolve("Own.shader.spv"), "the project's own");

    assertThat(maven(user, "process-classes").orThrow()).contains("Compiled 1 kernel to SPIR-V");
    assertThat(runWithRuntimeAlone(user, "target/classes")).isEqualTo("[10, 20, 30]\n");

    Trees.edit(kernels, "void scale(", "void renamed(");
    maven(user, "process-classes").orThrow();
    assertThat(Trees.list(output, ".spv"))
        .containsExactly(output.resolve("Kernels.renamed.spv"), output.resolve("Own.shader.spv"));

    Trees.edit(kernels, "values[i] *= factor;", "at.barrier();");
    Outcome refused = maven(user, "process-classes");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.out()).contains("Kernels.java:12:", "if (i < values.length) at.barrier();");
    assertThat(output.resolve("Kernels.renamed.spv")).doesNotExist();
  }

  @Test
  void aBareLwjglProgramLendsItsDeviceItsResourcesAndItsCommandBuffer() throws IOException {
    User user = User.in(copyOf("engine"));
    maven(user, "process-classes").orThrow();
    Prerequisites.installed("layers/validation.json");
    Path drivers = Prerequisites.installed("conda/share/vulkan/icd.d");
    // The layer writes what it finds to standard output.
    User layered =
        user.with("VK_DRIVER_FILES", drivers)
            .with("VK_ADD_DRIVER_FILES", "")
            .with("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
            .with("VK_LAYER_VALIDATE_SYNC", 1);
    assertThat(runWithRuntimeAlone(layered, "target/classes"))
        .isEqualTo("RR..|R...|....|....|\nBBBB|BBB.|BB..|B...|\n");
  }

  @Test
  void gradleDoesTheSameThroughTheCommandLine() throws IOException {
    User user = User.in(copyOf("application")).withJdk(User.jdk21());
    user.with("GRADLE_USER_HOME", scratch.resolve("gradle"))
        .runs(
            Prerequisites.installed("consumer/bin/gradle"),
            "--no-daemon",
            "--offline",
            "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
            "-Dmaven.repo.local=" + repository.folder(),
            "jar")
        .orThrow();
    assertThat(runWithRuntimeAlone(user, "build/libs/application.jar")).isEqualTo("[10, 20, 30]\n");
  }

  @Test
  void aPropertyFindsAPlantedRaceAndItsCommandRepeatsIt() throws IOException {
    User user = User.in(copyOf("properties"));
    assertThat(maven(user, "test").orThrow())
        .contains("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");

    Trees.edit(
        user.folder().resolve("src/test/java/sample/SumTest.java"),
        "at.barrier();",
        "if (half == 32) at.barrier();");
    Outcome failed = maven(user, "test");
    assertThat(failed.out()).contains("data race: SumTest.java:27", "values = [0]", "seed = 1");

    String command =
        failed
            .out()
            .lines()
            .map(String::strip)
            .filter(line -> line.startsWith("jspirv run"))
            .findFirst()
            .orElseThrow();
    Outcome repeated = Distribution.user(scratch).runs("sh", "-c", command);
    assertThat(repeated.status()).isEqualTo(1);
    assertThat(repeated.err()).startsWith("data race: SumTest.java:27");
  }

  @Test
  void librariesWorkOnBothPathsAndBothJdksWithNoFlag() throws IOException {
    User user = User.in(copyOf("modular"));
    List<String> jars =
        Stream.of(System.getProperty("java.class.path").split(":", -1))
            .filter(
                jar ->
                    jar.matches(
                        ".*/(jspirv-(?!cli|maven|test-)|lwjgl|asm|jqwik-api|junit-jupiter-api|junit-platform-commons|opentest4j|apiguardian)[^/]*\\.jar"))
            .toList();
    String libraries = String.join(":", jars);
    user.runs(
            User.jdk21().resolve("bin/javac"),
            "-p",
            libraries,
            "-d",
            "out",
            "module-info.java",
            "sample/Main.java")
        .orThrow();

    for (Path jdk : List.of(User.jdk21(), User.BUILD_JDK)) {
      Path java = jdk.resolve("bin/java");
      for (Outcome run :
          List.of(
              user.runs(java, "-p", "out:" + libraries, "-m", "sample/sample.Main"),
              user.runs(java, "-cp", "out:" + libraries, "sample.Main"))) {
        assertThat(run.orThrow()).isEqualTo("10\n");
        // From JDK 24 the JVM itself warns of any native library, and only a flag can stop that.
        assertThat(run.err().lines())
            .allMatch(
                line ->
                    line.isEmpty()
                        || line.matches(
                            "WARNING: .*([Rr]estricted method|has been called by|--enable-native-access).*"))
            .noneMatch(line -> line.contains("Unsafe"));
      }
    }
  }

  private Path copyOf(String project) throws IOException {
    Path sources = Prerequisites.projectRoot().resolve("tests/release/consumers").resolve(project);
    return Trees.copySources(sources, scratch.resolve("my " + project));
  }

  private static Outcome maven(User user, String phase) {
    return user.with("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        .runs("mvn", "--batch-mode", "-Dmaven.repo.local=" + repository.folder(), phase);
  }

  private static String runWithRuntimeAlone(User user, String application) throws IOException {
    Stream<Path> runtime =
        Trees.list(Distribution.home().resolve("lib"), ".jar").stream()
            .filter(
                jar ->
                    jar.getFileName()
                        .toString()
                        .matches("(jspirv-(builder|vulkan|natives)|lwjgl).*"));
    String classPath = runtime.map(Path::toString).reduce(application, (a, b) -> a + ":" + b);
    return user.runs(User.BUILD_JDK.resolve("bin/java"), "-cp", classPath, "sample.Main").orThrow();
  }
}
