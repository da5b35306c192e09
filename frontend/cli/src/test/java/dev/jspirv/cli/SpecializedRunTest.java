package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The arguments of {@code run} are read against the module as its constants make it. */
class SpecializedRunTest extends Cli {
  @Test
  void aConstantSizesAnArrayOfDescriptors() throws IOException {
    writeShader(
        "last.spv",
        """
        layout(constant_id = 0) const int COUNT = 2;
        layout(binding = 0) readonly buffer Part { int value; } parts[COUNT];
        layout(binding = 1) buffer Last { int last; };
        void main() { last = parts[COUNT - 1].value; }
        """);
    String run = "run ~/last.spv --device checker --groups 1 last=0 --print last ";
    assertThat(jspirv(run + "parts[0]=4 parts[1]=5 parts[2]=6 COUNT=3").orThrow().strip())
        .isEqualTo("6");
    assertThat(jspirv(run + "parts=4 COUNT=1").orThrow().strip()).isEqualTo("4");
    assertFails(jspirv(run + "parts[0]=4 parts[1]=5 COUNT=3"), 2, "no NAME=VALUE for parts[2]");
    assertFails(jspirv(run + "parts[0]=4 parts[1]=5 COUNT=1"), 2, "the last index is 0");
    assertFails(jspirv(run + "COUNT=0"), 1, "less than 1");
  }

  @Test
  void constantsOfTwoTypesCanShareASpecId() throws IOException {
    writeShader(
        "two.spv",
        """
        layout(constant_id = 0) const int WHOLE = 7;
        layout(constant_id = 1) const float REAL = 2;
        layout(binding = 0) buffer Seen { int whole; float real; };
        void main() { whole = WHOLE; real = REAL; }
        """);
    write("two.spvasm", jspirv("dis ~/two.spv").orThrow().replace("SpecId 1", "SpecId 0"));
    String run = "run ~/two.spvasm --device checker --groups 1 0=zeros --print 0 ";
    assertThat(jspirv(run).orThrow().strip()).isEqualTo("7 2.0");
    assertFails(jspirv(run + "REAL=1 WHOLE=1"), 2, "set only one of them");
    assertThat(jspirv(run + "REAL=1").orThrow().strip()).isEqualTo(0x3f800000 + " 1.0");
  }
}
