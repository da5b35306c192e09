package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Large arrays and tables of them on the command line. */
class LargeArrayRunTest extends Cli {
  private static final String RUN = "run ~/Rows.java --groups 1 --device ";

  @BeforeEach
  void writeKernels() throws IOException {
    write(
        "Rows.java",
        """
        import dev.jspirv.kernel.*;
        class Rows {
          record Node(DevicePointer<Node> next) {}
          @Kernel(x = 1) static void scale(LargeArray<LargeArray<Float>> rows, LargeArray<Half> by) {
            rows.get(1).set(0, rows.get(0).get(1) * by.get(0).toFloat());
            by.set(0, Half.of(rows.get(1).length()));
          }
          @Kernel(x = 1) static void cut(LargeArray<Node> nodes) { nodes.set(0, new Node(null)); }
        }
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"checker", "jvm"})
  void aTableIsGivenRowByRow(String device) {
    assertThat(
            jspirv(
                    RUN
                        + device
                        + " --kernel scale rows[0]=1,2 rows[1]=0,7,8 by=2.5 --print rows[1] --print by")
                .orThrow()
                .lines())
        .containsExactly("rows[1]: 5.0 7.0 8.0", "by: 3.0");
  }

  @Test
  void whatCannotBeGivenIsNamed() {
    assertFails(
        jspirv(RUN + "checker --kernel scale rows[0]=1,2 rows[2]=0 by=1"),
        2,
        "no NAME=VALUE for rows[1]");
    assertFails(
        jspirv(RUN + "jvm --kernel cut nodes=zeros:1"), 1, "parameter nodes", "--device checker");
    assertThat(jspirv(RUN + "checker --kernel cut nodes=1 --print nodes").orThrow().strip())
        .isEqualTo("0");
  }

  @Test
  void reflectionShowsTheElements() {
    jspirv("compile ~/Rows.java --out-dir ~/").orThrow();
    assertThat(jspirv("reflect ~/Rows.scale.spv").orThrow().replaceAll(" +", " "))
        .contains(
            "by read-write 2 f16 at 0",
            "rows read 16 i64 at 0, i64 at 8",
            "rows[] read-write 4 f32 at 0");
    assertThat(jspirv("reflect ~/Rows.scale.spv --json").orThrow().replaceAll("\\s", ""))
        .contains("{\"name\":\"by\",\"levels\":[{\"used\":\"read-write\",\"stride\":2,");
  }
}
