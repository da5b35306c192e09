package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Runs.only;
import static dev.jspirv.vulkan.checker.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.SourceLine;
import dev.jspirv.vulkan.checker.Report.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Undefined values and stray pointers are faults once they are observed, and not before. */
class UndefinedValuesTest {
  private static final String FRAME =
      """
      SIZE(4) BUFFER(0, int, v) shared int tile[8]; struct P { int a; ivec2 b[2]; }; int global;
      void main() {
        int zero = v[4]; float nothing = float(zero); int x; int list[3]; P p;
        %s;
        %s;
      }
      """;

  private static List<Report> reports(String first, String second) {
    CheckerOptions inOrder = Runs.QUICK.withSchedule(Schedule.SEQUENTIAL);
    return run(inOrder, FRAME.formatted(first, second), 1, new int[5]);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 << zero + 32                                      | shifting a 32-bit value
          1 >> zero - 1                                       | shifting a 32-bit value
          int(int64_t(1) << zero + 64)                        | shifting a 64-bit value
          7 / zero                                            | division by zero
          int(7u % uint(zero))                                | division by zero
          (zero - 2147483647 - 1) / (zero - 1)                | least integer by -1
          (zero - 1) % 768                                    | negative operand
          int(mod(1.0, nothing))                              | division by zero
          int(nothing + 2147483648.0)                         | out of range
          int(nothing / nothing)                              | NaN
          int(uint(nothing - 1))                              | unsigned 32-bit
          bitfieldExtract(1, zero + 30, 3)                    | bit field
          bitfieldInsert(1, 1, zero + 30, 3)                  | bit field
          clamp(1, zero + 3, 2)                               | minimum
          floatBitsToInt(clamp(1.0, nothing + 3, 2))          | minimum
          floatBitsToInt(min(nothing / nothing, 1))           | FMin on a NaN
          floatBitsToInt(sqrt(nothing - 1))                   | Sqrt on a number below 0
          floatBitsToInt(log(nothing))                        | Log on
          floatBitsToInt(acos(nothing + 2))                   | Acos on
          floatBitsToInt(pow(nothing - 1, 2))                 | negative base
          floatBitsToInt(atan(nothing, nothing))              | two zeros
          floatBitsToInt(smoothstep(1, nothing, 0.5))         | SmoothStep
          floatBitsToInt(inverse(mat2(nothing))[0][0])        | singular
          subgroupShuffle(zero, 4)                            | inactive
          subgroupAdd(subgroupShuffleUp(zero, 1))             | inactive
          int(subgroupBallotFindLSB(subgroupBallot(zero > 0)))| empty ballot
          """)
  void anUndefinedResultIsReportedWhereItIsStored(String expression, String phrase) {
    Report report = only(reports("x = " + expression, "v[LID] = x + 1"), Kind.UNDEFINED_RESULT, 5);
    assertThat(report.summary()).contains(phrase).endsWith("is stored in v[0]");
    assertThat(report.origin().orElseThrow().place()).isEqualTo("k.comp:4");
    assertThat(report.count()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "v[LID] = mix(x, 3, zero == 0)",
        "v[LID] = x & zero",
        "v[LID] = x * zero",
        "v[LID] = x | zero - 1",
        "bool b = x > 0, no = zero > 0; if (b && no) v[LID] = 1",
        "tile[LID] = x; barrier(); list[1] = tile[3 - LID]",
        "ivec2 pair = ivec2(x, 2); v[LID] = pair.y",
        "x = 1 << (zero + 33 & 31); v[LID] = x",
        "x = int(nothing - 2147483648.0) + int(uint(nothing - 0.5)); v[LID] = x",
        "x = subgroupShuffleUp(zero, 1); if (LANE > 0) v[LID] = x",
        "x = subgroupExclusiveAdd(LANE == 3 ? x : 1); v[LID] = x"
      })
  void whatIsNeverObservedRaisesNoAlarm(String statement) {
    assertThat(reports("x = 1 / zero", statement)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          zero++                     | if (x > 0) v[LID] = 1    | x         | decides a branch
          zero++                     | switch (x) { case 1: v[LID] = 1; } | x | decides a branch
          zero++                     | tile[LID + x] = 1        | x         | is used as an index
          zero++                     | v[LID] = global          | global    | is stored in v[0]
          if (LID > 0) x = 1         | v[LID] = x               | x         | is stored in v[0]
          list[0] = 1; list[2] = 1   | v[LID] = list[zero + 1]  | list[1]   | is stored in v[0]
          p.a = 1; P q = p           | v[LID] = q.b[1].y        | p.b[1][1] | is stored in v[0]
          tile[LID] = 1; barrier()   | v[LID] = tile[LID + 1]   | tile[4]   | is stored in v[3]
          tile[LID] = x; barrier()   | v[LID] = tile[3 - LID]   | x         | is stored in v[0]
          atomicAdd(tile[2], 1); barrier() | v[LID] = tile[2]   | tile[2]   | is stored in v[0]
          """)
  void whatWasNeverWrittenIsNamed(String first, String second, String path, String use) {
    Report report = only(reports(first, second), Kind.UNINITIALIZED, 5);
    assertThat(report.summary()).isEqualTo(path + " was never written, and its value " + use);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v[LID] = v[zero - 1]                 | v      | -1 | 5
          atomicAdd(v[5], 1)                   | v      | 5  | 5
          tile[zero + 8] = 1                   | tile   | 8  | 8
          list[zero + 3] = 1                   | list   | 3  | 3
          v[LID] = p.b[zero + 2].x             | p.b    | 2  | 2
          p.b[1][zero + 2] = 1                 | p.b[1] | 2  | 2
          v[LID] = (ivec3(zero) + 1)[zero + 3] | a vector | 3 | 3
          """)
  void everySortOfIndexIsChecked(String statement, String array, int index, int length) {
    Report report = only(reports("", statement), Kind.OUT_OF_BOUNDS, 5);
    assertThat(report.summary())
        .isEqualTo("index " + index + " is outside " + array + ", whose length is " + length);
    assertThat(report.variable()).contains(array);
    assertThat(report.index()).hasValue(index);
  }

  @Test
  void sharedMemoryAndLocalsAreNewInEachWorkgroupAndEachCall() {
    String shared =
        "SIZE(1) BUFFER(0, int, v) shared int s; void main() { if (GROUP == 0) s = 1; v[GID] = s; }";
    assertThat(only(run(shared, 2, new int[2]), Kind.UNINITIALIZED, 1).invocation().workgroup().x())
        .isEqualTo(1);
    String local =
        "SIZE(1) BUFFER(0, int, v) int f(int i) { int x; if (i == 0) x = 1; return x; }"
            + " void main() { for (int i = 0; i < 2; i++) v[i] = f(i); }";
    assertThat(only(run(local, 1, new int[2]), Kind.UNINITIALIZED, 1).summary()).endsWith("v[1]");
  }

  @Test
  void scratchIsUndefinedUntilItIsFilledCopiedToOrWritten() {
    String kernel = "SIZE(1) BUFFER(0, int, bins) void main() { atomicAdd(bins[GID], 1); }";
    try (Device device = Device.checker()) {
      Dispatch count = device.program(Glsl.compile(kernel)).groups(40);
      DeviceInts scratch = device.scratch(40);
      DeviceInts copy = device.ints(40);
      scratch.write(0, new int[17], 0, 17);
      device.sequence().fill(scratch.slice(20, 20), 0).copy(scratch, copy).run();
      assertThatThrownBy(() -> count.run(copy))
          .hasMessageStartingWith("uninitialized: k.comp:1: bins[1")
          .hasMessageContaining("and 2 more like it");
      device
          .sequence()
          .copy(device.ints(4), scratch.slice(16, 4))
          .dispatch(count.args(scratch))
          .run();
      assertThat(scratch.read()).containsOnly(1);
    }
  }

  @Test
  void linesAlsoComeFromNonSemanticDebugInfo(@TempDir Path folder) throws IOException {
    String text =
        """
        #version 450
        layout(binding = 0) buffer Values { int v[]; };
        void main() {
          v[3] = 1;
        }
        """;
    Path source = Files.writeString(folder.resolve("k.comp"), text);
    Path module = folder.resolve("k.spv");
    Outcome.of(Prerequisites.tool("glslang"), "-V", "-gV", "-o", module, source).orThrow();
    Report report = run(Runs.QUICK, SpirvModule.read(module), 1, new int[3]).getFirst();
    assertThat(report.location().line()).contains(new SourceLine(source.toString(), 4));
  }

  @Test
  void withoutLinesAReportNamesTheInstruction() {
    SpirvModule module = Glsl.optimize("SIZE(4) BUFFER(0, int, v) void main() { v[LID] = 1; }");
    assertThat(run(Runs.QUICK, module, 1, new int[3]).getFirst().toString())
        .matches("(?s)out of bounds: OpStore \\(word \\d+\\): index 3 is outside binding 0, .*");
  }
}
