package dev.jspirv.conformance.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.Disassembler.Option;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Every module of the corpus meets SPIRV-Tools: its library, and the pinned programs. */
class CorpusAgreementTest {
  @Test
  void everyTextAssemblesToTheWordsOfSpirvAs() throws IOException {
    forEachFile(
        "asm",
        file -> {
          byte[] text = Files.readAllBytes(file);
          byte[] theirs = output(Prerequisites.tool("spirv-as"), file, "-o", "-");
          byte[] ours = Assembler.standard().withRenumberedIds().assembleToBytes(text);
          assertThat(Arrays.mismatch(Agreement.comparable(ours), Agreement.comparable(theirs)))
              .isEqualTo(-1);
          assertThat(Agreement.onAssembly(latin1(text), true)).isPresent();
          checkBinary(theirs, file);
        });
  }

  @Test
  void everyBinaryPrintsTheTextOfSpirvDis() throws IOException {
    forEachFile(
        "spv",
        file -> {
          byte[] binary = Files.readAllBytes(file);
          String theirs = latin1(output(Prerequisites.tool("spirv-dis"), file, "--comment"));
          String ours = Agreement.disassemble(binary, Set.of(Option.COMMENTS));
          Agreement.sameText(ours, theirs, "spirv-dis");
          checkBinary(binary, file);
        });
  }

  private static void checkBinary(byte[] binary, Path file) {
    SpirvModule module = SpirvModule.parse(binary);
    Agreement.onDisassembly(binary, Set.of());
    Random random = new Random(file.getFileName().toString().hashCode());
    for (int i = 0; i < Agreement.SCALE; i++) {
      Set<Option> options = EnumSet.allOf(Option.class);
      options.removeIf(option -> random.nextBoolean());
      // With these options, SPIRV-Tools crashes on a function that has no body.
      if (module.functions().stream().anyMatch(function -> function.blocks().isEmpty())) {
        options.removeAll(Set.of(Option.NESTED_INDENT, Option.REORDER_BLOCKS));
      }
      Agreement.onDisassembly(binary, options);
    }
    Agreement.onRoundTrip(binary);

    assertThat(Arrays.equals(module.toBytes(), binary)).isTrue();
    assertThat(SpirvModule.parse(module.toBytes(ByteOrder.BIG_ENDIAN))).isEqualTo(module);
    assertThat(module.edit().build()).isEqualTo(module);
    List<Instruction> bySection =
        Stream.of(Section.values()).flatMap(section -> module.section(section).stream()).toList();
    assertThat(bySection.size()).isEqualTo(module.instructions().size());
    assertThat(module.functions()).allMatch(function -> function.instructions().size() >= 2);
  }

  private static void forEachFile(String folder, ThrowingConsumer<Path> check) throws IOException {
    try (Stream<Path> paths = Files.walk(Prerequisites.corpus().resolve(folder))) {
      List<Path> files = paths.filter(Files::isRegularFile).sorted().toList();
      assertThat(files).hasSizeGreaterThan(200);
      Assertions.assertAll(files.stream().map(file -> naming(file, check)));
    }
  }

  private static Executable naming(Path file, ThrowingConsumer<Path> check) {
    return () -> Assertions.assertDoesNotThrow(() -> check.accept(file), file.toString());
  }

  private static byte[] output(Object... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(Stream.of(command).map(String::valueOf).toList()).start();
    byte[] output = process.getInputStream().readAllBytes();
    assertThat(process.waitFor()).isZero();
    return output;
  }

  private static String latin1(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
