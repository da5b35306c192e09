package dev.jspirv.spirv.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.Samples;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.text.Disassembler.Option;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class DisassemblerTest {
  private static final String NAMED = "OpName %9 \"x\" %9 = OpTypeInt 32 0 ";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "OpSource GLSL 450 OpUnknown(60000, 3) %9 %12",
        "OpDecorate %9 !88888 !1 !9",
        "%3 = OpLoad %9 %4 !0x40000002 4 OpSwitch %3 %5 1 %6",
        "%1 = OpExtInstImport \"GLSL.std.450\" %2 = OpExtInst %9 %1 !999 %9",
        "OpUnknown(11, 3) %1 \"New\" OpUnknown(12, 6) %9 %2 %1 7 %9",
        "OpUnknown(22, 4) %1 16 777 %2 = OpConstant %1 !5",
        "OpUnknown(20, 3) %1 5",
        "OpUnknown(21, 5) %1 32 0 7 %2 = OpConstant %1 !1",
        "OpUnknown(1, 4) %9 %2 7 OpSwitch %2 %3 !1 !4",
        "%1 = OpTypeFloat 32 %2 = OpUndef %1 OpSwitch %2 %3 !1 !4",
        "%1 = OpTypeInt 128 0 %2 = OpConstant %1 !1 !2 !3 !4",
        "OpDecorate %9 FPMaxErrorDecorationINTEL 2.5"
      })
  void whatIsNewerThanTheGrammarIsShownAsRawWordsThatAssembleBack(String text, @TempDir Path folder)
      throws IOException {
    SpirvModule module = Samples.assemble(NAMED + text);
    String printed = Disassembler.standard().with(Option.RAW_IDS).disassemble(module);
    assertThat(Samples.assemble(printed)).as(printed).isEqualTo(module);

    Path file = Files.writeString(folder.resolve("a.spvasm"), printed);
    Path binary = folder.resolve("a.spv");
    Outcome.of(Prerequisites.tool("spirv-as"), "--preserve-numeric-ids", file, "-o", binary)
        .orThrow();
    int[] words = SpirvModule.read(binary).words();
    words[2] = module.generator();
    assertThat(words).isEqualTo(module.words());
  }

  @Test
  void numbersOfEveryLengthPrintAsTheJvmPrintsThem() {
    StringBuilder text = new StringBuilder();
    for (long number = 1; number < 1L << 32; number += 1 + number / 5000) {
      long id = Math.min(number, 4_000_000);
      text.append("OpLine %" + id + " " + number + " " + (number - 1) + "\n");
    }
    for (long power = 10; power < 1L << 32; power *= 10) {
      text.append("OpLine %1 " + power + " " + (power - 1) + "\n");
    }
    Disassembler bare =
        Disassembler.standard().with(Option.RAW_IDS, Option.NO_HEADER, Option.NO_INDENT);
    assertThat(bare.disassemble(Samples.assemble(text.toString()))).isEqualTo(text.toString());
  }

  @Test
  void threadsDoNotShareTheirText() {
    Disassembler disassembler = Disassembler.standard().with(Option.NO_HEADER, Option.NO_INDENT);
    IntStream.range(0, 2000)
        .parallel()
        .mapToObj(i -> ("OpSourceExtension \"" + i + "\"\n").repeat(1 + i % 200))
        .forEach(
            text -> assertThat(disassembler.disassemble(Samples.assemble(text))).isEqualTo(text));
  }

  @Test
  void idsStayNumbersWhereRawWordsMayReferToThem(@TempDir Path folder) throws IOException {
    SpirvModule module =
        Samples.assemble(NAMED + "OpUnknown(60000, 2) %9 OpCapability !99999 %3 = OpTypeBool");
    assertThat(Samples.assemble(Disassembler.standard().disassemble(module))).isEqualTo(module);

    Path file = folder.resolve("a.spv");
    module.write(file);
    assertThat(Disassembler.standard().with(Option.HANDLE_UNKNOWN_OPCODES).disassemble(module))
        .isEqualTo(
            Outcome.of(Prerequisites.tool("spirv-dis"), "--handle-unknown-opcodes", file)
                .orThrow());
  }

  @Test
  void aHugeBoundAndACyclicTypeCanStillBeLookedAt() throws IOException {
    byte[] text = "%4000000000 = OpTypeRuntimeArray %4000000000".getBytes(StandardCharsets.UTF_8);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Disassembler.standard().disassemble(Assembler.standard().assembleToBytes(text), out);
    assertThat(out.toString(StandardCharsets.UTF_8))
        .contains("Bound: 4000000001", "%_runtimearr_4000000000 = ");
  }

  @Test
  void nothingIsWrittenForAMalformedBinary() {
    byte[] binary = Samples.assemble("OpNop ".repeat(20_000) + "OpBranch %1").toBytes();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThatExceptionOfType(BinaryException.class)
        .isThrownBy(
            () ->
                Disassembler.standard().disassemble(Arrays.copyOf(binary, binary.length - 4), out));
    assertThat(out.size()).isZero();
  }

  @Test
  void namesThatDoubleAtEachStepAreCutShort() {
    StringBuilder text = new StringBuilder("%1 = OpTypeBool\n");
    for (int id = 1; id < 200; id++) {
      text.append("%%%d = OpTypeArray %%%d %%%d\n".formatted(id + 1, id, id));
    }
    assertThat(Samples.text(Samples.assemble(text.toString())).length()).isLessThan(100_000_000);
  }

  @Test
  void manyEqualNamesAreNumberedInOrder() {
    StringBuilder text = new StringBuilder();
    for (int id = 1; id <= 100_000; id++) text.append("OpName %").append(id).append(" \"x\"\n");
    assertThat(Samples.text(Samples.assemble(text.toString()))).endsWith("OpName %x_99998 \"x\"\n");
  }

  @Test
  void nestingSurvivesAFunctionWithNoBodyAndABranchToNowhere() {
    SpirvModule module =
        Samples.assemble(
            """
            %1 = OpFunction %2 None %3 OpFunctionEnd
            %4 = OpFunction %2 None %3 %5 = OpLabel OpBranch %6
            """);
    assertThat(
            Disassembler.standard()
                .with(Option.NESTED_INDENT, Option.REORDER_BLOCKS, Option.NO_INDENT)
                .disassemble(module))
        .endsWith("\n\n%5 = OpLabel\n  OpBranch %6\n");
  }
}
