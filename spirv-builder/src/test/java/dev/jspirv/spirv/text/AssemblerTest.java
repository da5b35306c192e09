package dev.jspirv.spirv.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Samples;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.Version;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssemblerTest {
  private static SpirvModule throughText(SpirvModule module) {
    return Samples.assemble(Disassembler.standard().disassemble(module));
  }

  @Test
  void aCaseOfASixtyFourBitSwitchIsTwoWordsAndOneToken() {
    SpirvModule module =
        Samples.assemble("%1 = OpTypeInt 64 0 %2 = OpUndef %1 OpSwitch %2 %3 4294967296 %4");
    assertThat(module.instructions().getLast().words()).containsExactly(0x600FB, 2, 3, 0, 1, 4);
    assertThat(Samples.text(module)).endsWith("OpSwitch %2 %3 4294967296 %4\n");
  }

  @ParameterizedTest
  @CsvSource({"0x1.fffffep-1, 0x3F7FFFFF", "16777215, 0x4B7FFFFF", "0x1.000002p+128, 0x7F800001"})
  void aFloatKeepsItsBitsThroughText(String literal, int bits) {
    SpirvModule module = Samples.assemble("%f = OpTypeFloat 32 %c = OpConstant %f " + literal);
    assertThat(throughText(module).instructions().getLast().operands())
        .containsExactly(Operand.of(bits));
  }

  @Test
  void numericIdsSurviveTheRoundTrip() {
    String text = "%7 = OpTypeSampler\n%100 = OpUndef %7\n";
    assertThat(Samples.text(throughText(Samples.assemble(text)))).isEqualTo(text);
    assertThat(Samples.text(Assembler.standard().withRenumberedIds().assemble(text)))
        .isEqualTo("%1 = OpTypeSampler\n%2 = OpUndef %1\n");
  }

  @Test
  void theVersionComesFromTheTargetOrElseTheComment() {
    String text = "; SPIR-V\n; Version: 1.2\nOpNop";
    assertThat(Samples.assemble(text).version()).isEqualTo(new Version(1, 2));
    assertThat(Samples.assemble("OpNop\n" + text).version()).isEqualTo(new Version(1, 6));
    assertThat(Assembler.standard().withTarget(TargetEnv.VULKAN_1_2).assemble(text).version())
        .isEqualTo(new Version(1, 5));
  }

  @Test
  void textAsPeopleSaveItGivesTheSameWords() {
    String text = Samples.KERNEL.replace("kernel.comp", "k\u00e9rnel \u4e2d");
    String crlf = text.replace("\n", "\r\n");
    String tabs = text.replace(" %", "\t%");
    for (String saved : List.of(text, crlf, tabs, text.strip(), text.replace('\n', '\r'))) {
      for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
        for (String mark : List.of("", "\uFEFF")) {
          byte[] file = (mark + saved).getBytes(Charset.forName(charset));
          assertThat(Assembler.standard().assemble(file)).isEqualTo(Samples.assemble(text));
        }
      }
    }
  }

  @Test
  void powerShellsLineEndsStayOutOfAStringButSpirvAsKeepsPlainOnes() {
    String text = "%1 = OpString \"a\r\nb\"\r\n";
    byte[] redirected = ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE);
    assertThat(Assembler.standard().assemble(redirected).instructions().getFirst().operandString(0))
        .isEqualTo("a\nb");
    assertThat(Samples.assemble(text).instructions().getFirst().operandString(0))
        .isEqualTo("a\r\nb");
  }

  @Test
  void anErrorShowsItsLineWithACaretAndTheNearestSpelling() {
    assertThatExceptionOfType(AssemblyException.class)
        .isThrownBy(
            () -> Samples.assemble("OpNop\r\n\tOpName %a \"\u00e9\" OpCapability Shadr\r\n"))
        .withMessage(
            """
            2:29: 'Shadr' is not a Capability; did you mean 'Shader'?
            \tOpName %a "\u00e9" OpCapability Shadr
            \t                           ^\
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          %a = OpIadd %t %b %c                        #  6 # did you mean 'OpIAdd'
          %a = IAdd %t %b %c                          #  6 # did you mean 'OpIAdd'
          OpStore %a %b Volatile|Alinged 4            # 24 # did you mean 'Aligned'
          %g = OpExtInstImport "GLSL.std.45"          # 23 # did you mean 'GLSL.std.450'
          %g = OpExtInstImport "OpenCL.std" %a = OpExtInst %t %g Sqrt %b # 56 # 'sqrt'
          %a = OpSpecConstantOp %t IAd %b %c          # 26 # did you mean 'IAdd'
          %a = OpSpecConstantOp %t OpIAdd %b %c       # 26 # write 'IAdd'
          OpNop // why                                #  7 # a comment starts with
          OpStore %a, %b                              # 11 # separated by spaces
          OpStore %a %b Volatile | Nontemporal        # 24 # with no spaces
          OpStore %a OpNop                            # 11 # OpStore also needs an id
          OpBranch %a %b                              # 13 # one operand too many
          OpTypeVoid                                  #  1 # defines an id
          %a = OpNop                                  #  1 # defines no id
          %a=OpTypeVoid                               #  1 # a space on each side
          OpName %a "open                             # 11 # no closing quote
          OpDecorate %a Binding -1                    # 23 # does not fit an unsigned 32-bit
          %a = OpConstant %t 1                        # 20 # defined above it
          %t = OpTypeFloat 32 %a = OpConstant %t inf  # 40 # infinity is 0x1p+128
          %a = OpUndef %t %a = OpUndef %t             # 17 # already defined
          OpNop %a = OpTypeStruct %a                  #  7 # cyclic
          OpCapability\u00a0Shader                    #  1 # <U+00A0>
          """)
  void aFaultIsNamedAtItsColumn(String text, int column, String problem) {
    assertThatExceptionOfType(AssemblyException.class)
        .isThrownBy(() -> Samples.assemble(text))
        .withMessageStartingWith("1:" + column + ": ")
        .withMessageContaining(problem);
  }

  @Test
  void aLongLineIsQuotedOnlyInPart() {
    String text = "OpNop OpName %a \"" + "x".repeat(300_000) + "\"";
    assertThatExceptionOfType(AssemblyException.class)
        .isThrownBy(() -> Samples.assemble(text))
        .withMessageContaining("the limit is 65535")
        .matches(fault -> fault.getMessage().length() < 400);
  }
}
