package dev.jspirv.conformance.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.ExtInstSet;
import dev.jspirv.spirv.grammar.OperandKind;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarTable;
import dev.jspirv.spirv.text.Disassembler.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.function.Executable;

/** Text generated from the grammar meets SPIRV-Tools. Each try is a whole sweep or batch. */
class GrammarAgreementTest {
  private static final List<String> OPCODES = Grammar.instructions().names();

  /** Values of these kinds travel in constants, so no operand ever spells one. */
  private static final String ONLY_IN_CONSTANTS =
      "MemorySemantics|KernelProfilingInfo|RayFlags|FragmentShadingRate|ImageChannel.*|Scope"
          + "|QuantizationModes|OverflowModes|KernelEnqueueFlags|RayQuery.*|TensorClampMode"
          + "|CooperativeMatrix(Layout|Use)|CooperativeVectorMatrixLayout|ComponentType"
          + "|ShaderDebugInfo.*|ClspvReflection.*";

  @Property(tries = 2, seed = "1", shrinking = ShrinkingMode.OFF)
  void everyOpcodeOperandKindAndEnumerant(@ForAll Random random) {
    InstructionTexts texts = new InstructionTexts(random);
    List<Executable> checks = new ArrayList<>();
    for (String name : OPCODES) {
      sweep(texts, Grammar.instructions(), name, () -> texts.instruction(name), checks);
    }
    for (int i = 0; i < ExtInstSet.values().length; i++) {
      int set = i;
      for (String name : Grammar.set(set).names()) {
        sweep(texts, Grammar.set(set), name, () -> texts.extended("OpExtInst", set, name), checks);
      }
    }
    Assertions.assertAll(checks);
    assertThat(texts.unfinishedKinds())
        .extracting(OperandKind::name)
        .allMatch(name -> name.matches(ONLY_IN_CONSTANTS));
  }

  private static void sweep(
      InstructionTexts texts,
      GrammarTable table,
      String name,
      Supplier<String> instruction,
      List<Executable> checks) {
    do {
      String text = instruction.get();
      checks.add(() -> agreeBothWays(text));
    } while (texts.hasNews(InstructionTexts.entry(table, name).operands));
  }

  private static void agreeBothWays(String instruction) {
    boolean needsPrelude = instruction.matches("(?s).*Op(Spec)?(Constant|Switch) .*");
    String text = (needsPrelude ? InstructionTexts.PRELUDE : "") + instruction;
    Agreement.onAssembly(text, true);
    byte[] binary = Agreement.onAssembly(text, false).orElseThrow(() -> new AssertionError(text));
    Agreement.onRoundTrip(binary);
    assertThat(SpirvModule.parse(binary).toBytes()).isEqualTo(binary);
    // spirv-dis leaves out the first decoration's float, and fails on the second.
    if (text.matches("(?s).* (FPMaxErrorDecoration|InitMode)(INTEL|ALTERA) .*")) return;
    Agreement.onDisassembly(binary, Set.of(Option.COMMENTS));
    Agreement.onDisassembly(binary, Set.of(Option.RAW_IDS, Option.COLOR, Option.OFFSETS));
  }

  @Property(tries = 4, seed = "2", shrinking = ShrinkingMode.OFF)
  void damagedTextIsRefusedOrAssembledAlike(@ForAll Random random) {
    InstructionTexts texts = new InstructionTexts(random);
    NumberTexts numbers = new NumberTexts(random);
    List<String> common = OPCODES.subList(0, 260);
    List<String> intruders =
        List.of(
            "!1",
            "!0x20011",
            "!4",
            "%a",
            "%7",
            "=",
            "\"x\"",
            "\"",
            "\\",
            "1.5",
            "-3",
            "None",
            ";",
            ",",
            "(",
            "OpNop",
            "OpUnknown(9, 3)",
            "OpUnknown(4000,2)",
            "\"longer text\"",
            "%z =",
            "|");
    int accepted = 0;
    for (int i = 0; i < 1500 * Agreement.SCALE; i++) {
      String two = texts.instruction(texts.any(common)) + texts.instruction(texts.any(common));
      List<String> tokens = new ArrayList<>(Arrays.asList(two.split(" ")));
      int at = random.nextInt(tokens.size());
      String intruder = random.nextInt(5) == 0 ? numbers.integer() : texts.any(intruders);
      switch (random.nextInt(5)) {
        case 0 -> tokens.remove(at);
        case 1 -> tokens.add(at, intruder);
        case 2 -> tokens.set(at, tokens.get(at) + intruder);
        default -> tokens.set(at, intruder);
      }
      String text = InstructionTexts.PRELUDE + String.join(" ", tokens);
      if (Agreement.onAssembly(text, random.nextBoolean()).isPresent()) accepted++;
    }
    assertThat(accepted).isGreaterThan(100);
  }

  @Property(tries = 4, seed = "3", shrinking = ShrinkingMode.OFF)
  void everyLiteralFormAndWidth(@ForAll Random random) {
    InstructionTexts texts = new InstructionTexts(random);
    NumberTexts numbers = new NumberTexts(random);
    for (int i = 0; i < 3000 * Agreement.SCALE; i++) {
      boolean integer = i % 3 == 0;
      String type =
          integer
              ? "OpTypeInt " + texts.any(NumberTexts.INTEGER_TYPES)
              : "OpTypeFloat " + texts.any(NumberTexts.FLOAT_TYPES);
      String literal =
          random.nextInt(8) == 0
              ? numbers.junk()
              : integer ? numbers.integer() : numbers.floating();
      if (type.contains("Float8") && isTinyDecimal(literal)) continue;
      Agreement.onAssembly("%t = " + type + "\n%c = OpConstant %t " + literal, false)
          .ifPresent(
              binary -> {
                Agreement.onDisassembly(binary, Set.of());
                Agreement.onRoundTrip(binary);
              });
    }
  }

  /** For these, spirv-as overflows an 8-bit exponent and writes noise where zero belongs. */
  private static boolean isTinyDecimal(String literal) {
    return literal.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)[eE]-\\d+")
        && Math.abs(Float.parseFloat(literal)) < Float.MIN_NORMAL;
  }

  @Property(tries = 1, seed = "4", shrinking = ShrinkingMode.OFF)
  void floatsOfAnyBitsPrintAlikeAndComeBack(@ForAll Random random) {
    for (String type : NumberTexts.FLOAT_TYPES) {
      int width = Integer.parseInt(type.split(" ")[0]);
      StringBuilder text = new StringBuilder("%t = OpTypeFloat " + type + "\n");
      int count = width <= 16 ? 1 << width : 20_000 * Agreement.SCALE;
      for (int i = 0; i < count; i++) {
        text.append("%c").append(i).append(" = OpConstant %t");
        for (int bit = 0; bit < width; bit += 32) {
          int word = width <= 16 ? i : random.nextInt() & -1 << random.nextInt(24);
          text.append(" !").append(Integer.toUnsignedString(word));
        }
        text.append('\n');
      }
      byte[] binary = Agreement.onAssembly(text.toString(), false).orElseThrow();
      Agreement.onDisassembly(binary, Set.of(Option.RAW_IDS));
      Agreement.onRoundTrip(binary);
    }
  }

  @Property(tries = 300, seed = "5", shrinking = ShrinkingMode.OFF)
  void clashingNamesAreSettledAlike(@ForAll Random random) {
    InstructionTexts texts = new InstructionTexts(random);
    List<String> names =
        List.of(
            "", "_", "x", "x_0", "x_1", "x.0", "3", "5", "5_0", "05", "bool", "true", "_struct_4");
    List<String> definitions =
        List.of(
            "OpTypeBool",
            "OpTypeStruct",
            "OpConstantTrue %1",
            "OpUndef %2",
            "OpTypeVector %3 2",
            "OpTypeArray %4 %5",
            "OpTypeOpaque \"\"",
            "OpTypeOpaque \"a.b\"",
            "OpTypeInt 7 1");
    StringBuilder text = new StringBuilder();
    for (int id = 1; id < 12; id++) {
      while (random.nextBoolean()) {
        text.append("OpName %%%d \"%s\"\n".formatted(1 + random.nextInt(12), texts.any(names)));
      }
      text.append("%%%d = %s\n".formatted(id, texts.any(definitions)));
    }
    Agreement.onDisassembly(Agreement.onAssembly(text.toString(), true).orElseThrow(), Set.of());
  }
}
