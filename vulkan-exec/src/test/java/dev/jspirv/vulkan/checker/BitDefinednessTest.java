package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Runs.only;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A word may be filled piece by piece. It is a fault only if a piece that is observed is missing.
 */
class BitDefinednessTest {
  private static final String FRAME =
      """
      SIZE(1) BUFFER(0, uint, v) BUFFER(1, uint, fresh) shared uint tile; uint word;
      void main() {
        for (int k = 0; k < v[0]; k++) { uint piece = 1 + k; uint field = 255u << 8 * k; %s; }
        v[1] = %s;
      }
      """;

  private static List<Report> fill(String step, String result, int[] values) {
    List<Report> reports = new ArrayList<>();
    try (Device device = Device.checker(Runs.QUICK.withReportHandler(reports::addAll));
        DeviceInts unwritten = device.scratch(1)) {
      String source = FRAME.formatted("fresh.length(); " + step, result);
      device.program(Glsl.compile(source)).groups(1).arg("0:0", values).arg("0:1", unwritten).run();
    }
    return reports;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          word = bitfieldInsert(word, piece, 8 * k, 8)                # word    # 04030201 # 4
          word = word & ~field | piece << 8 * k                       # word    # 04030201 # 4
          word = (word | field) ^ (~piece << 8 * k & field)           # word    # 04030201 # 4
          word = word << 8 | piece                                    # word    # 01020304 # 4
          word = word >> 8 | piece << 24                              # word    # 04030201 # 4
          word = word * 256 + piece                                   # word    # 01020304 # 4
          word = word << 8 | piece                 # uint(int(word) >> 24)      # 00000001 # 4
          word = word << 8 | piece                 # bitfieldExtract(word, 24, 4) # 00000001 # 4
          word = word << 8 | piece                 # bitfieldReverse(word) & 255  # 00000080 # 4
          word = word << 8 | piece                 # uint(unpack8(word).w)      # 00000001 # 4
          word = word << 8 | piece                 # uint(uint64_t(word) >> 24) # 00000001 # 4
          word = word << 8 | piece                 # subgroupShuffle(word, 0)   # 01020304 # 4
          word = bitfieldInsert(word, piece, 3 * k, 3)                # word & 0xFFF # 000008D1 # 4
          tile = bitfieldInsert(tile, piece, 3 * k, 3)          # tile & 0xFFF # 000008D1 # 4
          atomicAnd(tile, ~field); atomicOr(tile, piece << 8 * k) # tile # 04030201 # 4
          fresh[0] = bitfieldInsert(fresh[0], piece, 8 * k, 8)        # 0       # 00000000 # 3
          atomicAnd(fresh[0], ~field); atomicOr(fresh[0], piece << 8 * k) # 0   # 00000000 # 3
          """)
  void allFourPiecesDefineTheResultAndThreeDoNot(String step, String result, String hex, int line) {
    int[] whole = {4, 0};
    assertThat(fill(step, result, whole)).isEmpty();
    assertThat(whole[1]).isEqualTo(Integer.parseInt(hex, 16));
    Report missing = only(fill(step, result, new int[] {3, 0}), Report.Kind.UNINITIALIZED, line);
    assertThat(missing.summary()).contains("was never written");
  }
}
