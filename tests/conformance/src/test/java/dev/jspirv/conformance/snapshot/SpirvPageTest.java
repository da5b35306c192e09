package dev.jspirv.conformance.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.cli.source.JavaSources;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each listing of docs/spirv.md is what the tools print for the page's own kernel. */
class SpirvPageTest {
  private static final KernelCompiler COMPILER = new KernelCompiler();

  @TempDir private static Path folder;
  private static String page;
  private static KernelMethod kernel;

  @BeforeAll
  static void compileThePagesKernel() throws IOException {
    page = Files.readString(Prerequisites.projectRoot().resolve("docs/spirv.md"));
    Path source = Files.writeString(folder.resolve("Tally.java"), blocks("java"));
    Map<String, byte[]> classes =
        JavaSources.compile(List.of(source), List.of(), List.of()).classFiles();
    Files.write(folder.resolve("Tally.class"), classes.get("Tally"));
    kernel = KernelClasses.inMemory(classes, List.of()).kernel("Tally", "tally");
  }

  @Test
  void theRunPrintsWhatThePageSays() {
    int[] bins = new int[4];
    try (Device checker = Device.checker()) {
      checker.program(COMPILER.compile(kernel)).threads(3).run(new int[] {1, 5, 2}, bins, 3);
    }
    assertThat(blocks("sh"))
        .contains(
            "values=1,5,2 bins=zeros:4 mask=3 --print bins   # %d %d %d %d"
                .formatted(bins[0], bins[1], bins[2], bins[3]));
  }

  @Test
  void theBytecodeIsJavacs() {
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed);
    String classFile = folder.resolve("Tally.class").toString();
    assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", classFile))
        .isZero();
    String method = printed.toString().replaceAll("(?s).*Code:|}", "");
    assertThat(listing("bytecode"))
        .containsExactlyElementsOf(bare(method.replaceAll("#.*/(\\w+\\.\\w+):.*", "$1")));
  }

  @Test
  void theIrIsTheCompilers() {
    assertThat(blocks("text listing=ir")).isEqualTo(COMPILER.dump(kernel));
  }

  @Test
  void theAssemblyIsTheWholeModuleInOrder() {
    assertThat(listing("spirv"))
        .containsExactlyElementsOf(
            bare(Disassembler.standard().disassemble(COMPILER.compile(kernel))));
  }

  @Test
  void theWordsAreInTheModule() {
    assertThat(COMPILER.compile(kernel).words())
        .containsSequence(
            listing("words").stream().mapToInt(word -> Integer.parseInt(word, 16)).toArray());
  }

  private static List<String> listing(String name) {
    return bare(blocks("text listing=" + name));
  }

  private static String blocks(String label) {
    return Pattern.compile("(?ms)^```" + label + "\n(.*?)^```$")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .collect(Collectors.joining());
  }

  /** The lines, without comments and alignment. */
  private static List<String> bare(String text) {
    return text.lines()
        .map(line -> line.replaceAll(";.*", "").replaceAll("\\s+", " ").strip())
        .filter(line -> !line.isEmpty())
        .toList();
  }
}
