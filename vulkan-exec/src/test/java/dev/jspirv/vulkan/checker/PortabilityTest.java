package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Runs.only;
import static dev.jspirv.vulkan.checker.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.Disassembler;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each freedom is taken where Vulkan grants it, and nowhere else. */
class PortabilityTest {
  private static final CheckerOptions RUNTIME =
      Runs.QUICK.withSubgroupSize(4).withPortability(Portability.RUNTIME);
  private static final CheckerOptions MODULE = RUNTIME.withPortability(Portability.MODULE);

  private static final String TANGLES =
      """
      SIZE(8) BUFFER(0, uint, v) uint x;
      void odd() { if (LANE %% 2 == 1) x++; }
      void early() { if (LANE %% 2 == 1) return; x++; }
      void count() { v[LID] = subgroupAdd(1); }
      void main() { x = 0; %s }
      """;

  private static final String SPECIALS =
      """
      SIZE(1) BUFFER(0, float, v)
      void main() { float x = v[0]; v[1] = %s; }
      """;

  /** A compiled module with more capabilities and an extension, and with a mode for main. */
  private static SpirvModule withMode(String glsl, String declarations, String mode) {
    String text = Disassembler.standard().disassemble(Glsl.compile(glsl));
    return Assembler.standard()
        .assemble(
            text.replaceFirst("%\\w+ = OpExtInstImport", declarations + "\n$0")
                .replaceFirst("OpExecutionMode %main", mode + "\n$0"));
  }

  private static String laneCounts(CheckerOptions options, SpirvModule module) {
    int[] counts = new int[8];
    assertThat(run(options, module, 1, counts)).isEmpty();
    return String.join("", IntStream.of(counts).mapToObj(Integer::toString).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          odd(); count();                                                   # 44444444 # 44444444
          early(); count();                                                 # 44444444 # 44444444
          if (v.length() == 8) { odd(); count(); }                          # 44444444 # 44444444
          if (gl_SubgroupID == 0) count();                                  # 44440000 # 44440000
          if (gl_SubgroupID == 0) { odd(); count(); }                       # 22220000 # 44440000
          if (gl_SubgroupID == 1) { odd(); count(); }                       # 00002222 # 00004444
          if (gl_SubgroupID == 0) odd(); count();                           # 44444444 # 44444444
          if (LID < 7) { odd(); count(); }                                  # 22222120 # 44442120
          if (LID == 7) return; odd(); count();                             # 22222120 # 44442120
          switch (gl_SubgroupID) { case 0: odd(); count(); }                # 22220000 # 44440000
          for (int i = 0; i < LID; i++) odd(); count();                     # 44444444 # 44444444
          for (int i = 0; i < 2; i++) { odd(); count(); }                   # 44444444 # 44444444
          for (int i = 0; i <= gl_SubgroupID; i++) { odd(); count(); }      # 44442222 # 44444444
          for (int i = 0; i < 2; i++) { count(); if (LANE == 0) continue; } # 13331333 # 13331333
          for (int i = 0; i < 2; i++) { if (LID == 0) break; } odd(); count(); # 44444444 # 44444444
          for (int i = 0; i < 2; i++) { if (i + LID == 0) continue; odd(); count(); } # 12122222 # 12124444
          for (int i = 0; i < 2; i++) { barrier(); count(); if (LANE == 0) continue; } # 44444444 # 44444444
          """)
  void lanesRejoinOnlyWhereTheModuleIsPromisedThat(String body, String plain, String bySubgroup) {
    String source = TANGLES.formatted(body);
    SpirvModule module = Glsl.compile(source);
    for (Schedule schedule : Schedule.values()) {
      assertThat(laneCounts(RUNTIME.withSchedule(schedule), module)).isEqualTo(plain);
    }
    SpirvModule uniform =
        withMode(
            source,
            "OpExtension \"SPV_KHR_subgroup_uniform_control_flow\"",
            "OpExecutionMode %main SubgroupUniformControlFlowKHR");
    assertThat(laneCounts(RUNTIME, uniform)).isEqualTo(bySubgroup);
    SpirvModule maximal =
        withMode(
            source,
            "OpExtension \"SPV_KHR_maximal_reconvergence\"",
            "OpExecutionMode %main MaximallyReconvergesKHR");
    assertThat(laneCounts(RUNTIME, maximal))
        .isEqualTo(laneCounts(RUNTIME.withPortability(Portability.OFF), module));
  }

  @Test
  void aLongUniformLoopIsNoDeadlockAndAnEndlessOneIs() {
    String counting = "while (x < 3000) { if (gl_SubgroupID == 0) x += 1; else x += 1; } count();";
    assertThat(laneCounts(RUNTIME, Glsl.compile(TANGLES.formatted(counting))))
        .isEqualTo("44444444");
    for (String endless :
        List.of("while (x == 0) {} count();", "if (LID == 0) while (x == 0) {} count();")) {
      Report report =
          only(run(RUNTIME, TANGLES.formatted(endless), 1, new int[8]), Report.Kind.STEP_LIMIT, 5);
      assertThat(report.summary()).contains("can never end");
    }
  }

  @Test
  void subgroupsAreFullOnlyWhereTheyCanBeRequiredAndAre() {
    String kernel =
        """
        layout(local_size_x = %d, local_size_y = %d) in; BUFFER(0, uint, v)
        void main() { v[gl_LocalInvocationID.y * gl_WorkGroupSize.x + LID] = subgroupAdd(1); }
        """;
    SpirvModule row = Glsl.compile(kernel.formatted(8, 1));
    assertThat(laneCounts(RUNTIME, row)).isEqualTo("44444444");
    assertThat(laneCounts(MODULE, row)).isEqualTo("33333322");
    assertThat(laneCounts(RUNTIME, Glsl.compile(kernel.formatted(2, 4)))).isEqualTo("33333322");
  }

  @Test
  void reportsNameInvocationsRightlyInPartialSubgroups() {
    String kernel =
        "SIZE(8) BUFFER(0, uint, v) void main() { if (LID == 4 || LID == 7) v[0] = LANE; }";
    Report race = only(run(MODULE, kernel, 1, new int[1]), Report.Kind.DATA_RACE, 1);
    assertThat(race.events())
        .extracting(event -> event.invocation().local().x())
        .containsExactlyInAnyOrder(4L, 7L);
  }

  @ParameterizedTest
  @CsvSource({"0, 4", "4, 4", "5, 8"})
  void aRangeIsRoundedUpUnlessTheRuntimeCorrectsIt(int length, int rounded) {
    String kernel =
        """
        SIZE(1) BUFFER(0, int8_t, bytes) BUFFER(1, int, v)
        void main() { v[0] = bytes.length(); if (v[0] > 0) bytes[v[0] - 1] = int8_t(1); }
        """;
    int[] measured = new int[1];
    assertThat(run(RUNTIME, kernel, 1, new byte[length], measured)).isEmpty();
    assertThat(measured).containsExactly(length);
    List<Report> reports = run(MODULE, kernel, 1, new byte[length], measured);
    assertThat(measured).containsExactly(rounded);
    assertThat(Runs.kinds(reports))
        .isEqualTo(length == rounded ? List.of() : List.of(Report.Kind.OUT_OF_BOUNDS));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          x + 1                        # Infinity # OpFAdd     # false
          x * x                        # 1e30     # OpFMul     # false
          isnan(x) ? 1 : 0             # NaN      # OpIsNan    # false
          x < 1 ? 1 : 0                # Infinity # OpFOrdLess # false
          dot(vec2(x), vec2(1))        # NaN      # OpDot      # false
          abs(x)                       # Infinity # FAbs       # true
          exp(x)                       # 1000     # Exp        # true
          floatBitsToInt(x) >> 30      # NaN      # OpBitcast  # true
          """)
  void aSpecialValueIsLostUnlessAModeKeepsIt(
      String expression, float x, String name, boolean needsControls2) {
    String source = SPECIALS.formatted(expression);
    assertThat(run(MODULE, source, 1, new float[] {2, 0})).isEmpty();
    assertThat(run(MODULE, source, 1, new float[] {x, 0}).getFirst().summary())
        .contains(name, "no execution mode preserves");
    assertThat(run(MODULE, preserving(source), 1, new float[] {x, 0}).isEmpty())
        .isEqualTo(!needsControls2);
    assertThat(run(MODULE, fastMath(source, 0), 1, new float[] {x, 0})).isEmpty();
    // 1 is NotNaN alone.
    assertThat(run(MODULE, fastMath(source, 1), 1, new float[] {x, 0}).isEmpty())
        .isEqualTo(!Float.isNaN(x));
  }

  @Test
  void theSignOfZeroIsLostUnlessAModeKeepsIt() {
    String source = SPECIALS.formatted("x * 2");
    float[] values = {-0f, 1};
    assertThat(run(MODULE, source, 1, values)).isEmpty();
    assertThat(Float.floatToRawIntBits(values[1])).isZero();
    assertThat(run(MODULE, preserving(source), 1, values)).isEmpty();
    assertThat(Float.floatToRawIntBits(values[1])).isEqualTo(Integer.MIN_VALUE);
  }

  private static SpirvModule preserving(String source) {
    return withMode(
        source,
        "OpCapability SignedZeroInfNanPreserve OpExtension \"SPV_KHR_float_controls\"",
        "OpExecutionMode %main SignedZeroInfNanPreserve 32");
  }

  private static SpirvModule fastMath(String source, int flags) {
    return withMode(
        source,
        "OpCapability FloatControls2 OpExtension \"SPV_KHR_float_controls2\"",
        "OpExecutionModeId %main FPFastMathDefault %float %int_" + flags);
  }

  @ParameterizedTest
  @CsvSource({
    "a + b",
    "a - b",
    "a * b",
    "float(double(a) * double(b))",
    "float(floatBitsToInt(a))"
  })
  void anInexactResultIsEitherNeighbourUnlessAModeSaysWhich(String expression) {
    String source =
        "SIZE(256) BUFFER(0, float, v) BUFFER(1, float, r) void main() { float a = v[LID]; float b = v[LID + 256]; r[LID] = %s; }"
            .formatted(expression);
    Random random = new Random(5);
    float[] v = new float[512];
    for (int i = 0; i < v.length; i++) {
      v[i] = i % 4 == 0 ? i : Math.scalb(random.nextFloat() - 0.5f, random.nextInt(-40, 40));
    }
    float[] loose = new float[256];
    float[] nearest = new float[256];
    assertThat(run(MODULE, source, 1, v, loose)).isEmpty();
    SpirvModule rounding =
        withMode(
            source,
            "OpCapability RoundingModeRTE OpExtension \"SPV_KHR_float_controls\"",
            "OpExecutionMode %main RoundingModeRTE 32");
    assertThat(run(MODULE, rounding, 1, v, nearest)).isEmpty();
    for (int i = 0; i < loose.length; i++) {
      BigDecimal exact = exact(expression, v[i], v[i + 256]);
      assertThat(nearest[i]).isEqualTo(exact.floatValue());
      int side = exact.compareTo(new BigDecimal(nearest[i]));
      float other =
          side == 0 ? nearest[i] : side > 0 ? Math.nextUp(nearest[i]) : Math.nextDown(nearest[i]);
      assertThat(loose[i]).isIn(nearest[i], other);
    }
    assertThat(IntStream.range(0, 256).filter(i -> loose[i] != nearest[i]).count())
        .isGreaterThan(40);
  }

  private static BigDecimal exact(String expression, float a, float b) {
    return switch (expression) {
      case "a + b" -> new BigDecimal(a).add(new BigDecimal(b));
      case "a - b" -> new BigDecimal(a).subtract(new BigDecimal(b));
      case "float(floatBitsToInt(a))" -> new BigDecimal(Float.floatToRawIntBits(a));
      default -> new BigDecimal(a).multiply(new BigDecimal(b));
    };
  }
}
