package dev.jspirv.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.support.Outcome;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs commands in this JVM. In a command, {@code ~/} is the test's own folder, and {@code CLASSES}
 * that of the test classes.
 */
abstract class Cli {
  @TempDir Path folder;

  Outcome jspirv(String command) {
    String[] args =
        Arrays.stream(command.split(" "))
            .filter(word -> !word.isEmpty())
            .map(word -> word.replace("~/", folder + "/"))
            .map(word -> word.equals("CLASSES") ? classes() : word)
            .toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            args,
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8));
    return new Outcome(status, relative(out), relative(err));
  }

  private String relative(ByteArrayOutputStream printed) {
    return printed.toString(UTF_8).replace(folder + "/", "");
  }

  /** The output of a kernel of {@link Kernels}, which must succeed. */
  String run(String kernel, String rest) {
    return tryRun(kernel, rest).orThrow().strip();
  }

  Outcome tryRun(String kernel, String rest) {
    String device = rest.contains("--device") ? "" : " --device checker";
    String grid = rest.contains("--threads") || rest.contains("--groups") ? "" : " --groups 1";
    return jspirv(
        "run dev.jspirv.cli.Kernels --classpath CLASSES --kernel %s%s%s %s"
            .formatted(kernel, device, grid, rest));
  }

  private static String classes() {
    String location = Kernels.class.getProtectionDomain().getCodeSource().getLocation().toString();
    return Path.of(URI.create(location)).toString();
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  /** Writes a compute shader as a binary, which glslang makes. */
  void writeShader(String name, String glsl) throws IOException {
    SpirvModule module =
        Glslang.compile("#version 460\n" + glsl, name, "main", TargetEnv.VULKAN_1_1);
    Files.write(folder.resolve(name), module.toBytes());
  }

  byte[] read(String name) throws IOException {
    return Files.readAllBytes(folder.resolve(name));
  }

  static void assertFails(Outcome outcome, int status, String... parts) {
    assertThat(outcome.err()).contains(parts).doesNotContain("\tat ");
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(status);
  }
}
