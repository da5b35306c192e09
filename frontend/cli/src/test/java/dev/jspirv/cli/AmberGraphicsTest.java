package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The statements for drawing that the public cases leave out. */
class AmberGraphicsTest extends Cli {
  private static final String SCRIPT =
      """
      #!amber
      SHADER vertex place GLSL
      #version 450
      layout(location = 0) in vec4 at;
      layout(location = 1) in float shift;
      void main() { gl_Position = vec4((at.x + shift) / 2 - 1, 0, 0.5, at.w); }
      END
      SHADER fragment paint GLSL
      #version 450
      layout(constant_id = 3) const float RED = 0;
      layout(location = 0) out uvec4 unbound;
      layout(location = 1) out vec4 color;
      void main() { unbound = uvec4(1); color = vec4(RED, 0, 0, 1); }
      END
      BUFFER places DATA_TYPE float DATA 9 9 0.5 9 END
      BUFFER shifts DATA_TYPE float DATA 0 1 3 END
      BUFFER order DATA_TYPE uint16 DATA 0 1 END
      BUFFER picture FORMAT B8G8R8A8_UNORM
      PIPELINE graphics dots
        ATTACH place
        ATTACH paint SPECIALIZE 3 AS float 1.0
        VERTEX_DATA places LOCATION 0 FORMAT R32G32_SFLOAT
        VERTEX_DATA shifts LOCATION 1 RATE instance
        INDEX_DATA order
        FRAMEBUFFER_SIZE 4 1
        BIND BUFFER picture AS color LOCATION 1
        %s
      END
      CLEAR_COLOR dots 0 0 255 255
      CLEAR dots
      RUN dots DRAW_ARRAY AS POINT_LIST INDEXED START_IDX 1 START_INSTANCE 1 INSTANCE_COUNT 2
      EXPECT picture IDX 0 0 SIZE 1 1 EQ_RGBA 0 0 255 255
      EXPECT picture IDX 1 0 SIZE 1 1 EQ_RGBA 255 0 0 255
      EXPECT picture IDX 3 0 SIZE 1 1 EQ_RGBA 255 0 0 255
      """;

  private Outcome amber(String statement) throws IOException {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver (run tests/setup)");
    write("case.amber", SCRIPT.formatted(statement.replace(';', '\n')));
    return jspirv("amber --device vulkan ~/case.amber");
  }

  @Test
  void onTheCheckerARaceIsAWarningAndAnyOtherReportFails() throws IOException {
    String storing =
        SCRIPT
            .formatted("BIND BUFFER places AS storage DESCRIPTOR_SET 0 BINDING 0")
            .replace(
                "void main() { unbound",
                "layout(binding = 0) buffer B { float seen[]; };\nvoid main() { seen[3] = 9; unbound");
    write("case.amber", storing);
    Outcome warned = jspirv("amber --device checker ~/case.amber");
    assertThat(warned.orThrow()).contains("case.amber, with a data race", "1 passed");
    assertThat(warned.err()).contains("warning: data race", "seen[3]");
    assertThat(jspirv("amber --device checker --fail-on-races ~/case.amber").status()).isOne();
    write("case.amber", storing.replace("seen[3]", "seen[4]"));
    Outcome failed = jspirv("amber --device checker ~/case.amber");
    assertThat(failed.status()).isOne();
    assertThat(failed.err()).contains("out of bounds");
  }

  @Test
  void instancesRatesFormatsAndUnboundOutputs() throws IOException {
    assertThat(amber("").orThrow()).contains("1 passed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      DEPTH; TEST on; COMPARE_OP greater; END        | 36: channel 0 of picture at (1, 0) is 0
      DEPTH; TEST yes; END                           | 28: expected on or off
      VERTEX_DATA shifts LOCATION 1 STRIDE 3         | 27: a stride of 3 bytes
      VERTEX_DATA order LOCATION 1 RATE instance     | 31: the draw reads f32 shift at location 1, but got R16UI
      BIND BUFFER picture AS colour                  | 27: a graphics pipeline binds nothing as colour
      FRAMEBUFFER_SIZE 0 1                           | an image needs at least one texel
      """)
  void aFaultHasItsLine(String statement, String message) throws IOException {
    Outcome outcome = amber(statement);
    assertThat(outcome.out()).contains("1 failed");
    assertThat(outcome.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      STENCIL front; TEST on; END                    | stencil tests
      POLYGON_MODE line                              | the polygon mode line
      BLEND; COLOR_OP multiply; END                  | the blend operation multiply
      """)
  void whatTheRunnerLacksIsSkipped(String statement, String what) throws IOException {
    assertThat(amber(statement).orThrow()).contains("SKIP case.amber: needs " + what);
  }
}
