package dev.jspirv.conformance.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.cli.source.JavaSources;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.ir.Verified;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the IR and the SPIR-V of small programs to the text in tests/conformance/snapshots, so that
 * any change in what is emitted shows in a review.
 *
 * <p>A file in {@code java} starts with its own source, a class of the file's name with a kernel
 * {@code run}. The heading of that section may ask for {@code checked} or {@code debug}. To add a
 * snapshot, write that section and record the rest with {@code -Dsnapshots.record}.
 */
class SnapshotTest {
  private static final Path FOLDER =
      Prerequisites.projectRoot().resolve("tests/conformance/snapshots");
  private static final String HEADING = "==== ";

  private static KernelClasses classes;

  static List<String> javaSnapshots() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER.resolve("java"))) {
      return files.map(file -> file.getFileName().toString().replace(".txt", "")).sorted().toList();
    }
  }

  @BeforeAll
  static void compileSources(@TempDir Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String name : javaSnapshots()) {
      String section = javaSection(name);
      String source = section.substring(section.indexOf('\n') + 1);
      files.add(Files.writeString(folder.resolve(name + ".java"), source));
    }
    classes =
        KernelClasses.inMemory(
            JavaSources.compile(files, List.of(), List.of()).classFiles(), List.of());
  }

  @ParameterizedTest
  @MethodSource("javaSnapshots")
  void javaKernel(String name) throws IOException {
    String java = javaSection(name);
    List<String> options = List.of(java.substring(0, java.indexOf('\n')).split(" "));
    KernelCompiler compiler =
        new KernelCompiler()
            .withChecks(options.contains("checked"))
            .withDebugInfo(options.contains("debug"));
    KernelMethod kernel = classes.kernel(name, "run");
    check(javaFile(name), java + "\n" + listings(compiler.dump(kernel), compiler.compile(kernel)));
  }

  @ParameterizedTest
  @EnumSource
  void irProgram(IrPrograms program) throws IOException {
    Verified verified = program.build().verify().optimize();
    check(
        FOLDER.resolve("ir/" + program.name().toLowerCase(Locale.ROOT) + ".txt"),
        listings(verified.dump(), verified.lower(TargetEnv.VULKAN_1_1)));
  }

  private static Path javaFile(String name) {
    return FOLDER.resolve("java/" + name + ".txt");
  }

  private static String javaSection(String name) throws IOException {
    return Files.readString(javaFile(name)).split("\n" + HEADING, 2)[0];
  }

  private static String listings(String ir, SpirvSource spirv) {
    assertThat(Validator.validate(spirv)).isInstanceOf(Validation.Valid.class);
    String assembly = Disassembler.standard().disassemble(spirv);
    return HEADING + "IR\n" + ir + "\n" + HEADING + "SPIR-V\n" + assembly;
  }

  private static void check(Path snapshot, String emitted) throws IOException {
    if (Boolean.getBoolean("snapshots.record")) Files.writeString(snapshot, emitted);
    assertThat(snapshot)
        .as("if the change is meant, record it with -Dsnapshots.record")
        .hasContent(emitted);
  }
}
