package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The public cases all pass, so these show that the runner can also fail. */
class AmberCommandTest extends Cli {
  private static final String DATA =
      """
      #!amber
      BUFFER ints DATA_TYPE int32 SIZE 3 SERIES_FROM -1 INC_BY 2
      BUFFER other DATA_TYPE int32 DATA -1 1 4 END
      BUFFER vectors DATA_TYPE vec3<float> DATA 1 2 3 4 5 100 END
      IMAGE picture FORMAT R8G8B8A8_UNORM WIDTH 1 HEIGHT 2 DATA 1 2 3 4 1 2 9 4 END
      """;

  private Outcome amber(String script) throws IOException {
    write("case.amber", script);
    return jspirv("amber --device checker ~/case.amber");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ints IDX 0 EQ -1 1 3                    | ints IDX 4 EQ 1 4                       | byte 8 is 3
          ints IDX 0 LT 0 2                       | ints IDX 0 GE 0                         | byte 0 is -1
          ints IDX 8 NE 4                         | ints IDX 8 EQ 3 0                       | no value at byte 12
          vectors IDX 0 EQ 1 2 3 4                | vectors IDX 16 EQ 4 5.00001             | byte 20 is 5.0
          vectors IDX 24 TOLERANCE 2% EQ 101      | vectors IDX 24 TOLERANCE 0.5 EQ 101     | near 101
          ints RMSE_BUFFER other TOLERANCE 0.6    | ints RMSE_BUFFER other TOLERANCE 0.5    | 0.577
          ints EQ_BUFFER ints                     | ints EQ_BUFFER other                    | 1 of 3 values
          picture IDX 0 1 SIZE 1 1 EQ_RGB 1 2 9   | picture IDX 0 0 SIZE 1 2 EQ_RGB 1 2 3   | (0, 1) is 9
          """)
  void eachExpectationCanHoldAndFail(String holds, String fails, String message)
      throws IOException {
    Outcome outcome = amber(DATA + "EXPECT " + holds + "\nEXPECT " + fails);
    assertFails(outcome, 1, "case.amber:7: ", message);
    assertThat(outcome.err()).hasLineCount(1);
    assertThat(outcome.out()).contains("0 passed, 1 failed");
  }

  @Test
  void floatsAreEqualWithinAMillionthOfAPercent() throws IOException {
    String script = "#!amber\nBUFFER d DATA_TYPE double DATA 1000 0 END\nEXPECT d IDX ";
    for (String holds :
        List.of("0 EQ 1000.000009", "0 NE 1000.000011", "0 LT 1000.000009", "8 NE 1e-300")) {
      assertThat(amber(script + holds).orThrow()).contains("1 passed");
    }
    for (String fails : List.of("0 EQ 1000.000011", "0 NE 1000.000009", "8 EQ 1e-300")) {
      assertFails(amber(script + fails), 1, "case.amber:3: ");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BUFFER x FORMAT B8G8R8A8_SNORM                       | the format B8G8R8A8_SNORM
          IMAGE x FORMAT A2B10G10R10_UINT_PACK32 WIDTH 1       | the format A2B10G10R10_UINT_PACK32
          SAMPLER x ADDRESS_MODE_U mirrored_clamp_to_edge      | the address mode mirrored_clamp_to_edge
          SAMPLER x UNNORMALIZED_COORDS                        | the sampler option UNNORMALIZED_COORDS
          SHADER geometry x GLSL                               | geometry shaders
          SHADER compute x OPENCL-C                            | OPENCL-C shaders
          """)
  void whatAmberHasAndThisRunnerLacksIsSkipped(String statement, String what) throws IOException {
    assertThat(amber(DATA + statement).orThrow())
        .contains("SKIP case.amber: needs " + what + " (line 6)", "0 failed, 1 skipped");
  }

  @Test
  void aPipelineThatCannotBeRunIsSkipped() throws IOException {
    String script =
        """
        #!amber
        SHADER compute s GLSL
        #version 450
        layout(binding = 0) uniform samplerBuffer texels;
        layout(binding = 1) buffer Out { float first; };
        void main() { first = texelFetch(texels, 0).x; }
        END
        BUFFER texels FORMAT %s DATA 5 0 0 0 0 0 END
        BUFFER out DATA_TYPE float DATA 0 END
        PIPELINE compute p
          ATTACH s
          SUBGROUP s
            FULLY_POPULATED %s
          END
          BIND BUFFER texels AS uniform_texel_buffer DESCRIPTOR_SET 0 BINDING 0
          BIND BUFFER out AS storage DESCRIPTOR_SET 0 BINDING 1
        END
        RUN p 1 1 1
        EXPECT out IDX 0 EQ 5
        """;
    assertThat(amber(script.formatted("R32_SFLOAT", "off")).orThrow()).contains("1 passed");
    assertThat(amber(script.formatted("R32_SFLOAT", "on")).orThrow())
        .contains("SKIP", "FULLY_POPULATED (line 13)");
    assertThat(amber(script.formatted("R32G32B32_SFLOAT", "off")).orThrow())
        .contains("SKIP", "texels of R32G32B32_SFLOAT (line 18)");
    assertFails(amber(script.formatted("R32_SFLOAT", "yes")), 1, "case.amber:13: ");
  }

  @Test
  void aVeryLongNameIsAFaultOfTheScriptAndNotOfMemory() throws IOException {
    String name = "x".repeat(70_000);
    String script =
        """
        #!amber
        SHADER compute s GLSL
        #version 450
        void main() {}
        END
        PIPELINE compute p
        %s
        END
        RUN p 1 1 1
        """;
    assertFails(amber(script.formatted("ATTACH s ENTRY_POINT " + name)), 1, "case.amber:");
    assertFails(
        amber(script.formatted("ATTACH s\nSHADER_OPTIMIZATION s\n" + name + "\nEND")),
        1,
        "has no pass");
  }

  @Test
  void structsDerivedPipelinesAndCopiesWork() throws IOException {
    String script =
        """
        #!amber
        VIRTUAL_FILE "add.comp"
        #version 450
        layout(constant_id = 0) const int STEP = 1;
        layout(binding = 0) buffer B { int count; vec2 at; };
        void main() { count += STEP; at *= 2.0; }
        END
        SHADER compute add GLSL VIRTUAL_FILE "add.comp"
        STRUCT item
          int32 count
          vec2<float> at
        END
        BUFFER a DATA_TYPE item DATA 0 1.5 2 END
        BUFFER b DATA_TYPE item SIZE 1 FILL 0
        PIPELINE compute first
          ATTACH add
          BIND BUFFER a AS storage \\
            DESCRIPTOR_SET 0 BINDING 0
        END
        DERIVE_PIPELINE second FROM first
          ATTACH add SPECIALIZE 0 AS int32 -10
        END
        RUN first 1 1 1
        COPY a TO b
        RUN second 1 1 1
        EXPECT a IDX 0 EQ -9 6 8
        EXPECT b IDX 0 EQ 1 3 4
        """;
    assertThat(
            amber("\uFEFF" + script.replace("\n", "\r\n").replace("RUN ", "RUN\u00a0")).orThrow())
        .contains("1 passed");
    assertFails(amber(script.replace("2.0;", "two;")), 1, "case.amber:6: ", "two");
    assertThat(amber(script + "DEVICE_FEATURE tessellationShader").orThrow())
        .contains("SKIP case.amber: needs tessellationShader");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          RUN nothing 1 1 1                                  | no pipeline named 'nothing'
          PIPELINE grafics draw                              | not a kind of pipelines
          BUFFER x FORMAT R8G8B8A8_NORM                      | not a data type or a format
          BUFFER x DATA_TYPE vec2<int8> DATA 1 2 3 END       | has 3 values
          BUFFER x DATA_TYPE int8 DATA 300 END               | 300 does not fit
          BUFFER x DATA_TYPE int32 DATA 1                    | DATA has no END
          BUFFER x DATA_TYPE double SIZE 2000000000 FILL 0   | larger than 2 GiB
          BUFFER ints DATA_TYPE int32 DATA 1 END             | already a buffer
          EXPECT ints EQ_BUFFER other twice                  | unexpected 'twice'
          """)
  void aFaultyStatementIsToldWithItsLine(String statement, String message) throws IOException {
    assertFails(amber(DATA + statement), 1, "case.amber:6: ", message);
  }
}
