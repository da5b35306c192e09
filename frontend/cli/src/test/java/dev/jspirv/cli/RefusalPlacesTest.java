package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A refusal names the line or the record that is at fault. */
class RefusalPlacesTest extends Cli {
  private static final String SOURCE =
      """
      import dev.jspirv.kernel.*;
      class K {
        @Kernel static void k(float[] a, int[] n) {
          a[0] = (float) Math.sqrt(a[1]);
          a[1] = helper(a[0], n);
        }
        static float helper(float x, int[] n) {
          n[1] = n[0] + 1;
          return %s;
        }
      }
      """;

  /** SwiftShader has neither doubles nor longs. The module is stored, and has no debug lines. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (float) (x * 0.1)                        | shaderFloat64 | x * 0.1f
          (float) Math.hypot(x, 0.1)               | shaderFloat64 | (float) Math.sqrt(x * x + 0.01f)
          (int) ((long) n[0] * n[1] >>> 33)        | shaderInt64   | n[0] * n[1]
          """)
  void aMissingFeatureIsPlacedAtTheLineThatNeedsIt(String needy, String feature, String modest)
      throws IOException {
    Prerequisites.installed("swiftshader");
    String run = "run ~/K.k.spv --device swiftshader --groups 1 a=1,4 n=1,1";
    write("K.java", SOURCE.formatted(needy));
    jspirv("compile ~/K.java -d ~/").orThrow();
    assertThat(jspirv("dis ~/K.k.spv").orThrow()).doesNotContain("OpLine");
    assertFails(
        jspirv(run), 1, "\n  " + feature + " is needed at K.java:9, called from K.java:5\n");
    write("K.java", SOURCE.formatted(modest));
    jspirv("compile ~/K.java -d ~/").orThrow();
    jspirv(run).orThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          record Top(double low, Top left, Top right) {}                             | Top contains itself
          record Top(int n, Ring ring) {} record Ring(int n, Link l) {} record Link(Ring r) {} | Ring contains itself
          """)
  void aRecordThatContainsItselfIsNamed(String records, String complaint) throws IOException {
    assertFails(compile(records, "@Shared(4) Top[] tops"), 1, "the record K." + complaint);
  }

  @Test
  void aRecordThatIsTooDeepOrTooWideIsNamed() throws IOException {
    assertFails(compile(nested(40, "R%d a")), 1, "the record K.Top nests over 32 deep");
    assertFails(
        compile(nested(14, "R%1$d a, R%1$d b")), 1, "the record K.Top has over 10000 fields");
    compile("record Top(double low, int left, int right) {}").orThrow();
  }

  private static String nested(int levels, String components) {
    StringBuilder records =
        new StringBuilder("record R0(double d) {} record Top(R" + levels + " r) {}");
    for (int i = 1; i <= levels; i++) {
      records
          .append("record R")
          .append(i)
          .append('(')
          .append(components.formatted(i - 1))
          .append(") {}");
    }
    return records.toString();
  }

  private Outcome compile(String records) throws IOException {
    return compile(records, "Top[] tops");
  }

  private Outcome compile(String records, String parameter) throws IOException {
    write(
        "K.java",
        "import dev.jspirv.kernel.*; class K { "
            + records
            + " @Kernel static void k("
            + parameter
            + ") {} }");
    return jspirv("compile ~/K.java -d ~/");
  }
}
