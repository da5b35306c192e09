package dev.jspirv.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
  @TempDir private Path scratch;

  /** One test, because each step needs the build that the one before it paid for. */
  @Test
  void aFreshCheckoutBuildsItselfAndRunsWithNoDriver() throws IOException {
    Path checkout = Trees.copySources(Prerequisites.projectRoot(), scratch.resolve("my checkout"));
    Path elsewhere = Files.createDirectory(scratch.resolve("else where"));
    Path link =
        Files.createSymbolicLink(elsewhere.resolve("link"), Path.of("../my checkout/jspirv"));
    User user = User.in(elsewhere).withoutDriver();

    Outcome first =
        user.runs(
            link, "java", checkout.resolve("examples/Histogram.java"), checkout.resolve("LICENSE"));
    assertThat(first.orThrow()).contains("11,358 bytes", "counts match the JVM's");
    assertThat(first.err()).contains("jspirv: building", "checker").hasLineCount(2);
    assertThat(user.runs(link, "val", "Histogram.count.spv").status()).isZero();
    assertThat(user.withJdk(Path.of("")).runs("./link", "--version"))
        .isEqualTo(new Outcome(0, "jspirv " + Artifact.VERSION + "\n", ""));

    for (Artifact artifact :
        new Artifact[] {
          Artifact.BUILDER,
          Artifact.IR,
          Artifact.FRONTEND,
          Artifact.VULKAN,
          Artifact.NATIVES,
          Artifact.KERNELS,
          Artifact.CLI
        }) {
      Path rebuilt = checkout.resolve("target/launcher/lib/" + artifact.id() + ".jar");
      assertThat(Files.mismatch(rebuilt, artifact.jar()))
          .as("where two builds of %s differ", artifact.id())
          .isEqualTo(-1);
    }

    Files.writeString(
        checkout.resolve("spirv-builder/src/main/java/Broken.java"), "class Broken {");
    Outcome broken = user.runs(link, "--version");
    assertThat(broken.status()).isEqualTo(1);
    assertThat(broken.err()).contains("Broken.java", "the build failed");
  }

  @Test
  void withNoVulkanLoaderOneLineSaysThatTheCheckerRuns() {
    User user =
        Distribution.user(scratch)
            .with("JSPIRV_DEVICE", "")
            .with("JSPIRV_JAVA_OPTS", "-Dorg.lwjgl.vulkan.libname=libabsent.so");
    Path kernel = Distribution.home().resolve("lib/training/Sample.java");
    String arguments = "--groups 1 values=1,9 counts=zeros:2 limit=5 --print counts";
    assertThat(user.runs("sh", "-c", "jspirv run \"$1\" " + arguments, "-", kernel))
        .isEqualTo(
            new Outcome(
                0,
                "1 0\n",
                "jspirv: no Vulkan driver found, so kernels run on the embedded checker\n"));
  }

  @Test
  void aNameThatIsNotAsciiWorksInTheCLocale() {
    String script =
        """
        name=$(printf 'caf\\303\\251')
        echo OpCapability Shader >$name.spvasm
        jspirv as $name.spvasm -o $name.spv && test -f $name.spv && jspirv dis $name.spv
        """;
    User user = Distribution.user(scratch).with("LC_ALL", "C");
    assertThat(user.runs("sh", "-c", script).orThrow()).contains("OpCapability Shader");
  }

  @Test
  void aReaderThatLeavesEarlyIsNoFault() {
    String script = "echo OpCapability Shader | jspirv as && jspirv reflect out.spv | true";
    assertThat(Distribution.user(scratch).runs("sh", "-c", script))
        .isEqualTo(new Outcome(0, "", ""));
  }

  @Test
  void theDistributionNeedsOnlyAJdk() throws IOException {
    URI archive = URI.create("jar:" + Distribution.archive().toUri());
    try (FileSystem zip =
        FileSystems.newFileSystem(archive, Map.of("enablePosixFileAttributes", true))) {
      Path bin = zip.getPath("jspirv-" + Artifact.VERSION, "bin");
      assertThat(Files.getPosixFilePermissions(bin.resolve("jspirv")))
          .contains(PosixFilePermission.OTHERS_EXECUTE);
      assertThat(Files.readString(bin.resolve("jspirv.cmd")))
          .contains("\r\n", "dev.jspirv.cli.Main");
    }
    Path sample = Distribution.home().resolve("lib/training/sample.spvasm");
    User user = Distribution.user(scratch).withJdk(User.jdk21());
    Outcome piped = user.runs("sh", "-c", "jspirv as -o - <\"$1\" | jspirv dis", "-", sample);
    assertThat(piped.orThrow()).contains("%main = OpFunction");
    assertThat(piped.err()).isEmpty();
  }
}
