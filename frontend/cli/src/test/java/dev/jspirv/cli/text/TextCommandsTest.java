package dev.jspirv.cli.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextCommandsTest {
  private static final String TEXT =
      """
      ; Version: 1.2
      OpName %main "main"
      OpDecorate %30 SpecId 4
      %int = OpTypeInt 32 1
      %30 = OpSpecConstant %int -5
      %main = OpFunction %int None %type
      %first = OpLabel OpBranch %second
      %third = OpLabel OpReturnValue %30
      %second = OpLabel OpBranch %third
      OpFunctionEnd
      """;

  private static final SpirvModule MODULE = Assembler.standard().assemble(TEXT);

  @TempDir Path folder;

  /** Standard output is Latin-1, so that a binary survives. */
  private static Outcome jspirv(String command, byte[] input, Object... arguments) {
    String[] args = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    ByteArrayInputStream in = new ByteArrayInputStream(input);
    int status =
        command.equals("as")
            ? AsCommand.run(args, in, new PrintStream(out), new PrintStream(err))
            : DisCommand.run(args, in, new PrintStream(out), new PrintStream(err));
    return new Outcome(
        status, out.toString(StandardCharsets.ISO_8859_1), err.toString(StandardCharsets.UTF_8));
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  private static Outcome oracle(String tool, Object[] flags, Object... rest) {
    List<Object> command = new ArrayList<>(List.of(Prerequisites.tool(tool)));
    command.addAll(List.of(flags));
    command.addAll(List.of(rest));
    return Outcome.of(command.toArray());
  }

  @Test
  void asTakesTheFlagsAndDefaultsOfSpirvAs() throws IOException {
    Path text = Files.writeString(folder.resolve("a.spvasm"), TEXT);
    List<String> lines =
        new ArrayList<>(List.of("-", "--preserve-numeric-ids", "--target-env=vulkan1.1 -- -"));
    lines.add("--target-env=");
    for (TargetEnv target : TargetEnv.values()) lines.add("--target-env " + target);
    for (String line : lines) {
      Path binary = folder.resolve("a.spv");
      List<String> command = new ArrayList<>();
      command.addAll(List.of(Prerequisites.tool("spirv-as").toString(), "-o", binary.toString()));
      command.addAll(List.of(line.split(" ")));
      Outcome.of(new ProcessBuilder(command).redirectInput(text.toFile())).orThrow();
      int[] theirs = SpirvModule.read(binary).words();
      theirs[2] = 0;
      String ours = jspirv("as", bytes(TEXT), (Object[]) ("-o - " + line).split(" ")).orThrow();
      assertThat(SpirvModule.parse(bytes(ours)).words()).as(line).isEqualTo(theirs);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--raw-id",
        "--raw-id=false",
        "--no-header",
        "--no-indent",
        "--offsets",
        "--comment",
        "--color",
        "--color --no-color",
        "--nested-indent",
        "--reorder-blocks",
        "-o -",
        "--handle-unknown-opcodes",
        "--color --comment --offsets --nested-indent"
      })
  void disTakesTheFlagsOfSpirvDis(String line) throws IOException {
    Path binary = Files.write(folder.resolve("a.spv"), MODULE.toBytes());
    Object[] flags = line.split(" ");
    assertThat(jspirv("dis", MODULE.toBytes(), flags).orThrow())
        .isEqualTo(oracle("spirv-dis", flags, binary).orThrow());
  }

  @Test
  void standardOutputMayBeNamedAsAFileOrLeftEmpty() {
    String text = jspirv("dis", MODULE.toBytes()).orThrow();
    assertThat(jspirv("dis", MODULE.toBytes(), "--color", "-o", "/dev/stdout").orThrow())
        .isEqualTo(text);
    assertThat(jspirv("dis", MODULE.toBytes(), "-o", "").orThrow()).isEqualTo(text);
  }

  @Test
  void disReadsHexadecimalText() {
    String expected = jspirv("dis", MODULE.toBytes()).orThrow();
    List<String> dumps =
        List.of(
            IntStream.of(MODULE.words())
                .mapToObj("0x%x"::formatted)
                .collect(Collectors.joining(",\r\n")),
            HexFormat.of().formatHex(MODULE.toBytes()),
            HexFormat.ofDelimiter(" ").formatHex(MODULE.toBytes(ByteOrder.BIG_ENDIAN)) + "\n",
            HexFormat.ofDelimiter(", ")
                .withPrefix("x")
                .withUpperCase()
                .formatHex(MODULE.toBytes()));
    for (String dump : dumps) assertThat(jspirv("dis", bytes(dump)).orThrow()).isEqualTo(expected);
    assertThat(jspirv("dis", bytes("0x07230203, oops")).err()).contains("character 13");
  }

  @Test
  void everyFailureIsReportedAndTheGoodFilesAreStillWritten() throws IOException {
    Path bad = Files.writeString(folder.resolve("bad.spvasm"), "OpNop\nOpNope");
    Path good = Files.writeString(folder.resolve("good.v2.asm"), TEXT);
    Path twin = Files.writeString(folder.resolve("good.v2.txt"), "OpNop");
    Path out = folder.resolve("new/out");
    Outcome outcome =
        jspirv("as", new byte[0], bad, folder.resolve("gone"), good, twin, "--out-dir", out);
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err())
        .contains("bad.spvasm:2:1: 'OpNope'", "gone: no such file", "good.v2.txt: would overwrite");
    assertThat(out.toFile().list()).containsExactly("good.v2.spv");

    jspirv("dis", new byte[0], out.resolve("good.v2.spv"), "--color", "--out-dir", out).orThrow();
    assertThat(out.resolve("good.v2.spvasm")).content().contains("%main = OpFunction");
  }

  @Test
  void aFailureLeavesTheOldOutputAlone() throws IOException {
    Path old = Files.writeString(folder.resolve("old"), "precious");
    Outcome dis = jspirv("dis", bytes(TEXT), "-o", old);
    assertThat(dis.err()).startsWith("<stdin>: word 0: not a SPIR-V binary");
    assertThat(jspirv("as", MODULE.toBytes(), "-o", old).err()).contains("is a SPIR-V binary");
    assertThat(old).hasContent("precious");
    assertThat(folder.toFile().list()).containsExactly("old");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--nope", "-o", "a b", "-o a -o b", "a -o b --out-dir c", "--target-env x"})
  void wrongUsageExitsWithTwo(String line) {
    Outcome outcome = jspirv("as", new byte[0], (Object[]) line.split(" "));
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("jspirv as --help");
  }

  @Test
  void helpNamesEveryFlagOfTheOriginal() {
    for (String command : List.of("as", "dis")) {
      String theirs = oracle("spirv-" + command, new Object[] {"--help"}).orThrow();
      List<String> flags = Stream.of(theirs.split("\\s")).filter(w -> w.startsWith("--")).toList();
      assertThat(jspirv(command, new byte[0], "--help").orThrow()).contains(flags);
    }
  }
}
