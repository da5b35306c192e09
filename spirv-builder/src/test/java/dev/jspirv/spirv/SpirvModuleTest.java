package dev.jspirv.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SpirvModuleTest {
  private final SpirvModule kernel = Samples.assemble(Samples.KERNEL);

  private static int head(Op op, int wordCount) {
    return wordCount << 16 | op.value();
  }

  private static void assertRefused(int[] words, int offset, String why) {
    assertThatExceptionOfType(BinaryException.class)
        .isThrownBy(() -> SpirvModule.parse(words))
        .withMessageStartingWith("word " + offset + ": ")
        .withMessageContaining(why);
  }

  @Test
  void aByteSwappedModuleThatImportsGlslHasTheSameText() {
    byte[] swapped = kernel.toBytes(ByteOrder.BIG_ENDIAN);
    SpirvModule parsed = SpirvModule.parse(swapped);
    assertThat(Samples.text(parsed)).isEqualTo(Samples.text(kernel)).contains("GLSL.std.450");
    assertThat(parsed.toBytes()).isEqualTo(swapped);
    assertThat(SpirvModule.parse(IntStream.of(kernel.words()).map(Integer::reverseBytes).toArray()))
        .isEqualTo(kernel);
  }

  @Test
  void isWalkedBySectionFunctionAndBlock() {
    assertThat(kernel.version()).isEqualTo(new Version(1, 3));
    assertThat(kernel.section(Section.DEBUG_SOURCES))
        .extracting(Instruction::op)
        .containsExactly(Op.String, Op.Source);
    assertThat(kernel.section(Section.ANNOTATIONS).getFirst().operands())
        .endsWith(Operand.of(Decoration.SpecId), Operand.of(0));
    SpirvFunction main = kernel.functions().getFirst();
    assertThat(main.instructions()).isEqualTo(kernel.section(Section.FUNCTIONS));
    assertThat(main.blocks())
        .extracting(block -> block.terminator().op())
        .containsExactly(Op.BranchConditional, Op.Branch, Op.Return);
    Instruction root = main.blocks().getFirst().instructions().get(1);
    assertThat(root.operandWord(1)).isEqualTo(GlslStd450.Sqrt.value());
    assertThat(root).hasToString("%10 = OpExtInst %6 %1 Sqrt %4");
    assertThat(kernel.definition(root.operandId(0)).orElseThrow().operandString(0))
        .isEqualTo("GLSL.std.450");
    assertThat(kernel.definition(root.operandId(2)).orElseThrow().operands())
        .containsExactly(Operand.of(1.5f));
  }

  @Test
  void sparseIdsAreFound() {
    SpirvModule module = Samples.assemble("%4000000 = OpTypeVoid %9 = OpTypeBool");
    assertThat(module.definition(new Id(4_000_000)).orElseThrow().op()).isEqualTo(Op.TypeVoid);
    assertThat(module.definition(new Id(9)).orElseThrow().op()).isEqualTo(Op.TypeBool);
    assertThat(module.definition(new Id(10))).isEmpty();
  }

  @Test
  void unknownOpcodesAreKept() {
    int[] words = Samples.words(1, 3 << 16 | 60_000, 5, 6, head(Op.Capability, 2), 999_999);
    SpirvModule module = SpirvModule.parse(words);
    assertThat(module.words()).isEqualTo(words);
    assertThat(module.instructions().getFirst().op()).isEqualTo(Op.Unknown);
    assertThat(module.instructions().getLast().operands())
        .containsExactly(new Operand.Raw(999_999));
  }

  @Test
  void malformedWordsAreRefusedWithTheirOffset() {
    int bool = head(Op.TypeBool, 2);
    assertRefused(new int[] {1, 2, 3, 4, 5}, 0, "magic number");
    assertRefused(new int[] {0x07230203}, 1, "truncated");
    assertRefused(Samples.words(2, bool, 1, 0), 7, "word count of 0");
    assertRefused(Samples.words(2, head(Op.Name, 9), 1), 5, "truncated");
    assertRefused(Samples.words(2, head(Op.Name, 3), 1, 0x41414141, bool, 1), 7, "unterminated");
    assertRefused(Samples.words(2, head(Op.TypeInt, 3), 1, 32), 5, "needs a literal integer");
    assertRefused(Samples.words(2, bool, 2), 6, "below the bound");
    assertRefused(Samples.words(2, bool, 1, bool, 1), 7, "already defined at word 5");
    assertRefused(Samples.words(-1, bool, 1), 3, "4294967295");
    assertRefused(Samples.words(Integer.MAX_VALUE, bool, 1), 3, "limit");
    assertThatExceptionOfType(BinaryException.class)
        .isThrownBy(() -> SpirvModule.parse(Arrays.copyOf(kernel.toBytes(), 30)))
        .withMessageContaining("whole number of words");
  }

  @Test
  void aCycleOfTypesIsRefusedHoweverLong() {
    int length = 200_000;
    int[] body =
        IntStream.rangeClosed(1, length)
            .flatMap(id -> IntStream.of(head(Op.TypeRuntimeArray, 3), id, id % length + 1))
            .toArray();
    assertRefused(Samples.words(length + 1, body), 5, "cyclic");
    assertRefused(Samples.words(2, head(Op.TypePointer, 4), 1, 7, 1), 5, "cyclic");
  }

  @Test
  void aCycleThroughAForwardPointerIsLegal() {
    String list =
        """
        OpTypeForwardPointer %next PhysicalStorageBuffer
        %node = OpTypeStruct %next
        %next = OpTypePointer PhysicalStorageBuffer %node
        """;
    assertThat(Samples.assemble(list).section(Section.GLOBALS)).hasSize(3);
  }

  @Test
  void aFunctionOrBlockThatDoesNotEndIsReportedWhenWalked() {
    String open = "%f = OpFunction %v None %t %b = OpLabel ";
    assertThatExceptionOfType(BinaryException.class)
        .isThrownBy(Samples.assemble(open + "OpReturn")::functions)
        .withMessageContaining("OpFunctionEnd");
    assertThatExceptionOfType(BinaryException.class)
        .isThrownBy(Samples.assemble(open + "OpFunctionEnd")::functions)
        .withMessageContaining("terminator");
  }
}
